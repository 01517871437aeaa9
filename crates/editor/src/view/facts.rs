//! JSON in plain words, for people who do not read it.

use serde::Serialize;
use serde_json::Value;
use toolbooth_core::json;
use ts_rs::TS;

use super::preview;

const MOST_FACTS: usize = 20;
const MOST_LINES: usize = 12;

#[derive(Debug, Clone, Serialize, TS)]
pub struct Fact {
    /// Empty for a value that has no name.
    pub label: String,
    /// One for a value, and one for each item of a list.
    pub lines: Vec<String>,
}

impl Fact {
    pub fn all(value: &Value) -> Vec<Self> {
        match value {
            Value::Object(fields) => fields.iter().take(MOST_FACTS).map(|(key, field)| Self::new(key, field)).collect(),
            other => vec![Self::new("", other)],
        }
    }

    pub(super) fn new(key: &str, value: &Value) -> Self {
        let items = value.as_array().map_or(std::slice::from_ref(value), Vec::as_slice);
        let lines = items.iter().take(MOST_LINES).map(|item| preview(&words(item)));
        Self { label: label(key), lines: lines.chain((items.len() > MOST_LINES).then(|| "…".into())).collect() }
    }
}

fn label(key: &str) -> String {
    preview(&key.replace('_', " "))
}

pub fn words(value: &Value) -> String {
    let inner = |value: &Value| if json::is_container(value) { format!("({})", words(value)) } else { words(value) };
    let parts: Vec<_> = match value {
        Value::Object(fields) => {
            fields.iter().take(MOST_FACTS).map(|(key, field)| format!("{}: {}", label(key), inner(field))).collect()
        }
        Value::Array(items) => items.iter().take(MOST_LINES).map(inner).collect(),
        scalar => return preview(&json::text(scalar)),
    };
    parts.join(", ")
}
