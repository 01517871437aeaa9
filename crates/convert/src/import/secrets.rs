//! Telling a secret by its name, and keeping it out of the tools.

use aho_corasick::{AhoCorasick, MatchKind};
use base64::prelude::{BASE64_STANDARD_NO_PAD, Engine};
use indexmap::IndexSet;
use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};
use serde_json::Value;
use toolbooth_core::project::{Action, Function, Pair, SavedResponse};
use toolbooth_core::secret::{REDACTED, Secret};
use toolbooth_core::{Message, Result, json, names, template};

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
/// Looked for in other texts, a shorter secret or one of these would be found in ordinary words.
const SHORTEST_SOUGHT: usize = 6;
const COMMON_WORDS: [&str; 5] = ["password", "secret", "string", "example", "bearer"];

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
        || template::holes(text).next().is_some()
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

/// Removes a source's secrets from wherever else it repeats them, in one pass however many there are.
pub struct Scrubber(AhoCorasick);

impl Scrubber {
    pub fn new<'a>(secrets: impl IntoIterator<Item = &'a Secret>) -> Result<Self> {
        let parts = secrets.into_iter().flat_map(|secret| parts(secret.expose()));
        let sought = parts.filter(|part| part.len() >= SHORTEST_SOUGHT && !COMMON_WORDS.contains(part));
        let patterns = sought.collect::<IndexSet<_>>().into_iter().flat_map(spellings).collect::<IndexSet<_>>();
        let finder = AhoCorasick::builder().match_kind(MatchKind::LeftmostLongest).build(patterns);
        finder.map(Self).map_err(Message::unexpected)
    }

    pub fn text(&self, text: &mut String) {
        if self.0.patterns_len() > 0 && self.0.is_match(text.as_str()) {
            let mut clean = String::new();
            self.0.replace_all_with(text, &mut clean, |_, _, clean| {
                clean.push_str(REDACTED);
                true
            });
            *text = clean;
        }
    }

    pub fn action(&self, action: &mut Action) {
        for text in [&mut action.name, &mut action.description, &mut action.path] {
            self.text(text);
        }
        for param in &mut action.dynamic_params {
            self.text(&mut param.description);
            param.schema.values_mut().for_each(|value| self.json(value));
        }
        action.fixed_params.iter_mut().for_each(|fixed| self.json(&mut fixed.value));
        self.headers(&mut action.headers);
        self.responses(&mut action.saved_responses);
    }

    pub fn function(&self, function: &mut Function) {
        self.text(&mut function.description);
        self.text(&mut function.endpoint_url);
        function.parameters.iter_mut().for_each(|schema| self.json(schema));
        self.headers(&mut function.headers);
        self.responses(&mut function.saved_responses);
    }

    pub fn headers(&self, headers: &mut [Pair]) {
        for header in headers {
            self.text(&mut header.value);
        }
    }

    fn responses(&self, responses: &mut [SavedResponse]) {
        for response in responses {
            self.text(&mut response.body);
        }
    }

    fn json(&self, value: &mut Value) {
        json::visit_texts(value, &mut |text| self.text(text));
    }
}

/// The whole, and what follows a scheme's name or the name of each cookie that is long enough to be a session.
fn parts(secret: &str) -> impl Iterator<Item = &str> {
    let cookies = secret.split(';').filter_map(|cookie| Some(cookie.split_once('=')?.1));
    [secret].into_iter().chain(secret.rsplit(' ').next()).chain(cookies.filter(|value| value.len() >= 10))
}

fn spellings(secret: &str) -> [String; 6] {
    let quoted = json::compact(&secret);
    let in_json = &quoted[1..quoted.len() - 1];
    [
        secret.into(),
        in_json.into(),
        in_json.replace('/', r"\/"),
        url::form_urlencoded::byte_serialize(secret.as_bytes()).collect(),
        utf8_percent_encode(secret, NON_ALPHANUMERIC).to_string(),
        BASE64_STANDARD_NO_PAD.encode(secret),
    ]
}
