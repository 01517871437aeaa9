//! Tells whether an agent's turn asks something, and whether a yes or no can answer it.

use crate::token::{Gap, Token, tokenize};
use crate::vocabulary::Vocabulary;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Question {
    YesOrNo,
    /// It asks what, when or how many.
    Open,
}

/// The last question in a turn.
pub fn last_in(text: &str, vocabulary: &Vocabulary) -> Option<Question> {
    let tokens = tokenize(text, vocabulary);
    let mut end = text.len();
    tokens.chunk_by(|_, next| next.gap != Gap::Stop).rev().find_map(|sentence| {
        let start = sentence[0].bytes.start;
        let has_mark = text[start..end].contains('?') || text[..start].ends_with('¿');
        end = start;
        classify(sentence, has_mark, vocabulary)
    })
}

fn classify(sentence: &[Token], has_mark: bool, vocabulary: &Vocabulary) -> Option<Question> {
    let mut is_open = false;
    for clause in sentence.chunk_by(|_, next| next.gap != Gap::Pause) {
        let lead_in = clause.iter().take_while(|token| vocabulary.lead_ins.has(&token.text)).count();
        let opening = &clause[lead_in..];
        if vocabulary.yes_no_openers.starts(opening) {
            return Some(Question::YesOrNo);
        }
        is_open |= vocabulary.open_openers.starts(opening) || vocabulary.open_words.occurs_in(clause);
    }
    has_mark.then_some(if is_open { Question::Open } else { Question::YesOrNo })
}
