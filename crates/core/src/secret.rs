//! Secrets, and their removal from whatever a server echoes.

use std::borrow::Cow;
use std::fmt::{self, Write};

use base64::prelude::{BASE64_STANDARD_NO_PAD, Engine};
use regex::{Regex, RegexBuilder};
use secrecy::{ExposeSecret, SecretString};
use serde::Deserialize;
use serde_json::Value;
use ts_rs::TS;

pub const REDACTED: &str = "[redacted]";

/// A shorter secret is only looked for as a whole word: some APIs take `x` for a password.
const SHORTEST_INSIDE_WORDS: usize = 6;

/// A longer one is only looked for in its usual forms, since the pattern for all of them gets slow.
const LONGEST_WITH_ANY_ESCAPES: usize = 4096;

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
    patterns: Vec<(usize, Regex)>,
}

impl fmt::Debug for Redactor {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Redactor").finish_non_exhaustive()
    }
}

impl Redactor {
    pub fn learn(&mut self, secret: &Secret) {
        let secret = secret.expose();
        if secret.is_empty() {
            return;
        }
        let pattern = if secret.len() < SHORTEST_INSIDE_WORDS {
            format!(r"(?-u:\b{{start-half}}){}(?-u:\b{{end-half}})", spellings(secret))
        } else if secret.len() > LONGEST_WITH_ANY_ESCAPES {
            let forms = [secret.into(), crate::request::encode(secret), secret.replace('/', r"\/")];
            forms.into_iter().chain(in_base64(secret)).map(|form| regex::escape(&form)).collect::<Vec<_>>().join("|")
        } else {
            in_base64(secret).chain([secret.into()]).map(|form| spellings(&form)).collect::<Vec<_>>().join("|")
        };
        let pattern = RegexBuilder::new(&pattern).size_limit(usize::MAX).build().expect("every sign is escaped");
        self.insert(secret.len(), pattern);
    }

    pub fn merge(&mut self, other: &Self) {
        for (length, pattern) in &other.patterns {
            self.insert(*length, pattern.clone());
        }
    }

    fn insert(&mut self, length: usize, pattern: Regex) {
        if !self.patterns.iter().any(|(_, known)| known.as_str() == pattern.as_str()) {
            let at = self.patterns.partition_point(|(longer, _)| *longer >= length);
            self.patterns.insert(at, (length, pattern));
        }
    }

    pub fn text<'a>(&self, text: &'a str) -> Cow<'a, str> {
        let mut text = Cow::Borrowed(text);
        for (_, pattern) in &self.patterns {
            if let Cow::Owned(redacted) = pattern.replace_all(&text, REDACTED) {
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

/// Its Base64 alone, then the part that stays the same inside any longer text, at each of the three alignments.
fn in_base64(secret: &str) -> impl Iterator<Item = String> {
    let inside = (0..3).map(move |offset| {
        let encoded = BASE64_STANDARD_NO_PAD.encode(" ".repeat(offset) + secret);
        encoded[(offset * 8).div_ceil(6)..(offset + secret.len()) * 8 / 6].to_owned()
    });
    std::iter::once(BASE64_STANDARD_NO_PAD.encode(secret)).chain(inside)
}

/// A pattern in which each sign of `secret` may be escaped or not. Nobody escapes letters and digits.
fn spellings(secret: &str) -> String {
    let mut pattern = String::new();
    for c in secret.chars() {
        if c.is_ascii_alphanumeric() {
            pattern.push(c);
            continue;
        }
        let (mut percent, mut json) = (String::new(), String::new());
        for byte in c.to_string().bytes() {
            let _ = write!(percent, "%(?:25)?{byte:02x}");
        }
        for unit in c.encode_utf16(&mut [0; 2]) {
            let _ = write!(json, r"\\+u{unit:04x}");
        }
        let other = match c {
            ' ' => r"|\+|%2b",
            // With the signs that stand for them in Base64 for URLs.
            '+' => "| |&plus;|-",
            '/' => "|&sol;|_",
            '=' => "|&equals;",
            '&' => "|&amp;",
            '<' => "|&lt;",
            '>' => "|&gt;",
            '"' => "|&quot;",
            '\'' => "|&apos;",
            _ => "",
        };
        let (code, literal) = (u32::from(c), regex::escape(&c.to_string()));
        let _ = write!(pattern, r"(?:(?i-u:{percent}|{json}|&#0*{code};|&#x0*{code:x};{other})|\\*{literal})");
    }
    pattern
}
