//! Telling a secret by its name or by its shape. In doubt it is one: the user can say otherwise.

use std::ops::Range;
use std::sync::LazyLock;

use regex::Regex;
use serde_json::Value;

use super::{REDACTED, STAND_IN_PREFIX, Secret};
use crate::template::Template;
use crate::{json, names};

const SECRET_WORDS: [&str; 14] = [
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
    "assertion",
    "jeton",
    "contrasena",
];
/// What makes a `key` a secret one.
pub(super) const KEY_KINDS: [&str; 13] = [
    "api",
    "access",
    "secret",
    "private",
    "subscription",
    "auth",
    "app",
    "application",
    "consumer",
    "license",
    "signing",
    "master",
    "service",
];
/// What makes a token or a key a mere bookmark.
const HARMLESS_WORDS: [&str; 9] =
    ["page", "pagination", "next", "prev", "cursor", "continuation", "sync", "idempotency", "partition"];
const HEADER_WORDS: [&str; 9] =
    ["authorization", "authentication", "auth", "cookie", "key", "session", "signature", "wsse", "credentials"];
const QUERY_NAMES: [&str; 7] = ["key", "auth", "sig", "signature", "appid", "hapikey", "authorization"];
/// Last words of names that hold a secret only when the value looks random.
const DOUBTFUL_WORDS: [&str; 10] =
    ["code", "key", "cle", "auth", "sig", "signature", "pass", "authorization", "credential", "credentials"];
/// Headers that sign in, whatever fills them.
const SIGN_IN_HEADERS: [&str; 6] =
    ["authorization", "proxy-authorization", "cookie", "x-api-key", "api-key", "x-auth-token"];
/// How well-known services start their keys.
const PREFIXES: [&str; 22] = [
    "sk_",
    "sk-",
    "rk_",
    "whsec_",
    "AIza",
    "ya29.",
    "AKIA",
    "ghp_",
    "gho_",
    "ghs_",
    "github_pat_",
    "glpat-",
    "xoxb-",
    "xoxp-",
    "xapp-",
    "SG.",
    "shpat_",
    "pat-",
    "ntn_",
    "hf_",
    "cal_live_",
    "eyJ",
];
/// What comes before the secret of a URL that needs no other sign-in, and how many segments lie between.
const WEBHOOKS: [(&str, usize); 3] =
    [("hooks.slack.com/services/", 2), ("discord.com/api/webhooks/", 1), ("/hooks/catch/", 1)];
/// The same, where the secret has to look random too. An action's path comes without its host.
const LIKELY_WEBHOOKS: [(&str, usize); 3] = [("/services/T", 2), ("/api/webhooks/", 1), (".make.com/", 0)];
pub(super) const SHORTEST_RANDOM: usize = 16;
const SHORTEST_RANDOM_COOKIE: usize = 10;

/// `name=value`, `"name": "value"` or `<name>value`.
static NAMED_VALUE: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r#"([A-Za-z_][0-9A-Za-z_.-]*)(?:(=)|" *: *"|>)([^&"'<>;# \t\r\n]+)"#).expect("a valid pattern")
});

/// What a text travels as.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Carrier<'a> {
    Header(&'a str),
    Query(&'a str),
    /// A member of a body, or a value of an environment.
    Field(&'a str),
    /// Of Basic, where many APIs take their key.
    UserName,
    Url,
    Text,
}

/// A secret in a text.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Sighting {
    pub bytes: Range<usize>,
    /// What it is sent under.
    pub name: String,
}

impl Carrier<'_> {
    /// Whether its name alone says that it holds a secret.
    pub fn is_named_as_secret(self) -> bool {
        let (Self::Header(name) | Self::Query(name) | Self::Field(name)) = self else { return false };
        let plain = names::plain_words(name);
        let words: Vec<_> = plain.split('_').collect();
        let is_secret = match (self, &words[..]) {
            (Self::Header(_), [.., last, "id"] | [.., last]) if HEADER_WORDS.contains(last) => true,
            (Self::Header(_), _) => words.iter().any(|word| SECRET_WORDS.contains(word)),
            (Self::Query(_), _) if QUERY_NAMES.iter().any(|known| name.eq_ignore_ascii_case(known)) => true,
            (_, [.., kind, "key"]) => KEY_KINDS.contains(kind),
            (_, [.., "mot", "de", "passe"] | [.., "cle", "api"]) => true,
            (_, [.., last]) => SECRET_WORDS.contains(last),
            (_, []) => false,
        };
        is_secret && !words.iter().any(|word| HARMLESS_WORDS.contains(word))
    }

    /// Whether all of `text` is a secret.
    pub fn is_secret(self, text: &str) -> bool {
        let is_doubtful = || match self {
            Self::Header(name) | Self::Query(name) | Self::Field(name) => {
                let name = names::plain_words(name);
                name.rsplit('_').next().is_some_and(|last| DOUBTFUL_WORDS.contains(&last))
                    && !name.split('_').any(|word| HARMLESS_WORDS.contains(&word))
            }
            Self::UserName => !text.contains('@'),
            Self::Url | Self::Text => false,
        };
        let is_shaped = || has_known_shape(text.trim()) || text.contains("PRIVATE KEY-----");
        (self.is_named_as_secret() || is_shaped() || looks_random(text.trim(), SHORTEST_RANDOM) && is_doubtful())
            && real(text).is_some()
    }

    /// Each secret in `text`, in order.
    pub fn secrets_in(self, text: &str) -> Vec<Sighting> {
        let name = match self {
            Self::Header(name) | Self::Query(name) | Self::Field(name) => name.trim(),
            Self::UserName => "username",
            Self::Url | Self::Text => "key",
        };
        let sighting = |name: &str, part: &str| {
            let start = part.as_ptr().addr() - text.as_ptr().addr();
            Sighting { bytes: start..start + part.len(), name: name.into() }
        };
        if matches!(self, Self::Header(_)) {
            if name.eq_ignore_ascii_case("cookie") && text.contains('=') {
                return secret_cookies(text).map(|(name, value)| sighting(name, value)).collect();
            }
            let (scheme, value) = split_scheme(text);
            if self.is_secret(value) || scheme == "Bearer" && real(value).is_some() {
                return vec![sighting(name, value)];
            }
        } else if self.is_secret(text) {
            return vec![sighting(name, text.trim())];
        }
        let mut all: Vec<_> = named_secrets(text).map(|(name, value)| sighting(name, value)).collect();
        let words = text.split(|c| !is_key_char(c)).filter(|word| has_known_shape(word));
        all.extend(words.chain(in_webhook(text)).map(|word| sighting(name, word)));
        all.sort_by_key(|each| each.bytes.start);
        all.dedup_by(|later, earlier| later.bytes.start < earlier.bytes.end);
        all
    }

    /// `text`, with what `replacement` gives in place of each secret that it gives one for.
    pub fn replace_secrets(self, text: &mut String, mut replacement: impl FnMut(&str, &str) -> Option<String>) {
        let (mut replaced, mut done) = (String::new(), 0);
        for Sighting { bytes, name } in self.secrets_in(text) {
            if let Some(new) = replacement(&name, &text[bytes.clone()]) {
                replaced.extend([&text[done..bytes.start], &new]);
                done = bytes.end;
            }
        }
        text.replace_range(..done, &replaced);
    }
}

/// None for what only stands for a secret, such as `{{token}}`, `<token>` or `YOUR_API_KEY`.
pub fn real(text: &str) -> Option<Secret> {
    let text = text.trim();
    let is_stand_in = text.chars().all(|c| "*.…".contains(c))
        || [REDACTED, "true", "false", "null"].contains(&text)
        || text.starts_with(STAND_IN_PREFIX)
        || Template::new(text).has_holes()
        || [('<', '>'), ('{', '}')].iter().any(|&(open, close)| text.starts_with(open) && text.ends_with(close))
        || ["YOUR_", "YOUR-", "REPLACE_WITH_"]
            .iter()
            .any(|start| text.get(..start.len()).is_some_and(|it| it.eq_ignore_ascii_case(start)));
    (!is_stand_in).then(|| text.to_owned().into())
}

/// Redacts each secret among the texts of `value`, and gives what it removed.
pub fn mask(value: &mut Value) -> Vec<Secret> {
    let mut removed = Vec::new();
    json::visit_named_texts("", value, &mut |name, text| {
        Carrier::Field(name).replace_secrets(text, |_, secret| {
            removed.push(secret.to_owned().into());
            Some(REDACTED.into())
        });
    });
    removed
}

/// The secrets of a header that signs in, even when a variable filled it.
pub(crate) fn in_sign_in_header<'a>(name: &str, value: &'a str) -> Vec<&'a str> {
    match name {
        "cookie" => secret_cookies(value).map(|(_, value)| value).collect(),
        _ => Vec::from_iter(SIGN_IN_HEADERS.contains(&name).then(|| split_scheme(value).1)),
    }
}

/// `Bearer TOKEN`. The scheme is empty when there is none.
fn split_scheme(value: &str) -> (&str, &str) {
    let is_scheme = |word: &str| word.chars().all(|c| c.is_ascii_alphabetic() || c == '-');
    let split = value.trim().split_once(' ').filter(|(first, _)| is_scheme(first));
    split.map_or(("", value.trim()), |(scheme, rest)| (scheme, rest.trim()))
}

/// The others are preferences, such as `region=Europe`.
fn secret_cookies(header: &str) -> impl Iterator<Item = (&str, &str)> {
    let cookies = header.split(';').filter_map(|cookie| cookie.split_once('='));
    cookies.map(|(name, value)| (name.trim(), value.trim())).filter(|(name, value)| {
        let name = name.to_ascii_lowercase();
        let is_named_so = ["sess", "token", "auth", "csrf", "xsrf"].iter().any(|part| name.contains(part));
        (is_named_so || name.ends_with("sid") || looks_random(value, SHORTEST_RANDOM_COOKIE)) && real(value).is_some()
    })
}

fn named_secrets(text: &str) -> impl Iterator<Item = (&str, &str)> {
    // Most texts have none of these signs, and a command that meets none is spared compiling the pattern.
    let pairs = text.contains(['=', '"', '>']).then(|| NAMED_VALUE.captures_iter(text)).into_iter().flatten();
    pairs.filter_map(|pair| {
        let (name, value) = (pair.get(1)?.as_str(), pair.get(3)?.as_str());
        let carrier = if pair.get(2).is_some() { Carrier::Query(name) } else { Carrier::Field(name) };
        carrier.is_secret(value).then_some((name, value))
    })
}

fn in_webhook(url: &str) -> Option<&str> {
    let segments = |path| str::split(path, ['/', '?', '#']);
    let is_bot = |token: &&str| token.split_once(':').is_some_and(|(id, _)| id.parse::<u64>().is_ok());
    let of_bot = url.split('/').skip(1).filter_map(|it| segments(it).next()?.strip_prefix("bot")).find(is_bot);
    let after = |(start, skipped): &(&str, usize)| segments(url.split_once(start)?.1).nth(*skipped);
    let likely = || LIKELY_WEBHOOKS.iter().filter_map(after).find(|last| looks_random(last, SHORTEST_RANDOM));
    of_bot.or_else(|| WEBHOOKS.iter().find_map(after)).or_else(likely).filter(|secret| real(secret).is_some())
}

fn is_key_char(c: char) -> bool {
    c.is_ascii_alphanumeric() || "_-.".contains(c)
}

pub(super) fn has_known_shape(word: &str) -> bool {
    if word.len() <= SHORTEST_RANDOM {
        return false;
    }
    let rest = PREFIXES.iter().find_map(|prefix| word.strip_prefix(prefix));
    // A JSON Web Token has three parts. One part alone is more often a cursor.
    rest.is_some_and(|rest| rest.chars().all(is_key_char) && looks_random(rest, SHORTEST_RANDOM))
        && (!word.starts_with("eyJ") || word.matches('.').count() == 2)
}

/// One word that mixes letters with digits, or that has no pattern in its case.
fn looks_random(text: &str, shortest: usize) -> bool {
    let count = |is_counted: fn(&u8) -> bool| text.bytes().filter(is_counted).count();
    let (digits, upper, lower) =
        (count(u8::is_ascii_digit), count(u8::is_ascii_uppercase), count(u8::is_ascii_lowercase));
    text.len() >= shortest
        && text.bytes().all(|byte| byte.is_ascii_graphic())
        && (digits > 0 && upper + lower > 0 || upper.min(lower) * 4 >= text.len())
}
