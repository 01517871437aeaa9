//! The grammar of whole numbers, which the languages share above one hundred.

use crate::term::Term;
use crate::token::Gap;
use crate::vocabulary::{Meaning, Vocabulary};

/// One way to cut dictated words into numbers. A whole run is read in one style, so its readings do not multiply.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Style {
    /// Each number takes every word that it can.
    Longest,
    /// "trente quatre vingt deux" is 30 82 rather than 34 22.
    ContestedGoesRight,
    /// "eight hundred five five" is 800 5 5 rather than 805 5.
    RoundHundreds,
    /// "soixante dix-huit" is 60 18 rather than 78.
    AsHyphenated,
}

/// A value, and the index of the first term after it.
type Parsed = Option<(u64, usize)>;

pub struct Grammar<'a> {
    pub terms: &'a [Term],
    pub vocabulary: &'a Vocabulary,
    pub style: Style,
}

impl Grammar<'_> {
    pub fn number(&self, at: usize) -> Parsed {
        self.below(u64::MAX, at)
    }

    /// A sum of ever smaller multiples of scales under `limit`: "two million / three hundred thousand / and six".
    pub fn below(&self, limit: u64, at: usize) -> Parsed {
        let (mut value, mut end) = match self.terms.get(at)?.meaning {
            Meaning::Scale(scale)
                if scale < limit && !self.vocabulary.only_after_count.has(&self.terms[at].token.text) =>
            {
                (1, at)
            }
            _ => self.small(at).filter(|&(value, _)| value < limit)?,
        };
        let mut reached = 1;
        if value >= 100 && !self.terms[at].token.is_figure() {
            reached = 100;
            (value, end) = self.with_remainder(value, 100, end);
        }
        loop {
            let scale_at = if end == at { Some(at) } else { self.next(end) };
            let Some((scale, after)) = scale_at.and_then(|at| self.scale(at)) else { break };
            let Some(product) = value.checked_mul(scale).filter(|&product| product > 0 && product < limit) else {
                break;
            };
            let is_multiplier = value < scale || (scale == 1_000_000 && value < 10_000) || value < 100;
            if scale <= reached || !is_multiplier || (scale == 100 && value > self.vocabulary.most_hundreds) {
                break;
            }
            reached = scale;
            (value, end) = self.with_remainder(product, scale, after);
        }
        Some((value, end))
    }

    fn with_remainder(&self, round: u64, scale: u64, end: usize) -> (u64, usize) {
        let after_comma = self.terms.get(end).is_some_and(|term| matches!(term.token.gap, Gap::Pause | Gap::Resumed));
        let Some(next) = self.next(end).or((after_comma && scale >= 1000).then_some(end)) else { return (round, end) };
        let start = match self.terms[next].meaning {
            Meaning::AndAHalf => return (round.saturating_add(scale / 2), next + 1),
            Meaning::And => self.next(next + 1),
            _ if scale < 100 || (scale == 100 && self.style == Style::RoundHundreds) => None,
            _ => Some(next),
        };
        match start.and_then(|start| self.below(scale, start)) {
            // In "two hundred and three hundred", the three belongs to the second number.
            Some((_, after))
                if self.next(after).and_then(|at| self.scale(at)).is_some_and(|(next, _)| next == scale) =>
            {
                (round, end)
            }
            Some((remainder, after)) if remainder > 0 => (round.saturating_add(remainder), after),
            _ => (round, end),
        }
    }

    /// A figure, or words that need no scale: "quatre-vingt-dix-sept", "treinta y uno".
    fn small(&self, at: usize) -> Parsed {
        let term = &self.terms[at];
        if term.token.is_figure() {
            return term.token.text.parse().ok().map(|value| (value, at + 1));
        }
        let (mut total, mut last, mut end) = (term.value()?, at, at + 1);
        while let Some((sum, next)) = self.extend(total, last) {
            if self.is_claimed_by_next(sum, next) {
                break;
            }
            (total, last, end) = (sum, next, next + 1);
        }
        Some((total, end))
    }

    /// The total with one more word after the one at `last`, and the index of that word.
    fn extend(&self, total: u64, last: usize) -> Parsed {
        let Meaning::Cardinal(last_value) = self.terms[last].meaning else { return None };
        let mut next = self.next(last + 1)?;
        let with_and = self.terms[next].meaning == Meaning::And;
        if with_and {
            next = self.next(next + 1)?;
        } else if self.style == Style::AsHyphenated && !self.is_hyphenated(next) {
            return None;
        }
        Some(((self.vocabulary.compound)(total, last_value, with_and, self.terms[next].value()?)?, next))
    }

    /// Whether the word at `at`, which could end a number worth `total`, starts the next one instead.
    fn is_claimed_by_next(&self, total: u64, at: usize) -> bool {
        let Some((_, next)) = self.terms[at].value().and_then(|value| self.extend(value, at)) else { return false };
        self.extend(total, at).is_none()
            && match (self.is_hyphenated(at), self.is_hyphenated(next)) {
                (left, right) if left != right => right,
                _ => self.style == Style::ContestedGoesRight,
            }
    }

    pub fn scale(&self, at: usize) -> Parsed {
        match self.terms[at].meaning {
            Meaning::Scale(scale) => Some((scale, at + 1)),
            _ => None,
        }
    }

    /// The index of the term at `at`, or of the one after a hesitation there, if it follows in the same breath.
    pub fn next(&self, at: usize) -> Option<usize> {
        let term = self.terms.get(at)?;
        let (at, follows) = if term.meaning == Meaning::Filler {
            let gaps = [term.token.gap, self.terms.get(at + 1)?.token.gap];
            (at + 1, gaps.iter().all(|gap| matches!(gap, Gap::Space | Gap::Pause)))
        } else {
            (at, term.token.gap == Gap::Space || (self.is_hyphenated(at) && !term.token.is_figure()))
        };
        follows.then_some(at)
    }

    pub fn is_hyphenated(&self, at: usize) -> bool {
        self.terms[at].token.gap == Gap::Mark('-')
    }
}
