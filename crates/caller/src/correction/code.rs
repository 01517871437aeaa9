//! Which part of a number or a code its correction replaces.

use super::{Context, Edit};
use crate::number;
use crate::pattern::Shape;
use crate::piece::{Kind, Piece};
use crate::token::Gap;
use crate::vocabulary::Meaning;

/// A longer run is no code, and is replaced whole.
const MOST_CHARACTERS: usize = 64;

/// Letters and numbers in a row.
pub struct Code {
    /// How many pieces it takes up.
    pub length: usize,
    /// Its letters and numbers, as they were said: "73", "0", "5", "40".
    groups: Vec<String>,
}

impl Code {
    pub fn starting(pieces: &[Piece], context: &Context<'_>) -> Option<Self> {
        let run = pieces.iter().take_while(|piece| is_character(piece, context) || is_bridge(piece)).count();
        let length = pieces[..run].iter().rposition(|piece| is_character(piece, context))? + 1;
        Self::of(&pieces[..length], context)
    }

    /// The last code in `pieces`, and how many of them follow it. At most `most_words` of those are words.
    pub fn ending(pieces: &[Piece], most_words: usize, context: &Context<'_>) -> Option<(Self, usize)> {
        let end = pieces.iter().rposition(|piece| is_character(piece, context))? + 1;
        if pieces[end..].iter().filter(|piece| piece.kind != Kind::Filler).count() > most_words {
            return None;
        }
        let mut start = end - 1;
        while start > 0
            && pieces[start].gap != Gap::NewSubject
            && (is_character(&pieces[start - 1], context) || is_bridge(&pieces[start - 1]))
        {
            start -= 1;
        }
        start += pieces[start..end].iter().take_while(|piece| is_bridge(piece)).count();
        Some((Self::of(&pieces[start..end], context)?, pieces.len() - end))
    }

    fn of(pieces: &[Piece], context: &Context<'_>) -> Option<Self> {
        // An article, a pronoun or an exclamation.
        if matches!(pieces, [only] if only.doubtful && only.kind != Kind::Dictation) {
            return None;
        }
        let groups = pieces.iter().filter(|piece| !is_bridge(piece)).flat_map(|piece| groups(piece, context)).collect();
        Some(Self { length: pieces.len(), groups })
    }

    pub fn is_one_letter(&self) -> bool {
        matches!(self.groups.as_slice(), [only] if !is_numeric(only))
    }

    pub fn is_spelt_word(&self) -> bool {
        self.groups.len() > 2 && !self.groups.iter().any(|group| is_numeric(group))
    }

    /// Whether the two differ so little that one must be another try at the other.
    pub fn resembles(&self, other: &Self) -> bool {
        let (text, other) = (self.groups.concat(), other.groups.concat());
        let shared = text.chars().zip(other.chars()).filter(|(a, b)| a == b).count();
        text.len() == other.len() && text.len() > 2 && shared * 2 >= text.len()
    }

    /// `asides` counts the hesitations between this code and the marker.
    pub fn corrected_by(&self, new: &Self, asides: usize, shape: Shape) -> Option<Edit> {
        let length = self.length + asides;
        let (old_text, new_text) = (self.groups.concat(), new.groups.concat());
        let starts_again = (new_text.len() == old_text.len() && shape == Shape::Number)
            || self.resembles(new)
            || old_text.len() > MOST_CHARACTERS
            || old_text.get(..2).is_some_and(|start| new_text.starts_with(start));
        if starts_again {
            return Some(Edit::Replace(length));
        }
        let stems = match self.groups.as_slice() {
            // A recogniser writes dictated digits as one figure, whose end may be all that is corrected.
            [.., figure]
                if shape == Shape::Text && old_text.len() > 4 && figure.len() >= (2 * new_text.len()).max(4) =>
            {
                vec![old_text.get(..old_text.len() - new_text.len())?.to_owned()]
            }
            [_] => return Some(Edit::Replace(length)),
            _ => self.cuts(new).into_iter().map(|cut| self.groups[..cut].concat()).collect(),
        };
        // About as long as the old code, it may as well be all of the new one.
        let may_stand_alone =
            new_text.len() >= old_text.len() || new_text.len() >= old_text.len().saturating_sub(2).max(3);
        if stems.is_empty() {
            return may_stand_alone.then_some(Edit::Replace(length));
        }
        Some(Edit::Splice { length, stems, may_stand_alone })
    }

    /// The numbers of groups that may be kept before `new`.
    fn cuts(&self, new: &Self) -> Vec<usize> {
        let (last, new_length) = (self.groups.len() - 1, new.groups.concat().len());
        let length_from = |cut: usize| self.groups[cut..].iter().map(String::len).sum::<usize>();
        let is_alike = |&cut: &usize| is_numeric(&self.groups[cut]) == is_numeric(&new.groups[0]);
        // "…12 35, sorry, 12 34" goes back to the 12.
        let repeated = (1..last).rfind(|&cut| self.groups[cut] == new.groups[0] && length_from(cut) <= new_length);
        let as_long = (1..=last).find(|&cut| length_from(cut) == new_length);
        if let Some(cut) = repeated.filter(|_| repeated == as_long) {
            return vec![cut];
        }
        // A leading zero goes with its digit.
        let has_zero = last > 1 && self.groups[last - 1] == "0" && self.groups[last].len() == 1;
        let last_pair = (has_zero && (new.groups[0] == "0" || new.groups[0].len() == 2)).then(|| last - 1);
        // Only characters that were said one by one are replaced several at a time.
        let as_long = as_long.filter(|_| self.groups[last].len() == 1);
        [last_pair.or(Some(last)), as_long, repeated].into_iter().flatten().filter(is_alike).collect()
    }
}

fn is_character(piece: &Piece, context: &Context<'_>) -> bool {
    match piece.kind {
        Kind::MaybeLetter => {
            let is_code_word = matches!(context.terms[piece.terms.start].meaning, Meaning::CodeWord(_));
            let stands_out = is_code_word || (piece.capitals && piece.literal != "i");
            !piece.readings.is_empty() && (!piece.doubtful || stands_out)
        }
        // The "ORD" of "ORD 5521".
        Kind::Word => piece.capitals && (2..5).contains(&piece.literal.len()),
        kind => kind.is_character(),
    }
}

fn is_bridge(piece: &Piece) -> bool {
    matches!(piece.kind, Kind::Filler | Kind::Symbol('-' | '/' | ' '))
}

fn is_numeric(group: &str) -> bool {
    group.ends_with(|c: char| c.is_ascii_digit())
}

fn groups(piece: &Piece, context: &Context<'_>) -> Vec<String> {
    let text = piece.likeliest();
    if piece.kind == Kind::Number {
        return vec![text.to_owned()];
    }
    // What is left of an earlier correction stands for ever more terms.
    let terms = &context.terms[piece.terms.clone()];
    let terms = &terms[..terms.len().min(MOST_CHARACTERS)];
    let (mut numbers, mut at) = (Vec::new(), 0);
    while at < terms.len() {
        let number = number::below(u64::MAX, terms, at, context.vocabulary);
        numbers.extend(number.map(|(value, _)| value.to_string()));
        at = number.map_or(at + 1, |(_, end)| end);
    }
    if numbers.concat() == text { numbers } else { text.chars().map(String::from).collect() }
}
