//! What a failed check expected and what it got, as a difference of words.

use std::collections::BTreeSet;

use serde::Serialize;
use serde_json::Value;
use similar::{Algorithm, DiffTag};
use toolbooth_core::json;
use toolbooth_core::scenario::{Check, CheckKind, Mismatch, mismatches};
use toolbooth_core::segment::Segment;
use ts_rs::TS;

use super::facts::words;
use crate::form::Test;

const MOST_DIFFERENCES: usize = 12;
/// Comparing two texts costs the square of their length, at worst.
const LONGEST_TEXT: usize = 2000;

#[derive(Debug, Clone, Serialize, TS)]
pub struct Difference {
    /// Which field, in words. Empty for the whole.
    pub label: String,
    pub test: Test,
    /// What was expected, with the words that are gone marked. None for nothing.
    pub before: Option<Vec<Segment>>,
    /// What happened, with the new words marked.
    pub now: Option<Vec<Segment>>,
}

impl Difference {
    /// A check that passed has one, which tells what it expects, unless that is a whole list or group.
    pub fn of_check(check: &Check) -> Vec<Self> {
        let (expected, actual) = (check.expected.as_ref(), check.actual.as_ref());
        let is_whole = |value: &Value| json::is_container(value) && Test::of_matcher(value).is_none();
        match check.id.kind {
            kind if !kind.is_written() => Vec::new(),
            _ if check.passed && expected.is_some_and(is_whole) => Vec::new(),
            _ if check.passed => vec![Self { now: None, ..Self::new(String::new(), expected, expected) }],
            CheckKind::ModelLacks => vec![Self::of_forbidden(check)],
            kind if kind.is_structured() => {
                let found = mismatches(expected.filter(|it| !it.is_null() || actual.is_some()), actual);
                let difference = |Mismatch { place, expected, actual }| {
                    Self::new(place.join(" › ").replace('_', " "), expected, actual)
                };
                found.into_iter().take(MOST_DIFFERENCES).map(difference).collect()
            }
            _ => vec![Self::new(String::new(), expected, actual)],
        }
    }

    /// Equal for two checks in which the same words went and came.
    pub fn gist(check: &Check) -> BTreeSet<(Test, String, String)> {
        let marked =
            |side: Option<Vec<Segment>>| side.into_iter().flatten().filter(|it| it.marked).map(|it| it.text).collect();
        let gist = |Self { label, test, before, now }| {
            let field = label.replace(|c: char| c.is_ascii_digit(), "");
            (test, [field, marked(before)].concat(), marked(now))
        };
        Self::of_check(check).into_iter().map(gist).collect()
    }

    fn new(label: String, expected: Option<&Value>, actual: Option<&Value>) -> Self {
        let written = |value: Option<&Value>| {
            let value = value.filter(|value| !value.is_null())?;
            let whole = if json::is_container(value) { words(value).into() } else { json::text(value) };
            Some(json::cut(&whole, LONGEST_TEXT).to_owned())
        };
        let all = |side: Option<String>| side.map(|side| vec![Segment::marked(side)]);
        let (test, (before, now)) = match (expected.and_then(Test::of_matcher), written(expected), written(actual)) {
            (Some((test, operand)), _, now) => (test, (Some(vec![Segment::plain(operand)]), all(now))),
            // Only their types differ, which quotes show.
            (None, Some(before), Some(now)) if before == now && expected != actual => {
                (Test::Equals, (all(expected.map(Value::to_string)), all(actual.map(Value::to_string))))
            }
            (None, Some(before), Some(now)) => (Test::Equals, Some(changed_words(&before, &now)).unzip()),
            (None, before, now) => (Test::Equals, (all(before), all(now))),
        };
        Self { label, test, before, now }
    }

    fn of_forbidden(check: &Check) -> Self {
        let (text, seen) = (check.expected_text().unwrap_or_default(), check.actual_text().unwrap_or_default());
        let now = seen.find(&text).map(|start| toolbooth_core::segment::excerpt(&seen, start..start + text.len()));
        Self { label: String::new(), test: Test::Equals, before: Some(vec![Segment::plain(text)]), now }
    }
}

fn changed_words(before: &str, now: &str) -> (Vec<Segment>, Vec<Segment>) {
    let (old, new) = (tokens(before), tokens(now));
    let (mut before, mut now) = (Vec::new(), Vec::new());
    let operations = similar::capture_diff_slices(Algorithm::Myers, &old, &new);
    for (index, operation) in operations.iter().enumerate() {
        let (tag, gone, came) = operation.as_tag_tuple();
        // A lone space between two changes is part of them.
        let is_between = index > 0 && index + 1 < operations.len() && old[gone.clone()] == [" "];
        let marked = tag != DiffTag::Equal || is_between;
        append(&mut before, &old[gone].concat(), marked);
        append(&mut now, &new[came].concat(), marked);
    }
    (before, now)
}

/// Words, and each other character alone.
fn tokens(text: &str) -> Vec<&str> {
    let (mut tokens, mut rest) = (Vec::new(), text);
    while let Some(first) = rest.chars().next() {
        let word = rest.find(|c: char| !c.is_alphanumeric()).unwrap_or(rest.len());
        let (token, after) = rest.split_at(word.max(first.len_utf8()));
        tokens.push(token);
        rest = after;
    }
    tokens
}

fn append(segments: &mut Vec<Segment>, text: &str, marked: bool) {
    match segments.last_mut() {
        _ if text.is_empty() => {}
        Some(last) if last.marked == marked => last.text.push_str(text),
        _ => segments.push(Segment { text: text.into(), marked }),
    }
}
