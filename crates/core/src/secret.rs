//! Secrets, and their removal from whatever a server echoes.

mod pattern;

use std::borrow::Cow;
use std::fmt;
use std::sync::Arc;

use secrecy::{ExposeSecret, SecretString};
use serde::Deserialize;
use serde_json::Value;
use ts_rs::TS;

use pattern::Pattern;

pub const REDACTED: &str = "[redacted]";

/// Can be read in, but neither serialised nor printed.
#[derive(Debug, Clone, Deserialize, TS)]
#[serde(from = "String")]
#[ts(type = "string")]
pub struct Secret(SecretString);

impl From<String> for Secret {
    /// A line break around a pasted secret is never part of it.
    fn from(text: String) -> Self {
        Self(text.trim_matches(['\r', '\n']).into())
    }
}

impl Secret {
    pub fn expose(&self) -> &str {
        self.0.expose_secret()
    }
}

impl PartialEq for Secret {
    fn eq(&self, other: &Self) -> bool {
        self.expose() == other.expose()
    }
}

/// Finds secrets raw, in Base64, and under any mix of percent, JSON and HTML escapes.
#[derive(Clone, Default)]
pub struct Redactor {
    /// The longest secret first, in case one holds another.
    patterns: Vec<Arc<Pattern>>,
}

impl fmt::Debug for Redactor {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Redactor").finish_non_exhaustive()
    }
}

impl Redactor {
    pub fn learn(&mut self, secret: &Secret) {
        if !secret.expose().is_empty() && !self.knows(secret) {
            self.insert(Pattern::new(secret).into());
        }
    }

    pub fn merge(&mut self, other: &Self) {
        for pattern in &other.patterns {
            if !self.knows(&pattern.secret) {
                self.insert(pattern.clone());
            }
        }
    }

    pub fn is_empty(&self) -> bool {
        self.patterns.is_empty()
    }

    pub fn knows_all_of(&self, other: &Self) -> bool {
        other.patterns.iter().all(|pattern| self.knows(&pattern.secret))
    }

    fn knows(&self, secret: &Secret) -> bool {
        self.patterns.iter().any(|known| known.secret == *secret)
    }

    fn insert(&mut self, pattern: Arc<Pattern>) {
        let length = |pattern: &Pattern| pattern.secret.expose().len();
        let at = self.patterns.partition_point(|longer| length(longer) >= length(&pattern));
        self.patterns.insert(at, pattern);
    }

    pub fn text<'a>(&self, text: &'a str) -> Cow<'a, str> {
        let mut text = Cow::Borrowed(text);
        for pattern in &self.patterns {
            if let Cow::Owned(redacted) = pattern.redact(&text) {
                text = Cow::Owned(redacted);
            }
        }
        text
    }

    /// Redacts texts, numbers and keys in place, so that the JSON stays JSON. Tells whether it found anything.
    pub fn json(&self, value: &mut Value) -> bool {
        if self.patterns.is_empty() {
            return false;
        }
        let redacted = match value {
            Value::String(text) => self.text(text),
            Value::Number(number) => self.text(number.as_str()),
            Value::Array(items) => return items.iter_mut().fold(false, |found, item| self.json(item) | found),
            Value::Object(fields) => {
                let in_keys = fields.keys().any(|key| matches!(self.text(key), Cow::Owned(_)));
                if in_keys {
                    let all = std::mem::take(fields).into_iter();
                    *fields = all.map(|(key, field)| (self.text(&key).into_owned(), field)).collect();
                }
                return fields.values_mut().fold(in_keys, |found, field| self.json(field) | found);
            }
            Value::Bool(_) | Value::Null => return false,
        };
        let Cow::Owned(redacted) = redacted else { return false };
        *value = redacted.into();
        true
    }
}
