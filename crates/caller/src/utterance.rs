//! The turns of one side of the call, and how each relates to the one before.

use std::collections::HashSet;
use std::mem;

use crate::Role;
use crate::term::{self, Term};
use crate::token::{Gap, Token, tokenize};
use crate::transcript::Transcript;
use crate::vocabulary::{Meaning, Vocabulary};

/// A value that is read back lies this close to the end of both turns: "fifty tickets, please".
const MOST_ECHOED_WORDS: usize = 3;

pub struct Utterance {
    pub turn: usize,
    /// The gap of the first tells whether the turn carries on from the speaker's last.
    pub tokens: Vec<Token>,
    /// What the other side has said since then.
    pub prompt: Vec<Token>,
    /// The other side only acknowledged the last turn or read it back, so a "no" or "sorry" is about that turn.
    pub may_correct: bool,
}

pub fn of(speaker: Role, transcript: &Transcript<'_>) -> Vec<Utterance> {
    let vocabulary = transcript.vocabulary;
    let mut utterances: Vec<Utterance> = Vec::new();
    let mut prompt = Vec::new();
    for (index, turn) in transcript.turns.iter().enumerate() {
        let mut tokens = tokenize(turn.text, vocabulary);
        if turn.role != speaker {
            prompt.extend(tokens);
            continue;
        }
        let (resumes, may_correct) = utterances.last().map_or((false, false), |last| {
            let asks_for_rest = vocabulary.asks_for_rest.occurs_in(&prompt);
            let only_nudges = only_nudges(&prompt, &last.tokens, vocabulary);
            (
                (asks_for_rest || only_nudges) && !repeats(&tokens, &last.tokens),
                !asks_for_rest && (only_nudges || reads_back(&prompt, &last.tokens, vocabulary)),
            )
        });
        if let Some(first) = tokens.first_mut() {
            first.gap = if resumes { Gap::Resumed } else { Gap::NewSubject };
        }
        utterances.push(Utterance { turn: index, tokens, prompt: mem::take(&mut prompt), may_correct });
    }
    utterances
}

/// The index in `utterances` of the one said in `turn`.
pub fn position(utterances: &[Utterance], turn: usize) -> usize {
    utterances.partition_point(|utterance| utterance.turn < turn)
}

/// Whether the other side only nudged the speaker on, at most reading back what was said so far.
fn only_nudges(prompt: &[Token], said: &[Token], vocabulary: &Vocabulary) -> bool {
    let said: HashSet<&str> = said.iter().map(|token| token.text.as_str()).collect();
    let is_nudge = |term: &Term| {
        !matches!(term.meaning, Meaning::Word | Meaning::Ordinal(_))
            || term.token.is_figure()
            || term.token.text.split(' ').all(|word| vocabulary.nudges.has(word) || said.contains(word))
    };
    term::look_up(prompt, 0, vocabulary).iter().all(is_nudge)
}

/// Whether the other side ends on what the speaker ended on.
fn reads_back(prompt: &[Token], said: &[Token], vocabulary: &Vocabulary) -> bool {
    // Numbers are grouped and written in many ways, which all end on the same digit.
    let echo = |token: &Token| match vocabulary.meanings.get(&token.text) {
        Some(Meaning::Cardinal(value) | Meaning::Scale(value)) => (value % 10).to_string(),
        _ if token.is_figure() => token.text[token.text.len() - 1..].to_owned(),
        _ => token.text.clone(),
    };
    let is_content = |token: &&Token| {
        let is_small_word =
            token.text.len() < 4 && !token.starts_with_capital && echo(token) == token.text && !token.is_figure();
        !is_small_word && !vocabulary.nudges.has(&token.text) && !vocabulary.checks.has(&token.text)
    };
    let ending = |tokens: &[Token]| -> Vec<String> {
        let length = tokens.iter().rposition(|token| is_content(&token)).map_or(0, |last| last + 1);
        tokens[..length].iter().rev().take(MOST_ECHOED_WORDS).filter(is_content).map(echo).collect()
    };
    let said = ending(said);
    ending(prompt).iter().any(|word| said.contains(word))
}

/// Whether the speaker says again how the last turn ended. Anything short could be the next group of a code.
fn repeats(said: &[Token], before: &[Token]) -> bool {
    let length: usize = said.iter().map(|token| token.text.len()).sum();
    let is_long = said.len() > 2 || (length > 3 && said.iter().all(Token::is_figure));
    is_long && said.len() <= before.len() && said.iter().rev().zip(before.iter().rev()).all(|(a, b)| a.text == b.text)
}
