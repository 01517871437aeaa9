//! Decides whether a caller really said a value. In doubt, the answer is no.
//!
//! ```
//! use toolbooth_caller::{Claim, Language, Miss, Role, Turn, find};
//!
//! let turns = [Turn { role: Role::Caller, text: "it's double four seventeen" }];
//! let spans = find(Claim::Number("4417"), &turns, Language::English).unwrap();
//! assert_eq!(&turns[0].text[spans[0].bytes.clone()], "double four seventeen");
//! assert_eq!(find(Claim::Number("17"), &turns, Language::English), Err(Miss::PartOfLonger));
//! ```
//!
//! Speech goes through four stages: `token` cuts it into words, `term` looks them up in the `vocabulary`, `piece`
//! lists the ways to write each stretch, and `search` lays those over the `pattern` of the value, as far as `link`
//! lets a match start, go on and end. A yes or no takes a shorter road, through `question` and `answer`.

mod answer;
mod link;
mod number;
mod pattern;
mod piece;
mod question;
mod search;
mod speech;
mod spelling;
mod term;
mod token;
mod vocabulary;

use std::ops::Range;

use pattern::Pattern;
use speech::Speech;
use vocabulary::Vocabulary;

/// How many of the caller's last turns count.
const WINDOW: usize = 3;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Language {
    English,
    French,
    Spanish,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Role {
    Agent,
    Caller,
}

#[derive(Debug, Clone, Copy)]
pub struct Turn<'a> {
    pub role: Role,
    pub text: &'a str,
}

/// A value that the model says it got from the caller.
#[derive(Debug, Clone, Copy)]
pub enum Claim<'a> {
    Text(&'a str),
    /// The JSON digits as written ("18.50", "-3", "4417").
    Number(&'a str),
    YesNo(bool),
}

/// Words that matched.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Span {
    /// Indexes the slice given to [`find`].
    pub turn: usize,
    /// Lies on char boundaries of that turn's text.
    pub bytes: Range<usize>,
}

/// Why no words matched.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Miss {
    /// The value has no letter and no digit.
    EmptyValue,
    NoCallerTurn,
    NotSaid,
    OnlyAgentSaid,
    /// Said, but before the caller's last three turns.
    TooLongAgo,
    /// Said only inside a longer word, number or code.
    PartOfLonger,
    /// The agent asked nothing, its latest question does not call for a yes or no, or the call has moved on.
    NoQuestion,
    NoClearAnswer,
    OppositeAnswer,
}

/// Finds the words in which the caller last said `claim`: one span for each turn that they run through.
pub fn find(claim: Claim<'_>, turns: &[Turn<'_>], language: Language) -> Result<Vec<Span>, Miss> {
    let vocabulary = Vocabulary::of(language);
    match claim {
        Claim::Text(text) => find_value(&Pattern::text(text, vocabulary)?, turns, vocabulary),
        Claim::Number(digits) => find_value(&Pattern::number(digits)?, turns, vocabulary),
        Claim::YesNo(claimed) => {
            let oldest = window_start(turns)?;
            within_window(vec![answer::find(claimed, turns, vocabulary)?], oldest)
        }
    }
}

fn find_value(pattern: &Pattern, turns: &[Turn<'_>], vocabulary: &Vocabulary) -> Result<Vec<Span>, Miss> {
    let oldest = window_start(turns)?;
    // Older turns are read too: a number that began in one of them is longer than what the window shows.
    let caller = Speech::of(Role::Caller, turns, vocabulary);
    if let Some(spans) = caller.last_mention(pattern) {
        within_window(spans, oldest)
    } else if caller.has_inside(pattern, oldest) {
        Err(Miss::PartOfLonger)
    } else if Speech::of(Role::Agent, turns, vocabulary).last_mention(pattern).is_some() {
        Err(Miss::OnlyAgentSaid)
    } else {
        Err(Miss::NotSaid)
    }
}

/// The index of the oldest caller turn that counts.
fn window_start(turns: &[Turn<'_>]) -> Result<usize, Miss> {
    (0..turns.len()).rev().filter(|&at| turns[at].role == Role::Caller).take(WINDOW).last().ok_or(Miss::NoCallerTurn)
}

fn within_window(spans: Vec<Span>, oldest: usize) -> Result<Vec<Span>, Miss> {
    if spans.iter().all(|span| span.turn >= oldest) { Ok(spans) } else { Err(Miss::TooLongAgo) }
}
