//! Takes out of the pieces what the caller took back, so that "forty, sorry, fourteen" reads as "fourteen".

mod code;
mod name;

use std::ops::Range;

use crate::pattern::Shape;
use crate::piece::{self, Kind, Piece};
use crate::repair::{self, Repair};
use crate::term::Term;
use crate::token::{Gap, Token};
use crate::utterance::{self, Utterance};
use crate::vocabulary::{Cue, Meaning, Vocabulary};
use code::Code;

/// How many pieces a correction looks at on either side, which keeps a long turn linear.
const REACH: usize = 40;

/// How many words may stand between a number and its correction: "12 rue des Lilas, pardon, 14".
const MOST_WORDS_BETWEEN: usize = 3;

/// Both fields index the terms.
pub struct Correction {
    pub dropped: Range<usize>,
    pub marker: usize,
}

impl Correction {
    pub fn takes_from(&self, terms: &Range<usize>) -> bool {
        self.dropped.start < terms.end && terms.start < self.dropped.end
    }
}

/// The pieces as the caller meant them, and what was taken out.
pub fn make(
    said: &[Piece],
    terms: &[Term],
    utterances: &[Utterance],
    shape: Shape,
    vocabulary: &Vocabulary,
) -> (Vec<Piece>, Vec<Correction>) {
    // There is no telling which part of an address a correction replaces.
    if shape == Shape::Email {
        return (said.to_vec(), Vec::new());
    }
    let context = Context { terms, utterances, shape, vocabulary };
    let mut draft = Draft { pieces: Vec::with_capacity(said.len()), corrections: Vec::new() };
    let mut rest = said;
    while let Some(first) = rest.first() {
        let marker = first.terms.start;
        let pieces_before = |term: usize| rest.partition_point(|piece| piece.terms.start < term);
        let mut length = 1;
        if let Some(repair) = repair::read(terms, marker, |at| context.is_prose(at), vocabulary) {
            length = pieces_before(repair.end);
            let (markers, after) = rest.split_at(length);
            match context.edit(&draft.pieces, marker, repair, within_reach(after)) {
                Some(edit) => length += draft.apply(edit, markers, after.first()),
                None => draft.pieces.extend_from_slice(markers),
            }
        } else if let Some(end) = repair::denial(terms, marker, vocabulary) {
            length = pieces_before(end);
            let is_contrast = length > 1 || first.gap.is_break();
            let denied = context.denied(within_reach(&rest[length..]), is_contrast);
            draft.pieces.extend_from_slice(&rest[..length + denied]);
            draft.blank(draft.pieces.len() - denied..draft.pieces.len(), marker);
            length += denied;
        } else {
            draft.pieces.push(first.clone());
        }
        rest = &rest[length..];
    }
    (draft.pieces, draft.corrections)
}

/// The first of `pieces`, as far as they are about one thing.
fn within_reach(pieces: &[Piece]) -> &[Piece] {
    &pieces[..pieces.iter().take(REACH).take_while(|piece| piece.gap != Gap::NewSubject).count()]
}

/// What a correction does to the pieces before it. The numbers count pieces back from the marker.
enum Edit {
    /// The new value takes the place of that many.
    Replace(usize),
    /// The new value carries on from one of `stems`, which are what may be left of them.
    Splice { length: usize, stems: Vec<String>, may_stand_alone: bool },
    /// That many go, but not the `kept` ones after them.
    Drop { length: usize, kept: usize },
}

struct Draft {
    pieces: Vec<Piece>,
    corrections: Vec<Correction>,
}

impl Draft {
    /// Returns how many pieces it took from after the markers.
    fn apply(&mut self, edit: Edit, markers: &[Piece], next: Option<&Piece>) -> usize {
        let (end, marker) = (self.pieces.len(), markers[0].terms.start);
        let (start, stems, may_stand_alone) = match edit {
            Edit::Replace(length) => (end - length, None, false),
            Edit::Splice { length, stems, may_stand_alone } => (end - length, Some(stems), may_stand_alone),
            Edit::Drop { length, kept } => {
                self.blank(end - kept - length..end - kept, marker);
                self.pieces.extend_from_slice(markers);
                return 0;
            }
        };
        self.blank(start..end, marker);
        if let Some(readings) = stems {
            let left = &mut self.pieces[start];
            (left.kind, left.doubtful) = (Kind::Dictation, may_stand_alone);
            left.literal.clone_from(&readings[0]);
            left.readings = readings;
        }
        // After a pause, a doubtful piece does not bind the next.
        let gap = if may_stand_alone { Gap::Pause } else { Gap::Space };
        self.pieces.extend(next.map(|next| Piece { gap, ..next.clone() }));
        usize::from(next.is_some())
    }

    /// Leaves a hesitation in the place of some pieces, so that the words around them may still make one value.
    fn blank(&mut self, range: Range<usize>, marker: usize) {
        let [first, ..] = &self.pieces[range.clone()] else { return };
        let dropped = first.terms.start..self.pieces[range.end - 1].terms.end;
        let blank = Piece {
            kind: Kind::Filler,
            terms: dropped.clone(),
            literal: String::new(),
            readings: Vec::new(),
            ..*first
        };
        self.pieces.splice(range, [blank]);
        self.corrections.push(Correction { dropped, marker });
    }
}

struct Context<'a> {
    terms: &'a [Term],
    utterances: &'a [Utterance],
    shape: Shape,
    vocabulary: &'a Vocabulary,
}

impl Context<'_> {
    fn edit(&self, before: &[Piece], marker: usize, repair: Repair, after: &[Piece]) -> Option<Edit> {
        let before = &before[before.len().saturating_sub(REACH)..];
        let turn = self.terms[marker].turn;
        let may_correct = self.utterances[utterance::position(self.utterances, turn)].may_correct;
        let is_about =
            |old: &[Piece]| may_correct || old.last().is_some_and(|last| self.terms[last.terms.end - 1].turn == turn);

        let new = Code::starting(after, self);
        // "S M I T H, no E" tells how it is not spelt.
        let is_bare_no =
            repair.end == marker + 1 && self.vocabulary.cues.get(&self.terms[marker].token.text) == Some(Cue::No);
        if is_bare_no && new.as_ref().is_some_and(Code::is_one_letter) && after[0].gap == Gap::Space {
            return None;
        }
        if let (Some(new), Some((old, between))) = (&new, Code::ending(before, MOST_WORDS_BETWEEN, self)) {
            let (up_to_old, between) = before.split_at(before.len() - between);
            let edit = if between.iter().all(is_aside) {
                old.corrected_by(new, between.len(), self.shape)
            } else {
                counts_the_same(between, after.get(new.length))
                    .then_some(Edit::Drop { length: old.length, kept: between.len() })
            };
            if edit.is_some() && (is_about(up_to_old) || repair.restates || old.resembles(new)) {
                return edit;
            }
        }

        let asides = before.iter().rev().take_while(|piece| is_aside(piece)).count();
        let before = &before[..before.len() - asides];
        let old = Code::ending(before, 0, self).map(|(old, _)| old);
        let replaced = match (&old, &new) {
            (None, None) => name::replaced(before, after, self),
            (None, Some(new)) if new.is_spelt_word() => name::last_word(before, self),
            (Some(old), None) if old.is_spelt_word() => name::leading(after, self).map(|_| old.length),
            _ => None,
        };
        match replaced {
            Some(length) if is_about(before) || repair.restates => Some(Edit::Replace(length + asides)),
            _ if (repair.withdraws || self.rejects_read_back(marker, after)) && is_about(before) => {
                let length = old.map(|old| old.length).or_else(|| name::trailing(before, self))?;
                Some(Edit::Drop { length, kept: asides })
            }
            _ => None,
        }
    }

    /// Whether a turn opens on a "no" to a number: the agent ended on it, or the caller goes on to other digits.
    fn rejects_read_back(&self, marker: usize, after: &[Piece]) -> bool {
        let Term { token, turn, .. } = &self.terms[marker];
        let prompt = &self.utterances[utterance::position(self.utterances, *turn)].prompt;
        let is_number = |token: &Token| {
            token.is_figure() || matches!(self.vocabulary.meanings.get(&token.text), Some(Meaning::Cardinal(_)))
        };
        let opens_turn = marker > 0 && self.terms[marker - 1].turn != *turn;
        let gives_digits = || prompt.iter().any(is_number) && after.iter().any(|piece| is_number(self.token(piece)));
        opens_turn
            && self.vocabulary.cues.get(&token.text) == Some(Cue::No)
            && (prompt.last().is_some_and(is_number) || gives_digits())
    }

    /// How many of the pieces after a "not" it denies. "I can't find Dupont" denies no name, but "not Dupont" does.
    fn denied(&self, after: &[Piece], is_contrast: bool) -> usize {
        let clause = after.chunk_by(|_, next| !next.gap.is_break()).next().unwrap_or_default();
        let name = || name::leading(clause, self).filter(|_| is_contrast);
        Code::starting(clause, self).map(|code| code.length).or_else(name).unwrap_or(0)
    }

    /// Whether the term can be no part of a code.
    fn is_prose(&self, at: usize) -> bool {
        let Term { token, meaning, .. } = &self.terms[at];
        let is_spelling = || self.terms.get(at + 1).is_some_and(|next| matches!(next.meaning, Meaning::Letter(_)));
        let starts_name = || {
            token.starts_with_capital
                && self
                    .terms
                    .get(at + 1)
                    .is_some_and(|next| next.token.starts_with_capital && next.token.gap != Gap::Space)
        };
        match meaning {
            // The O of "O'Neill, sorry, O'Brien".
            _ if starts_name() => false,
            Meaning::Word | Meaning::Symbol(_) => !token.is_figure(),
            Meaning::Letter(letter) => {
                self.vocabulary.everyday_letters.has(&token.text)
                    && (!token.capitals || *letter == 'i')
                    && !is_spelling()
            }
            _ => false,
        }
    }

    fn token(&self, piece: &Piece) -> &Token {
        &self.terms[piece.terms.start].token
    }
}

/// Whether the piece adds nothing to a value before it.
fn is_aside(piece: &Piece) -> bool {
    matches!(piece.kind, Kind::Filler | Kind::Closer) || (piece.kind == Kind::Oh && piece.doubtful)
}

/// "Two adults, sorry, three" is a correction, and "two adults, sorry, three children" may not be.
fn counts_the_same(old_words: &[Piece], new_word: Option<&Piece>) -> bool {
    let is_among_old = |new: &Piece| old_words.iter().any(|old| piece::stem(&old.literal) == piece::stem(&new.literal));
    new_word.filter(|new| new.goes_on()).is_none_or(is_among_old)
}
