//! The words with which callers take something back: "no, sorry, it's…", "not…".

use crate::token::{Gap, Token};
use crate::vocabulary::{Marker, Meaning, Vocabulary};

/// How far back a sentence may start again: "my order number is 4417, sorry, my order number is 4419".
const MOST_WORDS_REPEATED: usize = 10;

#[derive(Debug, Clone, Copy)]
pub struct Repair {
    /// The index at which the new value may start.
    pub end: usize,
    /// It reaches back over whatever the agent said in between.
    pub restates: bool,
    /// It needs no new value.
    pub withdraws: bool,
}

/// Reads the markers at `at` and what leads on from them. Words that are `is_prose` may be said over again there.
pub fn read(
    words: &[impl AsRef<Token>],
    at: usize,
    is_prose: impl Fn(usize) -> bool,
    vocabulary: &Vocabulary,
) -> Option<Repair> {
    let (Marker::Apology | Marker::Restatement | Marker::Withdrawal, _) = marker(words, at, vocabulary)? else {
        return None;
    };
    // The last word is left out: it is the one that may be replaced.
    let before = &words[at.saturating_sub(MOST_WORDS_REPEATED)..at.saturating_sub(1)];
    let mut repair = Repair { end: at, restates: false, withdraws: false };
    while let Some(token) = words.get(repair.end).map(AsRef::as_ref)
        && (repair.end == at || token.gap != Gap::NewSubject)
    {
        repair.end += match marker(words, repair.end, vocabulary) {
            Some((Marker::Denial | Marker::Idiom, _)) => break,
            Some((marker, length)) => {
                repair.restates |= marker == Marker::Restatement;
                repair.withdraws |= marker == Marker::Withdrawal;
                length
            }
            None if vocabulary.meanings.get(&token.text) == Some(Meaning::Filler) => 1,
            None if is_prose(repair.end) && before.iter().any(|word| word.as_ref().text == token.text) => 1,
            None => break,
        };
    }
    Some(repair)
}

/// The index after the "not" at `at`, if the sentence goes on there.
pub fn denial(words: &[impl AsRef<Token>], at: usize, vocabulary: &Vocabulary) -> Option<usize> {
    let (Marker::Denial, length) = marker(words, at, vocabulary)? else { return None };
    let ends_idiom = at > 0 && matches!(marker(words, at - 1, vocabulary), Some((Marker::Idiom, _)));
    (!ends_idiom && words.get(at + length)?.as_ref().gap == Gap::Space).then_some(at + length)
}

fn marker(words: &[impl AsRef<Token>], at: usize, vocabulary: &Vocabulary) -> Option<(Marker, usize)> {
    let (marker, length) = vocabulary.markers.longest(&words[at..])?;
    if marker != Marker::ApologyOrDenial {
        return Some((marker, length));
    }
    // "el lunes, no el martes" keeps Monday, and "el lunes, no, el martes" does not.
    let rest = &words[at + length..];
    let denies = words[at].as_ref().gap == Gap::Pause
        && rest.first().is_some_and(|next| next.as_ref().gap == Gap::Space)
        && vocabulary.markers.longest(rest).is_none_or(|(next, _)| next == Marker::LeadIn);
    Some((if denies { Marker::Denial } else { Marker::Apology }, length))
}
