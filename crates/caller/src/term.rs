//! Looks tokens up in the vocabulary, merging those that make one phrase.

use crate::Span;
use crate::token::{Gap, Token};
use crate::vocabulary::{Meaning, Vocabulary};

#[derive(Debug)]
pub struct Term {
    /// For a phrase, its tokens as one, with a space between the words.
    pub token: Token,
    pub meaning: Meaning,
    pub turn: usize,
}

impl AsRef<Token> for Term {
    fn as_ref(&self) -> &Token {
        &self.token
    }
}

impl Term {
    pub fn span(&self) -> Span {
        Span { turn: self.turn, bytes: self.token.bytes.clone() }
    }

    /// The value of a number word that is not a scale.
    pub fn value(&self) -> Option<u64> {
        match self.meaning {
            Meaning::Cardinal(value) | Meaning::Ordinal(value) => Some(value),
            _ => None,
        }
    }

    pub fn is_numeric(&self) -> bool {
        self.token.is_figure() || matches!(self.meaning, Meaning::Cardinal(_) | Meaning::Scale(_))
    }

    pub fn is_point(&self) -> bool {
        self.meaning == Meaning::Symbol('.')
    }
}

pub fn look_up(tokens: &[Token], turn: usize, vocabulary: &Vocabulary) -> Vec<Term> {
    let mut terms = Vec::with_capacity(tokens.len());
    let mut at = 0;
    while let Some(first) = tokens.get(at) {
        let follows_letter = matches!(
            terms.last(),
            Some(Term { meaning: Meaning::Letter(_) | Meaning::CodeWord(_) | Meaning::And, .. })
        );
        let (meaning, length) = match vocabulary.meanings.longest(&tokens[at..]) {
            // "B is for Bravo" spells, but in "it is for one two" the for may be a digit.
            Some((_, length @ 2..))
                if !follows_letter && vocabulary.as_in.longest(&tokens[at..]) == Some(((), length)) =>
            {
                (Meaning::Word, 1)
            }
            Some(phrase @ (_, 2..)) => phrase,
            // Neither the c of "c'est" nor the un of "quelqu'un" means what it would alone.
            _ if is_contracted(&tokens[at..], vocabulary) => (Meaning::Word, 1),
            Some(word) => word,
            None if first.is_letter() => (Meaning::Letter(char::from(first.text.as_bytes()[0])), 1),
            None => (Meaning::Word, 1),
        };
        terms.push(Term { token: Token::phrase(&tokens[at..at + length]), meaning, turn });
        at += length;
    }
    terms
}

fn is_contracted(tokens: &[Token], vocabulary: &Vocabulary) -> bool {
    let after_apostrophe = |token: &Token| token.gap == Gap::Mark('\'');
    let first = &tokens[0];
    let is_clitic = vocabulary.clitics.has(&first.text) && !first.capitals;
    tokens.get(1).is_some_and(after_apostrophe) || (after_apostrophe(first) && is_clitic)
}
