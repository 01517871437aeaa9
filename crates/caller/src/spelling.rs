//! Letters said one by one, and how to tell them from the everyday words that sound the same.

use crate::piece::{Kind, Piece};
use crate::term::Term;
use crate::token::Gap;
use crate::vocabulary::{Meaning, Vocabulary};

/// Reads "B", "bé", "B as in Bravo", "double L" or "triple seven".
pub fn read(terms: &[Term], at: usize, vocabulary: &Vocabulary) -> Option<Piece> {
    let Some((times, unit)) = repetition(terms, at, vocabulary) else {
        let (letter, end) = letter(terms, at, vocabulary)?;
        let token = &terms[at].token;
        let is_everyday =
            matches!(terms[at].meaning, Meaning::CodeWord(_)) || vocabulary.everyday_letters.has(&token.text);
        let stands_out =
            token.is_letter() && token.capitals && letter != 'i' && matches!(token.gap, Gap::Space | Gap::Pause);
        let kind = if is_everyday && !stands_out && end == at + 1 { Kind::MaybeLetter } else { Kind::Letter };
        return Some(Piece::new(kind, terms, at..end, vec![letter.into()]));
    };
    let next = terms.get(unit).filter(|next| next.token.gap.is_tight())?;
    let (kind, units, end) = match next.meaning {
        Meaning::Oh => (Kind::Dictation, vec!["0".into(), "o".into()], unit + 1),
        Meaning::Cardinal(digit @ 0..=9) => (Kind::Dictation, vec![digit.to_string()], unit + 1),
        _ if next.token.is_figure() && next.token.text.len() == 1 => {
            (Kind::Dictation, vec![next.token.text.clone()], unit + 1)
        }
        _ => {
            let (letter, end) = letter(terms, unit, vocabulary)?;
            // "deux fois de suite", "three times a day"
            let is_everyday = vocabulary.everyday_letters.has(&next.token.text) && !next.token.capitals;
            if is_everyday && unit > at + 1 {
                return None;
            }
            (Kind::Letter, vec![letter.into()], end)
        }
    };
    Some(Piece::new(kind, terms, at..end, units.iter().map(|unit: &String| unit.repeat(times)).collect()))
}

/// How many times "double" or "deux fois" at `at` repeats, and the index of what it repeats.
fn repetition(terms: &[Term], at: usize, vocabulary: &Vocabulary) -> Option<(usize, usize)> {
    let times = match (terms[at].meaning, terms[at].token.text.as_str()) {
        (Meaning::Repeat(times), _) => return Some((times, at + 1)),
        (Meaning::Cardinal(2), _) | (_, "2") => 2,
        (Meaning::Cardinal(3), _) | (_, "3") => 3,
        (Meaning::Cardinal(4), _) | (_, "4") => 4,
        _ => return None,
    };
    vocabulary.times.has(&terms.get(at + 1)?.token.text).then_some((times, at + 2))
}

/// A letter and the index after it, past its helper word if it has one.
fn letter(terms: &[Term], at: usize, vocabulary: &Vocabulary) -> Option<(char, usize)> {
    let letter = match terms[at].meaning {
        Meaning::Letter(letter) | Meaning::CodeWord(letter) => letter,
        // The Spanish "y" is both.
        Meaning::And if terms[at].token.is_letter() => terms[at].token.text.chars().next()?,
        _ => return None,
    };
    let is_helped = |link: &Term, helper: &Term| {
        matches!(link.token.gap, Gap::Space | Gap::Pause)
            && vocabulary.as_in.has(&link.token.text)
            && helper.token.gap.is_tight()
            && helper.token.text.starts_with(letter)
            // In "e de e" and "ele de ele", all three are letters.
            && !matches!(helper.meaning, Meaning::Letter(_))
            // And "T for to" is T42.
            && !vocabulary.homophones.get(&helper.token.text).is_some_and(|sound| sound.is_ascii_digit())
    };
    let length = match &terms[at + 1..] {
        [link, helper, ..] if is_helped(link, helper) => 3,
        [link, article, helper, ..] if vocabulary.determiners.has(&article.token.text) && is_helped(link, helper) => 4,
        _ => 1,
    };
    Some((letter, at + length))
}

/// Decides from their neighbours what the ambiguous pieces are.
pub fn settle(pieces: &mut [Piece], terms: &[Term], vocabulary: &Vocabulary) {
    settle_ohs(pieces, vocabulary);
    let is_letter = |piece: &Piece| matches!(piece.kind, Kind::Letter | Kind::MaybeLetter);
    let mut start = 0;
    while start < pieces.len() {
        let carries_on = |piece: &&Piece| is_letter(piece) && piece.gap != Gap::NewSubject;
        let mut end = start + 1;
        if is_letter(&pieces[start]) {
            end += pieces[end..].iter().take_while(carries_on).count();
            settle_letters(pieces, start, end, terms, vocabulary);
        }
        start = end;
    }
    read_counts_as_doubles(pieces);
}

fn settle_ohs(pieces: &mut [Piece], vocabulary: &Vocabulary) {
    for at in 0..pieces.len() {
        let before = at
            .checked_sub(1)
            .filter(|_| !matches!(pieces[at].gap, Gap::Stop | Gap::NewSubject))
            .map(|at| pieces[at].kind);
        let after = pieces.get(at + 1).map(|next| (next.kind, next.gap));
        let follows_number = before.is_some_and(Kind::is_number);
        let follows_letter = before == Some(Kind::Letter);
        let piece = &mut pieces[at];
        if piece.kind == Kind::Oh {
            // "oh seven seven one" starts a number; "oh five" and "oh, seven seven one" may not.
            let starts_code = matches!(after, Some((Kind::Dictation | Kind::Oh, gap)) if gap.is_tight());
            let starts_remark =
                piece.gap != Gap::Space && after.is_some_and(|(kind, gap)| kind.is_word() && gap == Gap::Space);
            if starts_code || ((follows_number || follows_letter) && !starts_remark) {
                (piece.kind, piece.doubtful) = (Kind::Dictation, false);
            }
        } else if piece.literal == "o" && vocabulary.meanings.has("oh") && piece.gap != Gap::Glued && !follows_letter {
            let among_numbers = match after {
                Some((kind, gap)) if kind.is_number() => gap != Gap::Glued,
                Some((Kind::Letter | Kind::MaybeLetter, _)) => false,
                _ => follows_number,
            };
            piece.readings.extend(among_numbers.then(|| "0".into()));
        }
    }
}

/// Turns the doubtful letters of a run into sure ones, except those at its ends that belong to the sentence around.
fn settle_letters(pieces: &mut [Piece], mut start: usize, mut end: usize, terms: &[Term], vocabulary: &Vocabulary) {
    let is_code_word = |piece: &Piece| matches!(terms[piece.terms.start].meaning, Meaning::CodeWord(_));
    if end == start + 1 && pieces[start].kind == Kind::MaybeLetter {
        return settle_lone_letter(pieces, start, vocabulary);
    }
    let run = &pieces[start..end];
    let Some(sure) = run
        .iter()
        .find(|piece| piece.kind == Kind::Letter)
        .or_else(|| (run.len() > 3 || run.iter().filter(|piece| is_code_word(piece)).count() > 1).then(|| &run[1]))
    else {
        return;
    };
    let in_capitals = sure.capitals;
    let is_prose = |piece: &Piece, inner: &Piece, inner_gap: Gap, beside_word: bool| {
        let set_apart = matches!(inner_gap, Gap::Pause | Gap::Stop | Gap::Resumed);
        piece.kind == Kind::MaybeLetter
            && if is_code_word(piece) {
                // "Victor, V I C T O R"
                !is_code_word(inner) && inner.likeliest() == piece.likeliest()
            } else {
                (in_capitals && !piece.capitals) || (beside_word && (set_apart || piece.literal.len() > 1))
            }
    };
    while end > start + 1
        && is_prose(
            &pieces[end - 1],
            &pieces[end - 2],
            pieces[end - 1].gap,
            pieces.get(end).is_some_and(Piece::goes_on),
        )
    {
        end -= 1;
    }
    while end > start + 1 && is_prose(&pieces[start], &pieces[start + 1], Gap::Space, pieces[start].gap == Gap::Space) {
        start += 1;
    }
    for piece in &mut pieces[start..end] {
        piece.kind = Kind::Letter;
    }
}

fn settle_lone_letter(pieces: &mut [Piece], at: usize, vocabulary: &Vocabulary) {
    let belongs_in_codes =
        |piece: &Piece| piece.kind.is_number() || matches!(piece.kind, Kind::Symbol(_) | Kind::Oh | Kind::Filler);
    let in_code = pieces[..at].last().is_some_and(belongs_in_codes) || pieces.get(at + 1).is_some_and(belongs_in_codes);
    let leads_on = pieces.get(at + 1).is_some_and(|next| next.gap == Gap::Space);
    let ends_number = !leads_on && pieces[..at].last().is_some_and(|before| before.kind == Kind::Dictation);
    let piece = &mut pieces[at];
    if ends_number && piece.gap == Gap::Space && !vocabulary.measures.has(&piece.literal) {
        piece.kind = Kind::Letter;
        return;
    }
    piece.doubtful = leads_on || piece.literal.len() > 1;
    if !in_code && piece.literal.len() > 1 {
        piece.readings.clear();
    }
}

/// In "T A deux S I N", the two stands for one more S.
fn read_counts_as_doubles(pieces: &mut [Piece]) {
    for at in 2..pieces.len() {
        let [before, count, letter] = &mut pieces[at - 2..=at] else { continue };
        let is_letter = |piece: &Piece| matches!(piece.kind, Kind::Letter | Kind::MaybeLetter);
        if is_letter(before) && is_letter(letter) && letter.gap == Gap::Space && count.likeliest() == "2" {
            count.readings.push(letter.likeliest().to_owned());
        }
    }
}
