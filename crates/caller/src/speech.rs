//! All that one side of the call said, as one sequence of pieces to search for a value.

use std::collections::HashSet;
use std::mem;
use std::ops::Range;

use crate::correction::{self, Correction};
use crate::link::{self, Link};
use crate::pattern::{Pattern, Shape};
use crate::piece::{self, Kind, Piece};
use crate::term::{self, Term};
use crate::token::Gap;
use crate::transcript::Transcript;
use crate::utterance::{self, Utterance};
use crate::vocabulary::{Meaning, Vocabulary};
use crate::{Found, Miss, Role, Span, recogniser, search};

/// Finds a value that is written as it is said.
pub fn find(pattern: &Pattern, transcript: &Transcript<'_>) -> Result<Found, Miss> {
    let speech_of = |speaker| Speech::new(&utterance::of(speaker, transcript), pattern.shape, transcript);
    let caller = speech_of(Role::Caller);
    match caller.find(pattern) {
        Err(Miss::NotSaid) if caller.has_inside(pattern) => Err(Miss::PartOfLonger),
        Err(Miss::NotSaid) if speech_of(Role::Agent).has(pattern) => Err(Miss::OnlyAgentSaid),
        verdict => verdict,
    }
}

/// Turns before the window are in it too: a number that began in one of them is longer than what the window shows.
pub struct Speech<'a> {
    transcript: &'a Transcript<'a>,
    terms: Vec<Term>,
    corrections: Vec<Correction>,
    /// With the corrections made.
    meant: Version,
    /// Before them, if there were any.
    uncorrected: Option<Version>,
    /// With a recogniser's slips undone, if anything was spelt.
    respelt: Option<Version>,
}

/// One way to read the terms.
pub struct Version {
    pub pieces: Vec<Piece>,
    pub links: Vec<Link>,
}

impl Version {
    /// A value that was taken back ends there, although more digits follow: "not fifty, fifteen".
    fn cut_after(mut self, corrections: &[Correction]) -> Self {
        for correction in corrections {
            let next = self.pieces.partition_point(|piece| piece.terms.start < correction.dropped.end);
            if let Some(link) = self.links.get_mut(next) {
                link.binds = false;
            }
        }
        self
    }

    fn last_match(&self, pattern: &Pattern) -> Option<&[Piece]> {
        search::last_match(pattern, &self.pieces, &self.links).map(|range| &self.pieces[range])
    }
}

impl<'a> Speech<'a> {
    /// It can be searched for any pattern of that `shape`.
    pub fn new(utterances: &[Utterance], shape: Shape, transcript: &'a Transcript<'a>) -> Self {
        let vocabulary = transcript.vocabulary;
        let terms: Vec<Term> = utterances.iter().flat_map(|utterance| terms_in(utterance, vocabulary)).collect();
        let counted: HashSet<String> = (utterances.iter().map(|utterance| &utterance.prompt))
            .filter(|prompt| vocabulary.how_many.occurs_in(prompt))
            .flat_map(|prompt| prompt.iter().map(|token| piece::stem(&token.text).to_owned()))
            .collect();
        let linked = |pieces: Vec<Piece>| Version { links: link::between(&pieces, shape, vocabulary), pieces };

        let said = piece::group(&terms, &counted, vocabulary);
        let (meant, corrections) = correction::make(&said, &terms, utterances, shape, vocabulary);
        let meant = linked(meant);
        let uncorrected = (!corrections.is_empty()).then(|| linked(said).cut_after(&corrections));
        let respelt = if shape == Shape::Number { None } else { recogniser::respell(&meant, &terms, vocabulary) };
        Self { transcript, terms, corrections, meant, uncorrected, respelt }
    }

    pub fn find(&self, pattern: &Pattern) -> Result<Found, Miss> {
        let meant = self.meant.last_match(pattern).map(terms_of);
        if let Some(said) = self.uncorrected.as_ref().and_then(|version| version.last_match(pattern)).map(terms_of) {
            let value = pattern.essentials();
            if self.markers_in(&said).any(|marker| marker.token.text.split(' ').all(|word| value.contains(word))) {
                // The marker is in the value, as in "Dr No Street", so it corrected nothing.
                return self.found(said, false);
            }
            let is_last_word = meant.as_ref().is_none_or(|meant| meant.end <= said.end);
            if is_last_word && self.corrections.iter().any(|correction| correction.takes_from(&said)) {
                return Err(Miss::Corrected);
            }
        }
        let plain = meant.ok_or(Miss::NotSaid).and_then(|terms| {
            let is_pieced_together = self.markers_in(&terms).next().is_some();
            self.found(terms, is_pieced_together)
        });
        plain.or_else(|miss| {
            let pieces = self.respelt.as_ref().and_then(|version| version.last_match(pattern));
            let spelt = pieces.filter(|pieces| recogniser::is_spelling(pieces, self.transcript.vocabulary));
            self.found(terms_of(spelt.ok_or(miss)?), true)
        })
    }

    /// Whether the value was said at all, however long ago.
    pub fn has(&self, pattern: &Pattern) -> bool {
        self.meant.last_match(pattern).is_some()
    }

    /// The runs of digits in the window, each with its plus sign if it has one, and their words.
    pub fn dictations(&self) -> Vec<(String, Vec<Span>)> {
        let dictation = |word: &[Piece], before: Option<&Piece>| {
            let digits: String = word.iter().map(Piece::likeliest).filter(|text| !matches!(*text, "-" | ".")).collect();
            let plus = before.filter(|piece| piece.kind == Kind::Symbol('+'));
            let start = plus.unwrap_or(&word[0]).terms.start;
            let sign = if plus.is_some() { "+" } else { "" };
            let is_digits = digits.bytes().all(|byte| byte.is_ascii_digit());
            is_digits.then(|| (format!("{sign}{digits}"), self.spans(start..terms_of(word).end)))
        };
        let mut before = None;
        self.recent_words().filter_map(|word| dictation(word, mem::replace(&mut before, word.last()))).collect()
    }

    /// Whether the value lies inside a longer word, number or code in the window.
    fn has_inside(&self, pattern: &Pattern) -> bool {
        let value = pattern.essentials();
        let mut words = self.recent_words().map(|word| word.iter().map(Piece::likeliest).collect::<String>());
        words.any(|word| word.split(' ').any(|word| word.len() > value.len() && word.contains(&value)))
    }

    /// The pieces in the window, grouped into whole words, numbers and codes.
    fn recent_words(&self) -> impl Iterator<Item = &[Piece]> {
        let Version { pieces, links } = &self.meant;
        let first = pieces.partition_point(|piece| self.terms[piece.terms.start].turn < self.transcript.oldest);
        let mut rest = &pieces[first..];
        links[first..].chunk_by(|_, next| next.binds).filter_map(move |word| rest.split_off(..word.len()))
    }

    fn markers_in(&self, terms: &Range<usize>) -> impl Iterator<Item = &Term> {
        self.corrections
            .iter()
            .map(|correction| correction.marker)
            .filter(|at| terms.contains(at))
            .map(|at| &self.terms[at])
    }

    fn found(&self, terms: Range<usize>, is_converted: bool) -> Result<Found, Miss> {
        self.transcript.if_recent(Found { spans: self.spans(terms), is_converted })
    }

    fn spans(&self, terms: Range<usize>) -> Vec<Span> {
        Span::by_turn(self.terms[terms].iter().map(Term::span))
    }
}

fn terms_in(utterance: &Utterance, vocabulary: &Vocabulary) -> Vec<Term> {
    let mut terms = term::look_up(&utterance.tokens, utterance.turn, vocabulary);
    if terms.first().is_some_and(|first| first.token.gap == Gap::Resumed) {
        let leads_in = |term: &&mut Term| term.meaning == Meaning::Filler || vocabulary.resumers.has(&term.token.text);
        terms.iter_mut().take_while(leads_in).for_each(|term| term.meaning = Meaning::Filler);
    }
    terms
}

fn terms_of(pieces: &[Piece]) -> Range<usize> {
    pieces[0].terms.start..pieces[pieces.len() - 1].terms.end
}
