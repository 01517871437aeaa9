//! All that one side of the call said, as one sequence of pieces.

use std::collections::HashSet;

use crate::pattern::Pattern;
use crate::piece::{self, Piece};
use crate::term::{self, Term};
use crate::token::{Gap, Token, tokenize};
use crate::vocabulary::{Meaning, Vocabulary};
use crate::{Role, Span, Turn, link, search};

pub struct Speech<'a> {
    terms: Vec<Term>,
    pieces: Vec<Piece>,
    vocabulary: &'a Vocabulary,
}

impl<'a> Speech<'a> {
    pub fn of(speaker: Role, turns: &[Turn<'_>], vocabulary: &'a Vocabulary) -> Self {
        let mut terms = Vec::new();
        let mut counted = HashSet::new();
        let mut last_said = Vec::new();
        let mut interjected = Vec::new();
        for (index, turn) in turns.iter().enumerate() {
            let tokens = tokenize(turn.text, vocabulary);
            if turn.role != speaker {
                if vocabulary.how_many.occurs_in(&tokens) {
                    counted.extend(tokens.iter().map(|token| piece::stem(&token.text).to_owned()));
                }
                interjected.extend(tokens);
                continue;
            }
            let resumes = !terms.is_empty()
                && only_prompts(&interjected, &last_said, vocabulary)
                && !repeats(&tokens, &last_said);
            let mut said = term::look_up(&tokens, index, vocabulary);
            if let Some(first) = said.first_mut() {
                first.token.gap = if resumes { Gap::Resumed } else { Gap::NewSubject };
            }
            if resumes {
                for term in said
                    .iter_mut()
                    .take_while(|term| term.meaning == Meaning::Filler || vocabulary.resumers.has(&term.token.text))
                {
                    term.meaning = Meaning::Filler;
                }
            }
            terms.extend(said);
            last_said = tokens;
            interjected.clear();
        }
        Self { pieces: piece::group(&terms, &counted, vocabulary), terms, vocabulary }
    }

    pub fn last_mention(&self, pattern: &Pattern) -> Option<Vec<Span>> {
        let links = link::between(&self.pieces, pattern.shape, self.vocabulary);
        let (first, last) = search::last_match(pattern, &self.pieces, &links)?.into_inner();
        let terms = &self.terms[self.pieces[first].terms.start..self.pieces[last].terms.end];
        let span = |terms: &[Term]| Span {
            turn: terms[0].turn,
            bytes: terms[0].token.bytes.start..terms[terms.len() - 1].token.bytes.end,
        };
        Some(terms.chunk_by(|left, right| left.turn == right.turn).map(span).collect())
    }

    /// Whether the value lies inside a longer word, number or code, from turn `oldest` on.
    pub fn has_inside(&self, pattern: &Pattern, oldest: usize) -> bool {
        let links = link::between(&self.pieces, pattern.shape, self.vocabulary);
        let mut written = String::new();
        for (piece, link) in
            self.pieces.iter().zip(links).filter(|(piece, _)| self.terms[piece.terms.start].turn >= oldest)
        {
            written.extend((!link.binds).then_some(' '));
            written.push_str(piece.likeliest());
        }
        let value = pattern.essentials();
        written.split(' ').any(|word| word.len() > value.len() && word.contains(&value))
    }
}

/// Whether the other side only nudged the speaker on, at most reading back what was said so far.
fn only_prompts(interjected: &[Token], said: &[Token], vocabulary: &Vocabulary) -> bool {
    let said: HashSet<&str> = said.iter().map(|token| token.text.as_str()).collect();
    let is_nudge = |term: &Term| {
        !matches!(term.meaning, Meaning::Word | Meaning::Ordinal(_))
            || term.token.is_figure()
            || term.token.text.split(' ').all(|word| vocabulary.nudges.has(word) || said.contains(word))
    };
    vocabulary.asks_for_rest.occurs_in(interjected) || term::look_up(interjected, 0, vocabulary).iter().all(is_nudge)
}

/// Whether the speaker says again how the last turn ended. Anything short could be the next group of a code.
fn repeats(said: &[Token], before: &[Token]) -> bool {
    let length: usize = said.iter().map(|token| token.text.len()).sum();
    let is_long = said.len() > 2 || (length > 3 && said.iter().all(Token::is_figure));
    is_long && said.len() <= before.len() && said.iter().rev().zip(before.iter().rev()).all(|(a, b)| a.text == b.text)
}
