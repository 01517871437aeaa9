//! Telling a secret by its name.

use serde_json::Value;
use toolbooth_core::names;
use toolbooth_core::secret::{REDACTED, Secret};
use toolbooth_core::template::Template;

const SECRET_WORDS: [&str; 11] = [
    "token",
    "secret",
    "password",
    "passwd",
    "pwd",
    "passphrase",
    "apikey",
    "apitoken",
    "accesstoken",
    "authtoken",
    "jwt",
];
/// What makes a `key` a secret one.
const KEY_KINDS: [&str; 10] =
    ["api", "access", "secret", "private", "subscription", "auth", "app", "application", "consumer", "license"];
/// What makes a token or a key a mere bookmark.
const HARMLESS_WORDS: [&str; 9] =
    ["page", "pagination", "next", "prev", "cursor", "continuation", "sync", "idempotency", "partition"];
const HEADER_WORDS: [&str; 9] =
    ["authorization", "authentication", "auth", "cookie", "key", "session", "signature", "wsse", "credentials"];
const QUERY_NAMES: [&str; 7] = ["key", "auth", "sig", "signature", "appid", "hapikey", "authorization"];

pub fn is_secret_field(name: &str) -> bool {
    let name = names::snake_case(name);
    let words: Vec<_> = name.split('_').collect();
    let is_named_so = match words[..] {
        [.., kind, "key"] => KEY_KINDS.contains(&kind),
        [.., last] => SECRET_WORDS.contains(&last),
        [] => false,
    };
    is_named_so && !words.iter().any(|word| HARMLESS_WORDS.contains(word))
}

pub fn is_secret_header(name: &str) -> bool {
    let name = names::snake_case(name);
    let has = |words: &[&str]| name.split('_').any(|word| words.contains(&word));
    let ends_so = name.trim_end_matches("_id").rsplit('_').next().is_some_and(|last| HEADER_WORDS.contains(&last));
    (has(&SECRET_WORDS) || ends_so) && !has(&HARMLESS_WORDS)
}

pub fn is_secret_query(name: &str) -> bool {
    is_secret_field(name) || QUERY_NAMES.iter().any(|known| name.eq_ignore_ascii_case(known))
}

/// None for what only stands for a secret, such as `{{token}}`, `<token>` or `YOUR_API_KEY`.
pub fn real(text: &str) -> Option<Secret> {
    let text = text.trim();
    let is_stand_in = text.chars().all(|c| "*.…".contains(c))
        || text == REDACTED
        || Template::new(text).holes().next().is_some()
        || [('<', '>'), ('{', '}')].iter().any(|&(open, close)| text.starts_with(open) && text.ends_with(close))
        || ["YOUR_", "YOUR-"].iter().any(|start| text.to_ascii_uppercase().starts_with(start));
    (!is_stand_in).then(|| text.to_owned().into())
}

/// Redacts each text that is filed under a secret's name, and gives what it removed.
pub fn mask(value: &mut Value) -> Vec<Secret> {
    let mask_member = |(name, member): (&String, &mut Value)| match member {
        Value::String(text) if is_secret_field(name) => {
            real(text).into_iter().inspect(|_| REDACTED.clone_into(text)).collect()
        }
        other => mask(other),
    };
    match value {
        Value::Object(members) => members.iter_mut().flat_map(mask_member).collect(),
        Value::Array(items) => items.iter_mut().flat_map(mask).collect(),
        _ => Vec::new(),
    }
}
