//! Tells "Smith, sorry, Smythe" from "Smith, sorry, can you hear me?". Every function counts pieces.

use super::Context;
use crate::piece::{Kind, Piece};
use crate::token::Gap;
use crate::vocabulary::calendar::Sense;

/// How many of the last pieces `before` a marker are replaced by a name `after` it.
pub fn replaced(before: &[Piece], after: &[Piece], context: &Context<'_>) -> Option<usize> {
    let last = before.last().filter(|last| may_be_name(last, context))?;
    let old = &before[before.len() - trailing(before, context).unwrap_or_else(|| plain_words(before, context))..];
    let new = &after[..leading(after, context).or_else(|| without_capitals(old, after, context))?];
    let is_weekday =
        |piece: &Piece| matches!(context.vocabulary.calendar.senses.get(&piece.literal), Some(Sense::Weekday(_)));
    if is_weekday(last) != is_weekday(&new[0]) {
        return None;
    }
    // "John Smith, sorry, Jon" is about the John.
    let alike = old.iter().rev().position(|old| start_alike(old, &new[0]));
    Some(whole_words(before, alike.map_or(new.len().min(old.len()), |back| back + 1)))
}

/// `length`, or more if the last that many pieces start inside a word, such as "O'Neill" or "Smith-Jones".
fn whole_words(pieces: &[Piece], length: usize) -> usize {
    let start = pieces[..=pieces.len() - length].iter().rposition(|piece| !matches!(piece.gap, Gap::Mark(_)));
    pieces.len() - start.unwrap_or(0)
}

pub fn last_word(pieces: &[Piece], context: &Context<'_>) -> Option<usize> {
    pieces.last().filter(|last| may_be_name(last, context)).map(|_| whole_words(pieces, 1))
}

/// The words with capitals that `pieces` start with.
pub fn leading(pieces: &[Piece], context: &Context<'_>) -> Option<usize> {
    let length = clause(pieces).iter().take_while(|piece| is_capitalised(piece, context)).count();
    // Any sentence starts with a capital.
    (length > 0 && (pieces[0].gap != Gap::Stop || ends_clause(pieces, length))).then_some(length)
}

/// The words with capitals that `pieces` end with.
pub fn trailing(pieces: &[Piece], context: &Context<'_>) -> Option<usize> {
    let length = last_clause(pieces).iter().rev().take_while(|piece| is_capitalised(piece, context)).count();
    (length > 0).then_some(length)
}

/// In a transcript that has no capitals, a name is a clause of one word, or of two that echo the old ones.
fn without_capitals(old: &[Piece], after: &[Piece], context: &Context<'_>) -> Option<usize> {
    let length = clause(after).iter().take_while(|piece| may_be_name(piece, context)).count();
    let echoes =
        length <= old.len() && old.iter().rev().zip(after[..length].iter().rev()).any(|(a, b)| start_alike(a, b));
    let has_capitals = old.iter().any(|piece| is_capitalised(piece, context));
    let is_name = match length {
        1 => echoes || !has_capitals,
        2 => echoes,
        _ => false,
    };
    (is_name && ends_clause(after, length)).then_some(length)
}

/// The last one or two words of `pieces` that could be a name.
fn plain_words(pieces: &[Piece], context: &Context<'_>) -> usize {
    last_clause(pieces).iter().rev().take(2).take_while(|piece| may_be_name(piece, context)).count()
}

fn may_be_name(piece: &Piece, context: &Context<'_>) -> bool {
    let (text, vocabulary) = (&context.token(piece).text, context.vocabulary);
    let is_listed = vocabulary.cues.has(text) || vocabulary.markers.has(text) || vocabulary.nudges.has(text);
    let is_word = match piece.kind {
        Kind::Word => true,
        Kind::MaybeLetter | Kind::Letter => piece.literal.len() > 2,
        _ => false,
    };
    is_word && !is_listed && !text.contains(' ')
}

fn is_capitalised(piece: &Piece, context: &Context<'_>) -> bool {
    may_be_name(piece, context) && context.token(piece).starts_with_capital
}

fn start_alike(one: &Piece, other: &Piece) -> bool {
    one.literal.chars().next() == other.literal.chars().next()
}

fn ends_clause(pieces: &[Piece], length: usize) -> bool {
    pieces.get(length).is_none_or(|next| next.gap.is_break() || matches!(next.kind, Kind::Closer | Kind::Filler))
}

fn clause(pieces: &[Piece]) -> &[Piece] {
    pieces.chunk_by(|_, next| !next.gap.is_break()).next().unwrap_or_default()
}

fn last_clause(pieces: &[Piece]) -> &[Piece] {
    pieces.chunk_by(|_, next| !next.gap.is_break()).next_back().unwrap_or_default()
}
