//! Secrets: telling one, and removing it from whatever a server echoes.

mod in_answers;
mod pattern;
mod recognise;

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::fmt;
use std::sync::Arc;

use secrecy::{ExposeSecret, SecretString};
use serde::Deserialize;
use serde_json::Value;
use ts_rs::TS;

pub use in_answers::in_answer;
pub(crate) use in_answers::sign_ins_among;
pub(crate) use recognise::in_sign_in_header;
pub use recognise::{Carrier, Sighting, mask, real};

use pattern::Pattern;

pub const REDACTED: &str = "[redacted]";
/// Starts what a saved response has in place of a secret. The rest tells one from another.
pub(crate) const STAND_IN_PREFIX: &str = "redacted-";
/// What a draft has in place of a typed secret. No request is sent with it.
pub const NOT_KEPT: &str = "redacted-from-the-draft";

/// A shorter password may well be a word or a number of the answer too.
const SHORTEST_UNMISTAKABLE: usize = 8;

/// By the id of their credential.
pub type Secrets = BTreeMap<String, Secret>;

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

    /// Without the blanks that copying takes along. A passphrase keeps them, since its vault was made with them.
    pub fn trimmed(&self) -> Self {
        Self(self.expose().trim_matches(|c: char| c.is_whitespace() || matches!(c, '\u{200b}' | '\u{feff}')).into())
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
    /// Only looked for under the name of a secret.
    short_passwords: Vec<Secret>,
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

    /// For what a person chose, and that may be `1234`.
    pub fn learn_password(&mut self, password: &Secret) {
        if password.expose().len() >= SHORTEST_UNMISTAKABLE {
            self.learn(password);
        } else if !self.short_passwords.contains(password) {
            self.short_passwords.push(password.clone());
        }
    }

    /// Those that an API hands out in `root`.
    pub fn learn_sign_ins_among(&mut self, root: &Value) {
        sign_ins_among(root, |_| true).for_each(|(_, secret)| self.learn_password(&secret.to_owned().into()));
    }

    pub fn merge(&mut self, other: &Self) {
        other.short_passwords.iter().for_each(|password| self.learn_password(password));
        for pattern in &other.patterns {
            if !self.knows(&pattern.secret) {
                self.insert(pattern.clone());
            }
        }
    }

    pub fn is_empty(&self) -> bool {
        self.patterns.is_empty() && self.short_passwords.is_empty()
    }

    pub fn knows_all_of(&self, other: &Self) -> bool {
        other.patterns.iter().all(|pattern| self.knows(&pattern.secret))
            && other.short_passwords.iter().all(|password| self.short_passwords.contains(password))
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
        self.carried(Carrier::Text, text)
    }

    fn carried<'a>(&self, carrier: Carrier<'_>, text: &'a str) -> Cow<'a, str> {
        let mut text = Cow::Borrowed(text);
        if self.short_passwords.iter().any(|password| text.contains(password.expose())) {
            let is_known = |found: &str| self.short_passwords.iter().any(|password| password.expose() == found);
            let mut redacted = text.to_string();
            carrier.replace_secrets(&mut redacted, |_, found| is_known(found).then(|| REDACTED.into()));
            if redacted != text {
                text = redacted.into();
            }
        }
        for pattern in &self.patterns {
            if let Cow::Owned(redacted) = pattern.redact(&text) {
                text = Cow::Owned(redacted);
            }
        }
        text
    }

    /// False when no text, number or key of this JSON can hold a secret, which spares a walk through them all.
    pub(crate) fn may_find_in(&self, json: &str) -> bool {
        !self.short_passwords.is_empty() || json.contains(r"\u") || self.patterns.iter().any(|it| it.has_clue_in(json))
    }

    /// Redacts texts, numbers and keys in place, so that the JSON stays JSON. Tells whether it found anything.
    pub fn json(&self, value: &mut Value) -> bool {
        !self.is_empty() && self.member("", value)
    }

    fn member(&self, name: &str, value: &mut Value) -> bool {
        let redacted = match value {
            Value::String(text) => self.carried(Carrier::Field(name), text),
            Value::Number(number) => self.carried(Carrier::Field(name), number.as_str()),
            Value::Array(items) => return items.iter_mut().fold(false, |found, item| self.member(name, item) | found),
            Value::Object(fields) => {
                let in_keys = fields.keys().any(|key| matches!(self.text(key), Cow::Owned(_)));
                if in_keys {
                    let all = std::mem::take(fields).into_iter();
                    *fields = all.map(|(key, field)| (self.text(&key).into_owned(), field)).collect();
                }
                return fields.iter_mut().fold(in_keys, |found, (key, field)| self.member(key, field) | found);
            }
            Value::Bool(_) | Value::Null => return false,
        };
        let Cow::Owned(redacted) = redacted else { return false };
        *value = redacted.into();
        true
    }
}
