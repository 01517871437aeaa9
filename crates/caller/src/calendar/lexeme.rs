//! Gives each word, phrase or number its sense in a date or a time.

use super::day::Year;
use crate::term::Term;
use crate::token::{Gap, Token};
use crate::utterance::Utterance;
use crate::vocabulary::calendar::{Numeral, Sense, Topic};
use crate::vocabulary::{Meaning, Vocabulary};
use crate::{Span, number};

#[derive(Debug)]
pub struct Lexeme {
    pub token: Token,
    pub sense: Sense,
    pub turn: usize,
    /// What the turn was asked for.
    pub topic: Option<Topic>,
}

impl AsRef<Token> for Lexeme {
    fn as_ref(&self) -> &Token {
        &self.token
    }
}

impl Lexeme {
    pub fn span(&self) -> Span {
        Span { turn: self.turn, bytes: self.token.bytes.clone() }
    }
}

pub fn of(utterances: &[Utterance], vocabulary: &Vocabulary) -> Vec<Lexeme> {
    let mut lexemes: Vec<Lexeme> = Vec::new();
    for Utterance { turn, tokens, prompt, .. } in utterances {
        let topics = &vocabulary.calendar.topics;
        let topic = (0..prompt.len()).rev().find_map(|at| topics.longest(&prompt[at..])).map(|(topic, _)| topic);
        let follows_month =
            lexemes.last().is_some_and(|last| matches!(last.sense, Sense::Month(_) | Sense::MaybeMonth(_)));
        let mut said = read(tokens, *turn, topic, vocabulary);
        // The agent may take a date down one part at a time.
        if let Some(first) = said.first_mut()
            && (topic == Some(Topic::MonthOrYear) || (topic == Some(Topic::Day) && follows_month))
        {
            first.token.gap = Gap::Resumed;
        }
        lexemes.extend(said);
    }
    lexemes
}

/// Hesitations are left out.
pub fn read(tokens: &[Token], turn: usize, topic: Option<Topic>, vocabulary: &Vocabulary) -> Vec<Lexeme> {
    let terms = single_words(tokens, turn, vocabulary);
    let lexer = Lexer { terms: &terms, vocabulary };
    let mut lexemes: Vec<Lexeme> = Vec::with_capacity(terms.len());
    let mut gap_before_hesitation = None;
    let mut at = 0;
    while at < terms.len() {
        let Some((sense, end)) = lexer.sense(at) else {
            let gap = terms[at].token.gap;
            gap_before_hesitation.get_or_insert(if gap == Gap::Pause { Gap::Space } else { gap });
            at += 1;
            continue;
        };
        let mut token = Token::phrase(&terms[at..end]);
        token.gap = gap_before_hesitation.take().unwrap_or(token.gap);
        // The dot of "Oct. 2" ends no sentence.
        if token.gap == Gap::Stop && lexemes.last().is_some_and(|last| matches!(last.sense, Sense::MaybeMonth(_))) {
            token.gap = Gap::Space;
        }
        lexemes.push(Lexeme { token, sense, turn, topic });
        at = end;
    }
    lexemes
}

/// One term for each word, since the idioms that matter here are other ones, and two for "9.30".
fn single_words(tokens: &[Token], turn: usize, vocabulary: &Vocabulary) -> Vec<Term> {
    let mut terms: Vec<Term> = Vec::with_capacity(tokens.len());
    for token in tokens {
        let meaning = vocabulary.meanings.get(&token.text).unwrap_or(Meaning::Word);
        let mut token = token.clone();
        if let Some(dot) = token.text.find('.').filter(|_| token.text.len() == token.bytes.len()) {
            let mut whole = token.clone();
            token.text = whole.text.split_off(dot).split_off(1);
            whole.bytes.end = whole.bytes.start + dot;
            (token.bytes.start, token.gap) = (whole.bytes.end + 1, Gap::Mark('.'));
            terms.push(Term { token: whole, meaning, turn });
        }
        // "a.m.", "p. m."
        if token.text == "m" && terms.last().is_some_and(|last| last.token.is_letter()) {
            token.gap = Gap::Space;
        }
        terms.push(Term { token, meaning, turn });
    }
    terms
}

struct Lexer<'a> {
    terms: &'a [Term],
    vocabulary: &'a Vocabulary,
}

impl Lexer<'_> {
    /// A sense and the index after its words, or nothing for a hesitation.
    fn sense(&self, at: usize) -> Option<(Sense, usize)> {
        let Term { token, meaning, .. } = &self.terms[at];
        let listed =
            self.vocabulary.calendar.senses.longest(&self.terms[at..]).map(|(sense, length)| (sense, at + length));
        let number = self.padded_number(at).map(|(numeral, end)| (Sense::Number(numeral), end));
        if let Some(longest) = [number, listed].into_iter().flatten().max_by_key(|&(_, end)| end) {
            return Some(longest);
        }
        let sense = match token.text.as_str() {
            _ if matches!(meaning, Meaning::Filler | Meaning::Oh) => return None,
            // The letters of "2026-04-14T07:30Z".
            "t" if token.gap == Gap::Glued => Sense::At,
            "z" if token.gap == Gap::Glued => Sense::Zone("UTC"),
            word if self.vocabulary.closers.has(word) => Sense::Aside,
            _ => Sense::Other,
        };
        Some((sense, at + 1))
    }

    /// A number, with the zero before it if it is a single digit: "oh five".
    fn padded_number(&self, at: usize) -> Option<(Numeral, usize)> {
        let is_next = self.terms.get(at + 1).is_some_and(|next| {
            matches!(next.token.gap, Gap::Space | Gap::Glued | Gap::Mark('\''))
                || (next.token.gap.is_tight() && !next.token.is_figure())
        });
        if is_next && self.is_zero(at) {
            let digit = if self.is_zero(at + 1) { Some((cardinal(0), at + 2)) } else { self.number(at + 1) };
            if let Some((digit, end)) = digit.filter(|(digit, _)| digit.width == 1) {
                return Some((Numeral { width: 2, ..digit }, end));
            }
        }
        let ends_number = at > 0 && self.terms[at - 1].is_numeric() && self.terms[at].token.gap == Gap::Space;
        if ends_number && self.terms[at].meaning == Meaning::Oh { Some((cardinal(0), at + 1)) } else { self.number(at) }
    }

    fn is_zero(&self, at: usize) -> bool {
        let Term { token, meaning, .. } = &self.terms[at];
        let is_letter_o = token.text == "o" && self.vocabulary.meanings.has("oh");
        is_letter_o || token.text == "0" || matches!(meaning, Meaning::Oh | Meaning::Cardinal(0))
    }

    fn number(&self, at: usize) -> Option<(Numeral, usize)> {
        let token = &self.terms[at].token;
        if token.is_figure() {
            let is_ordinal = self.terms.get(at + 1).is_some_and(|next| {
                let is_attached = matches!(next.token.gap, Gap::Glued | Gap::Mark('.')) || next.token.text == "th";
                is_attached && self.vocabulary.calendar.ordinal_endings.has(&next.token.text)
            });
            let numeral =
                Numeral { value: token.text.parse().unwrap_or(u64::MAX), width: token.text.len(), is_ordinal };
            return Some((numeral, at + 1 + usize::from(is_ordinal)));
        }
        let below = |limit| number::below(limit, self.terms, at, self.vocabulary);
        let (mut value, mut end) = below(u64::MAX)?;
        // "zéro un mille neuf cent…" and "trois mille neuf cent…" are a month and the start of a year.
        let is_month = self.terms[at].meaning == Meaning::Cardinal(1) && at > 0 && self.is_zero(at - 1);
        let has_thousands = self.terms[at + 1..end].iter().any(|term| term.meaning == Meaning::Scale(1000));
        if has_thousands && (value > Year::LAST || is_month) {
            (value, end) = below(1000)?;
        }
        let is_ordinal = matches!(self.terms[end - 1].meaning, Meaning::Ordinal(_));
        Some((Numeral { is_ordinal, ..cardinal(value) }, end))
    }
}

fn cardinal(value: u64) -> Numeral {
    Numeral { value, width: value.to_string().len(), is_ordinal: false }
}
