//! What a scenario may write in place of an expected value, such as `{"$type": "string"}`.

use regex::Regex;
use serde_json::{Map, Number, Value};

use crate::{Message, Result, json, path};

const TYPES: [&str; 7] = ["string", "number", "integer", "boolean", "array", "object", "null"];

#[derive(Debug, Clone)]
pub enum Matcher<'a> {
    /// A JSON Schema type.
    Type(&'a str),
    Matches(Regex),
    Contains(&'a str),
    AtLeast(&'a Number),
}

impl<'a> Matcher<'a> {
    /// The matchers that `expected` stands for, all of which must hold. Empty when it is a plain value.
    pub fn read(expected: &'a Value) -> Result<Vec<Self>> {
        match expected {
            Value::Object(fields) if fields.keys().any(|key| is_matcher_key(key)) => {
                fields.iter().map(|(key, operand)| Self::new(key, operand)).collect()
            }
            _ => Ok(Vec::new()),
        }
    }

    fn new(key: &str, operand: &'a Value) -> Result<Self> {
        // Every text holds the empty one, so such a check could never fail.
        let text = operand.as_str().filter(|text| !text.is_empty());
        let matcher = match key {
            "$type" => text.filter(|name| TYPES.contains(name)).map(Self::Type),
            "$matches" => text.and_then(|pattern| Regex::new(pattern).ok()).map(Self::Matches),
            "$contains" => text.map(Self::Contains),
            "$atLeast" => operand.as_number().map(Self::AtLeast),
            _ => return Err(Message::UnknownMatcher { key: key.into() }),
        };
        matcher.ok_or_else(|| Message::InvalidMatcher { key: key.into(), value: operand.to_string() })
    }

    pub fn holds(&self, actual: &Value) -> bool {
        match self {
            Self::Type("integer") => actual.as_f64().is_some_and(|number| number.fract() == 0.0),
            Self::Type(name) => *name == json::type_name(actual),
            Self::Matches(pattern) => !actual.is_null() && pattern.is_match(&json::text(actual)),
            Self::Contains(text) => !actual.is_null() && json::text(actual).contains(text),
            Self::AtLeast(least) => {
                let number = json::text(actual).trim().parse::<Number>();
                number.is_ok_and(|number| path::order_numbers(number.as_str(), least.as_str()).is_ge())
            }
        }
    }
}

/// An API's own `$ref` is expected as `$$ref`.
fn is_matcher_key(key: &str) -> bool {
    key.starts_with('$') && !key.starts_with("$$")
}

/// The key of an answer that a key of an expectation stands for.
pub fn meant_key(key: &str) -> &str {
    key.strip_prefix('$').unwrap_or(key)
}

/// The key of an expectation that stands for a key of an answer.
pub fn written_key(key: &str) -> String {
    if key.starts_with('$') { format!("${key}") } else { key.into() }
}

/// The expectation that only `value` meets.
pub fn exactly(value: &Value) -> Value {
    rekeyed(value, &written_key, &|_| false)
}

/// The first fault of the matchers in `expected`, at any depth.
pub(super) fn fault(expected: &Value) -> Option<Message> {
    match Matcher::read(expected) {
        Ok(matchers) if matchers.is_empty() => json::children(expected).find_map(fault),
        read => read.err(),
    }
}

/// Format 1 has no matchers, and its `$` keys are an API's own. One that was typed into such a file is still read.
pub(super) fn from_format_1(expected: &Value) -> Value {
    rekeyed(expected, &written_key, &|node| Matcher::read(node).is_ok_and(|matchers| !matchers.is_empty()))
}

/// None when format 1 cannot say it.
pub(super) fn to_format_1(expected: &Value) -> Option<Value> {
    let plain = rekeyed(expected, &|key| meant_key(key).into(), &|_| false);
    (exactly(&plain) == *expected && from_format_1(&plain) == *expected).then_some(plain)
}

fn rekeyed(value: &Value, rekey: &dyn Fn(&str) -> String, is_kept: &dyn Fn(&Value) -> bool) -> Value {
    match value {
        _ if is_kept(value) => value.clone(),
        Value::Array(items) => items.iter().map(|item| rekeyed(item, rekey, is_kept)).collect(),
        Value::Object(fields) => {
            fields.iter().map(|(key, field)| (rekey(key), rekeyed(field, rekey, is_kept))).collect::<Map<_, _>>().into()
        }
        scalar => scalar.clone(),
    }
}
