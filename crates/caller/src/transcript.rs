//! The turns of a call, and which of them still count.

use crate::vocabulary::Vocabulary;
use crate::{Found, Miss, Role, Span, Turn};

/// How many of the caller's last turns count.
pub const WINDOW: usize = 3;

/// How many readings a block lists of what was heard instead.
const MOST_READINGS: usize = 4;

pub struct Transcript<'a> {
    pub turns: &'a [Turn<'a>],
    pub vocabulary: &'a Vocabulary,
    /// The index of the oldest caller turn that counts.
    pub oldest: usize,
}

impl<'a> Transcript<'a> {
    pub fn new(turns: &'a [Turn<'a>], vocabulary: &'a Vocabulary) -> Result<Self, Miss> {
        let window = (0..turns.len()).rev().filter(|&at| turns[at].role == Role::Caller).take(WINDOW);
        Ok(Self { turns, vocabulary, oldest: window.last().ok_or(Miss::NoCallerTurn)? })
    }

    pub fn is_recent(&self, spans: &[Span]) -> bool {
        spans.iter().all(|span| span.turn >= self.oldest)
    }

    pub fn if_recent(&self, found: Found) -> Result<Found, Miss> {
        if self.is_recent(&found.spans) { Ok(found) } else { Err(Miss::TooLongAgo) }
    }

    pub fn heard_instead(&self, spans: &[Span], mut readings: Vec<String>) -> Miss {
        let words: Vec<&str> = spans.iter().map(|span| &self.turns[span.turn].text[span.bytes.clone()]).collect();
        readings.truncate(MOST_READINGS);
        Miss::HeardInstead { words: words.join(" … "), readings }
    }
}
