//! Reads a spoken amount or a dictated run of numbers, with its sign and its decimals.

pub mod figure;
mod whole;

use crate::term::Term;
use crate::token::Gap;
use crate::vocabulary::{Meaning, Vocabulary, Words};
use whole::{Grammar, Style};

pub struct Amount {
    /// The ways to write it, the likeliest first.
    pub readings: Vec<String>,
    /// The index of the first term after it.
    pub end: usize,
    /// Several numbers in a row, as in a code.
    pub dictated: bool,
}

impl Amount {
    fn single(digits: String, end: usize) -> Self {
        Self { readings: vec![digits], end, dictated: false }
    }
}

pub fn read(terms: &[Term], at: usize, vocabulary: &Vocabulary) -> Option<Amount> {
    let grammar = Grammar { terms, vocabulary, style: Style::Longest };
    // Between two numbers, "minus" is a dash or a subtraction.
    let has_minus = terms[at].meaning == Meaning::Minus
        && !(at > 0 && terms[at].token.gap == Gap::Space && terms[at - 1].is_numeric());
    let start = if has_minus { grammar.following(at + 1)? } else { at };
    let mut amount = grammar.unsigned(start)?;
    let below_zero = grammar.meaning_after(amount.end) == Some(Meaning::BelowZero);
    amount.end += usize::from(below_zero);
    if amount.readings[0].contains('.') {
        amount.readings.push(figure::shifted(&amount.readings[0], 0));
    }
    if has_minus || below_zero {
        amount.readings.iter_mut().for_each(|digits| digits.insert(0, '-'));
    }
    Some(amount)
}

/// The whole number under `limit` that starts at `at`, and the index of the first term after it.
pub fn below(limit: u64, terms: &[Term], at: usize, vocabulary: &Vocabulary) -> Option<(u64, usize)> {
    Grammar { terms, vocabulary, style: Style::Longest }.below(limit, at)
}

impl Grammar<'_> {
    fn unsigned(&self, at: usize) -> Option<Amount> {
        let follows_point = at > 1 && self.terms[at - 1].is_point() && self.terms[at - 2].is_numeric();
        if self.terms[at].is_point() {
            // "point five", unless the dots only separate groups, as in "ten dot two dot one".
            let (fraction, end) = self.fraction(at + 1).filter(|_| at == 0 || !self.terms[at - 1].is_numeric())?;
            return Some(Amount {
                readings: vec![format!("0.{fraction}"), format!(".{fraction}")],
                end,
                dictated: false,
            });
        }
        let mut amount = self.run(at)?;
        let whole = &amount.readings[0];
        if whole.contains('.') {
            return Some(self.scaled(whole.clone(), amount.end));
        }
        if !follows_point && let Some((fraction, end)) = self.decimals(amount.end) {
            return Some(self.scaled(format!("{whole}.{fraction}"), end));
        }
        if self.is_listed(amount.end, &self.vocabulary.cents) {
            amount.readings.push(figure::shifted(whole, -2));
        }
        Some(amount)
    }

    /// Numbers said in a row, in every style that their words allow.
    fn run(&self, at: usize) -> Option<Amount> {
        let token = &self.terms[at].token;
        if token.is_figure() {
            // A figure keeps its leading zeros and has no size limit, unless a scale follows: "56 mille".
            return Some(match self.number(at).filter(|&(_, end)| end > at + 1) {
                Some((value, end)) => Amount::single(value.to_string(), end),
                None => Amount::single(token.text.clone(), at + 1),
            });
        }
        let mut amount = self.run_in_style(at)?;
        if amount.dictated {
            let has_hyphens = (at + 1..amount.end).any(|at| self.is_hyphenated(at));
            let styles = [Style::ContestedGoesRight, Style::RoundHundreds].into_iter();
            for style in styles.chain(has_hyphens.then_some(Style::AsHyphenated)) {
                let other = Grammar { style, ..*self }.run_in_style(at).filter(|other| other.end == amount.end);
                amount.readings.extend(other.into_iter().flat_map(|other| other.readings));
            }
        }
        Some(amount)
    }

    fn run_in_style(&self, at: usize) -> Option<Amount> {
        let (first, end) = self.number(at)?;
        let mut amount = Amount::single(first.to_string(), end);
        // The "deux" of "deux fois sept" is no digit of the run.
        let is_cardinal = |&at: &usize| {
            matches!(self.terms[at].meaning, Meaning::Cardinal(_) | Meaning::Scale(_))
                && !self.is_listed(at + 1, &self.vocabulary.times)
        };
        while !matches!(self.terms[amount.end - 1].meaning, Meaning::Ordinal(_))
            && let Some((value, end)) = self.next(amount.end).filter(is_cardinal).and_then(|at| self.number(at))
        {
            amount.readings[0].push_str(&value.to_string());
            (amount.end, amount.dictated) = (end, true);
        }
        Some(amount)
    }

    /// The decimals of a whole number that ends before `at`.
    fn decimals(&self, at: usize) -> Option<(String, usize)> {
        let at = self.following(at)?;
        if self.terms[at].meaning == Meaning::AndAHalf {
            Some(("5".to_owned(), at + 1))
        } else if self.terms[at].is_point() {
            let more_groups = |end| self.terms.get(end).is_some_and(Term::is_point) && self.fraction(end + 1).is_some();
            self.fraction(at + 1).filter(|&(_, end)| !more_groups(end))
        } else {
            self.subunits(at)
        }
    }

    /// The end of "18 euros 50", "five dollars and five cents", "un mètre quatre-vingts", "dos kilos y medio".
    fn subunits(&self, at: usize) -> Option<(String, usize)> {
        let is_currency = |at| self.is_listed(at, &self.vocabulary.currencies);
        // A lone letter is a unit in "1m80", but part of a code in "1 M 80".
        let is_measure = self.is_listed(at, &self.vocabulary.measures)
            && (!self.terms[at].token.is_letter() || self.terms[at].token.gap == Gap::Glued);
        let has_unit = is_currency(at) || is_measure;
        let link = at + usize::from(has_unit);
        if has_unit && self.meaning_after(link) == Some(Meaning::AndAHalf) {
            return Some(("5".to_owned(), link + 1));
        }
        let has_and = has_unit && self.meaning_after(link) == Some(Meaning::And);
        let has_with = self.is_listed(link, &self.vocabulary.before_decimals);
        if !has_unit && !has_with {
            return None;
        }
        let (digits, end) = self.fraction(link + usize::from(has_and || has_with))?;
        let has_cents = self.is_listed(end, &self.vocabulary.cents);
        let names_unit = is_currency(end) || self.is_listed(end, &self.vocabulary.measures);
        let counts_something_else = digits.len() == 1 && self.following(end).is_some() && !names_unit;
        if !has_cents && (has_and || counts_something_else || (has_unit && names_unit)) {
            return None;
        }
        match digits.len() {
            1 if has_cents || is_currency(at) => Some((format!("0{digits}"), end)),
            1 | 2 => Some((digits, end)),
            3 if is_measure => Some((digits, end)),
            _ => None,
        }
    }

    /// The digits after a decimal mark: "seven five", "zéro cinq", "setenta y cinco".
    fn fraction(&self, mut end: usize) -> Option<(String, usize)> {
        let mut digits = String::new();
        while let Some(at) = self.following(end) {
            let term = &self.terms[at];
            let (more, after) = match term.meaning {
                Meaning::Oh => ("0".to_owned(), at + 1),
                _ if term.token.is_figure() && !term.token.text.contains('.') => (term.token.text.clone(), at + 1),
                Meaning::Cardinal(_) | Meaning::Scale(100) => match self.below(1000, at) {
                    Some((value, after)) => (value.to_string(), after),
                    None => break,
                },
                _ => break,
            };
            digits.push_str(&more);
            end = after;
        }
        (!digits.is_empty()).then_some((digits, end))
    }

    /// A decimal number, times the scale that follows it: "1,5 million".
    fn scaled(&self, decimal: String, end: usize) -> Amount {
        match self.next(end).and_then(|at| self.scale(at)).filter(|(scale, _)| scale % 100 == 0) {
            Some((scale, end)) => Amount::single(figure::shifted(&decimal, scale.ilog10().cast_signed()), end),
            None => Amount::single(decimal, end),
        }
    }

    /// Like [`Self::next`], but also across no gap at all, as in "12€50".
    fn following(&self, at: usize) -> Option<usize> {
        if self.terms.get(at)?.token.gap == Gap::Glued { Some(at) } else { self.next(at) }
    }

    fn meaning_after(&self, end: usize) -> Option<Meaning> {
        (self.following(end)? == end).then(|| self.terms[end].meaning)
    }

    fn is_listed(&self, at: usize, words: &Words) -> bool {
        self.following(at) == Some(at) && words.has(&self.terms[at].token.text)
    }
}
