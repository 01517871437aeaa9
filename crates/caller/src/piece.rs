//! Groups terms into pieces, the smallest stretches that a value may start or end on, and lists how to write each.

use std::collections::HashSet;
use std::ops::Range;

use crate::number::{self, Amount};
use crate::spelling;
use crate::term::Term;
use crate::token::Gap;
use crate::vocabulary::{Meaning, Vocabulary, Words};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Word,
    /// A word that may round off a code: "please".
    Closer,
    Number,
    /// Several numbers in a row.
    Dictation,
    Letter,
    /// A letter, or an everyday word: "a", "de", "Victor".
    MaybeLetter,
    /// A zero, an O or an exclamation.
    Oh,
    Symbol(char),
    Filler,
}

impl Kind {
    pub fn is_word(self) -> bool {
        matches!(self, Self::Word | Self::Closer)
    }

    pub fn is_number(self) -> bool {
        matches!(self, Self::Number | Self::Dictation)
    }

    /// Whether it is surely a letter or a number, so that a code next to it goes on through it.
    pub fn is_character(self) -> bool {
        self.is_number() || self == Self::Letter
    }
}

#[derive(Debug, Clone)]
pub struct Piece {
    pub kind: Kind,
    pub terms: Range<usize>,
    pub gap: Gap,
    pub capitals: bool,
    /// The words themselves, without spaces.
    pub literal: String,
    /// What else they may stand for, the likeliest first.
    pub readings: Vec<String>,
    /// Probably no number or letter at all, like an article: it can be part of a value, but not all of it.
    pub doubtful: bool,
}

impl Piece {
    pub fn new(kind: Kind, terms: &[Term], range: Range<usize>, readings: Vec<String>) -> Self {
        let first = &terms[range.start].token;
        let literal = terms[range.clone()].iter().flat_map(|term| term.token.text.split(' ')).collect();
        Self { kind, terms: range, gap: first.gap, capitals: first.capitals, literal, readings, doubtful: false }
    }

    pub fn likeliest(&self) -> &str {
        self.readings.first().unwrap_or(&self.literal)
    }

    /// Whether it carries a sentence on from the piece before, as "people" does and "please" does not.
    pub fn goes_on(&self) -> bool {
        matches!(self.kind, Kind::Word | Kind::MaybeLetter) && self.gap == Gap::Space
    }
}

/// `counted` holds the [`stem`]s of the words in the questions that asked how many.
pub fn group(terms: &[Term], counted: &HashSet<String>, vocabulary: &Vocabulary) -> Vec<Piece> {
    let reader = Reader { terms, counted, vocabulary };
    let mut pieces = Vec::with_capacity(terms.len());
    let mut at = 0;
    while at < terms.len() {
        let piece = spelling::read(terms, at, vocabulary)
            .or_else(|| number::read(terms, at, vocabulary).map(|amount| reader.number(at, amount)))
            .unwrap_or_else(|| reader.single(at));
        at = piece.terms.end;
        pieces.push(piece);
    }
    spelling::settle(&mut pieces, terms, vocabulary);
    skip_connectors(&mut pieces, terms, vocabulary);
    pieces
}

/// Makes a filler of the "then" in "six one seven, then five five". Between two lone numbers it stays a word.
fn skip_connectors(pieces: &mut [Piece], terms: &[Term], vocabulary: &Vocabulary) {
    let is_connector =
        |piece: &Piece| piece.kind == Kind::Filler || vocabulary.connectors.has(&terms[piece.terms.start].token.text);
    let mut start = 0;
    while start < pieces.len() {
        let end = start + pieces[start..].iter().take_while(|piece| is_connector(piece)).count();
        let kind = |at: Option<usize>| at.and_then(|at| pieces.get(at)).map_or(Kind::Word, |piece| piece.kind);
        let sides =
            [[start.checked_sub(1), start.checked_sub(2)], [Some(end), Some(end + 1)]].map(|side| side.map(kind));
        let is_code = |[near, far]: &[Kind; 2]| *near == Kind::Dictation || far.is_character();
        if sides.iter().all(|[near, _]| near.is_character()) && sides.iter().any(is_code) {
            for piece in &mut pieces[start..end] {
                (piece.kind, piece.readings) = (Kind::Filler, vec![String::new()]);
            }
        }
        start = end + 1;
    }
}

/// A noun without the ending of its plural.
pub fn stem(noun: &str) -> &str {
    noun.trim_end_matches(['s', 'x', 'e'])
}

struct Reader<'a> {
    terms: &'a [Term],
    counted: &'a HashSet<String>,
    vocabulary: &'a Vocabulary,
}

impl Reader<'_> {
    fn single(&self, at: usize) -> Piece {
        let (kind, readings) = match self.terms[at].meaning {
            Meaning::Symbol(symbol) => (Kind::Symbol(symbol), vec![symbol.into()]),
            Meaning::Minus => (Kind::Symbol('-'), vec!["-".into()]),
            Meaning::Filler => (Kind::Filler, vec![String::new()]),
            Meaning::Characters(digits) if digits.starts_with('0') => (Kind::Dictation, vec![digits.into()]),
            Meaning::Characters(letters) => (Kind::Letter, vec![letters.into()]),
            Meaning::Oh => (Kind::Oh, vec!["0".into(), "o".into()]),
            Meaning::And if self.terms[at].token.is_letter() => {
                (Kind::MaybeLetter, vec![self.terms[at].token.text.clone(), "&".into()])
            }
            Meaning::And => (Kind::Closer, vec!["&".into()]),
            _ if self.vocabulary.closers.has(&self.terms[at].token.text) => (Kind::Closer, Vec::new()),
            _ => (Kind::Word, Vec::new()),
        };
        Piece { doubtful: kind == Kind::Oh, ..Piece::new(kind, self.terms, at..at + 1, readings) }
    }

    fn number(&self, at: usize, Amount { mut readings, end, dictated }: Amount) -> Piece {
        let last = &self.terms[end - 1];
        let is_one_word = end == at + 1;
        let next = self.terms.get(end).filter(|next| next.token.gap.is_tight());
        let is_article = is_one_word && self.vocabulary.articles.has(&last.token.text);
        if is_article && next.is_some_and(|next| next.token.is_figure()) {
            // "un 38" is a size, not 138.
            return Piece::new(Kind::Word, self.terms, at..end, Vec::new());
        }
        let follows =
            |words: &Words| at > 0 && self.terms[at].token.gap.is_tight() && words.has(&self.terms[at - 1].token.text);
        let precedes = |words: &Words| next.is_some_and(|next| words.has(&next.token.text));
        let doubtful = match last.meaning {
            Meaning::Ordinal(rank) => {
                // The word's own ending gives "1st", "5th" and "1er".
                let ending = last.token.text.get(last.token.text.len() - 2..).unwrap_or_default();
                readings.push(format!("{}{ending}", readings[0]));
                rank < 3 && is_one_word && !precedes(&self.vocabulary.ranked) && !follows(&self.vocabulary.ranked)
            }
            Meaning::Cardinal(1) if is_one_word => {
                let is_pronoun =
                    follows(&self.vocabulary.determiners) && !next.is_some_and(|next| self.was_asked_for(next));
                is_pronoun || (is_article && next.is_some_and(|next| !self.is_countable(next)))
            }
            // "two three days" is a guess, not 23.
            _ => dictated && readings[0].len() == 2 && next.is_some() && !precedes(&self.vocabulary.closers),
        };
        let kind = if dictated { Kind::Dictation } else { Kind::Number };
        Piece { doubtful, ..Piece::new(kind, self.terms, at..end, readings) }
    }

    /// Whether "un" before this word is a count, as in "une nuit", and no mere article, as in "un problème".
    fn is_countable(&self, noun: &Term) -> bool {
        let Vocabulary { countable, currencies, measures, closers, .. } = self.vocabulary;
        [countable, currencies, measures, closers].iter().any(|words| words.has(&noun.token.text))
            || self.was_asked_for(noun)
    }

    fn was_asked_for(&self, noun: &Term) -> bool {
        noun.token.text.len() > 3 && self.counted.contains(stem(&noun.token.text))
    }
}
