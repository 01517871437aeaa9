//! Undoes what a recogniser makes of spelling: "b for to zed" for B42Z, and "a Dr i a n" for Adrian.

use std::ops::Range;

use crate::link::Join;
use crate::piece::{Kind, Piece};
use crate::speech::Version;
use crate::term::Term;
use crate::token::Gap;
use crate::vocabulary::{Cue, Marker, Meaning, Vocabulary};

/// A word this short, among letters, may be more letters run together.
const LONGEST_FRAGMENT: usize = 4;

/// The version in which each spelt stretch is one code, and a word in it may be what it sounds like.
pub fn respell(plain: &Version, terms: &[Term], vocabulary: &Vocabulary) -> Option<Version> {
    let ear = Ear { pieces: &plain.pieces, terms, vocabulary };
    let mut respelt = None;
    let mut start = 0;
    let is_one_stretch = |left: &Piece, right: &Piece| {
        !matches!(right.gap, Gap::Stop | Gap::NewSubject) && ear.may_be_spelt(left) && ear.may_be_spelt(right)
    };
    for pieces in plain.pieces.chunk_by(is_one_stretch) {
        let stretch = start..start + pieces.len();
        start = stretch.end;
        let mut sure = stretch.clone().filter(|&at| ear.is_sure(at));
        let Some(first) = sure.next().filter(|_| is_spelling(pieces, vocabulary)) else { continue };
        let last = sure.next_back().unwrap_or(first);

        let Version { pieces, links } =
            respelt.get_or_insert_with(|| Version { pieces: plain.pieces.clone(), links: plain.links.clone() });
        for link in &mut links[stretch.start + 1..stretch.end] {
            if !matches!(link.join, Join::Through(_)) {
                link.join = Join::Always;
            }
        }
        for link in &mut links[first + 1..=last] {
            link.binds = true;
        }
        for piece in &mut pieces[ear.with_edges(first..last + 1, &stretch)] {
            piece.readings.extend(ear.sound(piece).map(String::from));
        }
    }
    respelt
}

/// Whether the pieces hold enough of a code to be one. "4 to 5" is a range, and "1 4 to 5" is a code.
pub fn is_spelling(pieces: &[Piece], vocabulary: &Vocabulary) -> bool {
    const CHARACTER: usize = 2;
    let weight = |piece: &Piece| match piece.kind {
        Kind::Filler | Kind::Symbol(_) => 0,
        Kind::Dictation => CHARACTER * piece.likeliest().len(),
        _ if vocabulary.homophones.has(&piece.literal) => CHARACTER / 2,
        _ => CHARACTER,
    };
    pieces.iter().map(weight).sum::<usize>() >= 3 * CHARACTER
}

struct Ear<'a> {
    pieces: &'a [Piece],
    terms: &'a [Term],
    vocabulary: &'a Vocabulary,
}

impl Ear<'_> {
    /// The letter or digit that the piece sounds like.
    fn sound(&self, piece: &Piece) -> Option<char> {
        match &self.terms[piece.terms.clone()] {
            // A spoken "oh", unless a capital shows that the letter was meant.
            [term] if term.token.text == "o" && !piece.capitals && self.vocabulary.meanings.has("oh") => Some('0'),
            [Term { meaning: Meaning::Letter(letter) | Meaning::CodeWord(letter), .. }] => Some(*letter),
            [term] => self.vocabulary.homophones.get(&term.token.text),
            _ => None,
        }
    }

    fn may_be_spelt(&self, piece: &Piece) -> bool {
        match piece.kind {
            Kind::Word | Kind::Closer => piece.literal.len() <= LONGEST_FRAGMENT || self.sound(piece).is_some(),
            Kind::Symbol(symbol) => matches!(symbol, '-' | ' ') || self.sound(piece).is_some(),
            _ => true,
        }
    }

    /// Whether the piece belongs to the code. The last number of "B 1 2 for 3 people" does not.
    fn is_sure(&self, at: usize) -> bool {
        let piece = &self.pieces[at];
        let counts = |noun: &Piece| noun.goes_on() && !noun.capitals && !self.may_be_spelt(noun);
        match piece.kind {
            Kind::Number => !piece.doubtful && !self.pieces.get(at + 1).is_some_and(counts),
            Kind::Word => piece.capitals,
            kind => kind.is_character(),
        }
    }

    /// Adds to the sure `core` of a stretch the homophones at its ends, unless they belong to the sentence around, as
    /// in "send it to 1 2 B for my son".
    fn with_edges(&self, core: Range<usize>, stretch: &Range<usize>) -> Range<usize> {
        let has_sound = |&at: &usize| self.sound(&self.pieces[at]).is_some();
        let start = (stretch.start..core.start).rev().take_while(has_sound).filter(|&at| self.opens_value(at)).last();
        let end = (core.end..stretch.end).take_while(has_sound).filter(|&at| self.closes_value(at)).last();
        start.unwrap_or(core.start)..end.map_or(core.end, |end| end + 1)
    }

    fn opens_value(&self, at: usize) -> bool {
        let start = self.pieces[at].terms.start;
        let ends_lead_in = |from: usize| {
            self.vocabulary.markers.longest(&self.terms[from..start]) == Some((Marker::LeadIn, start - from))
        };
        self.pieces[at].gap.is_break()
            || self.pieces[..at].last().is_some_and(|before| before.kind == Kind::Filler)
            || (start.saturating_sub(2)..start).any(ends_lead_in)
    }

    fn closes_value(&self, at: usize) -> bool {
        let is_courtesy = |next: &Piece| {
            next.kind != Kind::Word
                && matches!(self.vocabulary.cues.longest(&self.terms[next.terms.start..]), Some((Cue::Courtesy, _)))
        };
        self.pieces.get(at + 1).is_none_or(|next| next.gap.is_break() || is_courtesy(next))
    }
}
