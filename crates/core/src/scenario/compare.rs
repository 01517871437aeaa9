//! An expected value, with its matchers, held against what happened.

use serde_json::Value;

use super::CheckKind;
use crate::json;
use crate::project::matcher::{Matcher, meant_key, written_key};

/// A place where the two differ. A side is None when it has nothing there.
#[derive(Debug, Clone, PartialEq)]
pub struct Mismatch<'a> {
    /// Keys, and items counted from 1.
    pub place: Vec<String>,
    pub expected: Option<&'a Value>,
    pub actual: Option<&'a Value>,
}

pub(super) fn holds(kind: CheckKind, expected: &Value, actual: Option<&Value>) -> bool {
    let Some(actual) = actual else {
        // An unset variable is not an empty one.
        return kind != CheckKind::Variable && (expected.is_null() || kind.is_speech() && expected == "");
    };
    let text = || json::text(actual);
    match expected {
        _ if kind.is_structured() || is_matcher(expected) => meets(expected, actual),
        Value::Object(_) | Value::Array(_) => json::parse(&text()).is_ok_and(|parsed| meets(expected, &parsed)),
        Value::Null if kind == CheckKind::Header => false,
        _ if kind == CheckKind::Method => json::text(expected).eq_ignore_ascii_case(&text()),
        _ => json::text(expected) == text(),
    }
}

pub fn mismatches<'a>(expected: Option<&'a Value>, actual: Option<&'a Value>) -> Vec<Mismatch<'a>> {
    let mut found = Vec::new();
    compare(expected, actual, &mut Vec::new(), &mut found);
    found
}

/// `expected`, changed only where `actual` does not meet it. `record` writes what a new part expects.
pub(super) fn mended(expected: Option<&Value>, actual: &Value, record: &dyn Fn(&Value) -> Value) -> Value {
    match (expected, actual) {
        (Some(expected), _) if meets(expected, actual) => expected.clone(),
        (Some(expected @ Value::Object(_)), Value::Object(fields)) if !is_matcher(expected) => {
            let keys = fields.iter().map(|(key, field)| (written_key(key), field));
            keys.map(|(key, field)| (key.clone(), mended(expected.get(key), field, record))).collect()
        }
        (Some(Value::Array(expected)), Value::Array(items)) => {
            items.iter().enumerate().map(|(index, item)| mended(expected.get(index), item, record)).collect()
        }
        _ => record(actual),
    }
}

fn is_matcher(expected: &Value) -> bool {
    !Matcher::read(expected).is_ok_and(|matchers| matchers.is_empty())
}

fn meets(expected: &Value, actual: &Value) -> bool {
    mismatches(Some(expected), Some(actual)).is_empty()
}

fn compare<'a>(
    expected: Option<&'a Value>,
    actual: Option<&'a Value>,
    place: &mut Vec<String>,
    found: &mut Vec<Mismatch<'a>>,
) {
    let mut inside = |step: String, expected, actual| {
        place.push(step);
        compare(expected, actual, place, found);
        place.pop();
    };
    let is_met = match expected.zip(actual) {
        Some((expected, actual)) if is_matcher(expected) => {
            Matcher::read(expected).is_ok_and(|all| all.iter().all(|matcher| matcher.holds(actual)))
        }
        Some((Value::Object(wanted), Value::Object(fields))) => {
            for (key, field) in wanted {
                inside(meant_key(key).into(), Some(field), fields.get(meant_key(key)));
            }
            for (key, field) in fields.iter().filter(|(key, _)| !wanted.contains_key(&written_key(key))) {
                inside(key.clone(), None, Some(field));
            }
            true
        }
        Some((Value::Array(wanted), Value::Array(items))) => {
            for index in 0..wanted.len().max(items.len()) {
                inside((index + 1).to_string(), wanted.get(index), items.get(index));
            }
            true
        }
        _ => expected == actual,
    };
    found.extend((!is_met).then(|| Mismatch { place: place.clone(), expected, actual }));
}
