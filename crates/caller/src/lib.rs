//! Decides whether a caller really said a value. In doubt, the answer is no.
//!
//! ```
//! use toolbooth_caller::{Claim, Language, Miss, Role, Setting, Turn, find};
//!
//! let now = "2026-04-10T11:00[Europe/London]".parse().unwrap();
//! let setting = Setting { language: Language::English, now: &now, region: None, yes: &[], no: &[] };
//! let turns = [Turn { role: Role::Caller, text: "tomorrow, for order double four seventeen" }];
//!
//! let found = find(Claim::Number("4417"), &turns, setting).unwrap();
//! assert_eq!(&turns[0].text[found.spans[0].bytes.clone()], "double four seventeen");
//! assert_eq!(find(Claim::Number("17"), &turns, setting), Err(Miss::PartOfLonger));
//! assert!(find(Claim::Text("2026-04-11"), &turns, setting).unwrap().is_converted);
//! ```
//!
//! Speech goes through four stages: `token` cuts it into words, `term` looks them up in the `vocabulary`, `piece`
//! lists the ways to write each stretch, and `search` lays those over the `pattern` of the value, as far as `link`
//! lets a match start, go on and end. On the way, `correction` takes out what the caller took back, and `recogniser`
//! adds a second reading of spelt codes. A `phone` number is searched for in each form that it can be dialled in.
//!
//! Dates and times have their own grammar, in `calendar`. A yes or no goes through `question` and `answer`.

mod answer;
mod calendar;
mod correction;
mod link;
mod number;
mod pattern;
mod phone;
mod piece;
mod question;
mod recogniser;
mod repair;
mod search;
mod speech;
mod spelling;
mod term;
mod token;
mod transcript;
mod utterance;
mod vocabulary;

use std::ops::Range;

use pattern::Pattern;
use transcript::Transcript;
use vocabulary::Vocabulary;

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
    /// An ISO date, time or date-time, or an E.164 number, is also compared by its meaning.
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

impl Span {
    /// One span for each turn that `spans`, which are in order, run through.
    fn by_turn(spans: impl IntoIterator<Item = Self>) -> Vec<Self> {
        let mut merged: Vec<Self> = Vec::new();
        for span in spans {
            match merged.last_mut() {
                Some(last) if last.turn == span.turn => last.bytes.end = last.bytes.end.max(span.bytes.end),
                _ => merged.push(span),
            }
        }
        merged
    }
}

/// What the words of a call are read against.
#[derive(Debug, Clone, Copy)]
pub struct Setting<'a> {
    pub language: Language,
    /// The call's clock, in the project's zone.
    pub now: &'a jiff::ZonedDateTime,
    pub region: Option<phonenumber::country::Id>,
    /// The project's own words, as typed (any case, accents, several words).
    pub yes: &'a [String],
    pub no: &'a [String],
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Found {
    /// The words that gave the value, in order. With the value written in their place, the check still passes.
    pub spans: Vec<Span>,
    /// A literal comparison, such as the platform's, might not have found it: a date, time or phone number that was
    /// converted, a recogniser's homophone, a value pieced together around a correction, or one of the project's own
    /// words.
    pub is_converted: bool,
}

/// Why no words matched.
#[derive(Debug, Clone, PartialEq, Eq)]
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
    /// Said, then taken back.
    Corrected,
    /// The latest date, time or phone number of the claimed kind that the caller gave in their last three turns.
    HeardInstead {
        words: String,
        /// At most four, written as the claim is. There is none if the words lack a part, as "March 1984" does.
        readings: Vec<String>,
    },
    /// The agent asked nothing, its latest question does not call for a yes or no, or the call has moved on.
    NoQuestion,
    NoClearAnswer,
    OppositeAnswer,
}

/// Finds the words in which the caller last said `claim`.
pub fn find(claim: Claim<'_>, turns: &[Turn<'_>], setting: Setting<'_>) -> Result<Found, Miss> {
    let vocabulary = Vocabulary::of(setting.language);
    let pattern = match claim {
        Claim::Text(text) => Pattern::text(text, vocabulary)?,
        Claim::Number(digits) => Pattern::number(digits)?,
        Claim::YesNo(claimed) => return answer::find(claimed, &Transcript::new(turns, vocabulary)?, setting),
    };
    let transcript = Transcript::new(turns, vocabulary)?;
    if let Claim::Text(text) = claim {
        if let Some(value) = calendar::Value::parse(text) {
            return calendar::find(&value, &pattern, &transcript, setting);
        }
        if let Some(number) = phone::e164(text) {
            return phone::find(&number, pattern, &transcript, setting.region);
        }
    }
    speech::find(&pattern, &transcript)
}
