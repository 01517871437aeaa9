//! Every way in which one secret may be written.

use std::borrow::Cow;
use std::fmt::Write;
use std::sync::OnceLock;

use base64::prelude::{BASE64_STANDARD_NO_PAD, Engine};
use regex::{Regex, RegexBuilder};

use super::{REDACTED, Secret};

/// A shorter secret is only looked for as a whole word: some APIs take `x` for a password.
const SHORTEST_INSIDE_WORDS: usize = 6;

/// A longer one is only looked for in its usual forms, since the pattern for all of them gets slow.
const LONGEST_WITH_ANY_ESCAPES: usize = 4096;

/// Enough for a clue to be rare, and a longer one is slower to look for.
const LONGEST_CLUE: usize = 16;

pub(super) struct Pattern {
    pub secret: Secret,
    /// Letters and digits in a row, from each form. They are never escaped, so whatever matches holds one of these.
    clues: Vec<String>,
    /// Compiled once a clue is found: that takes longer than a local call, and few servers echo a secret.
    regex: OnceLock<Regex>,
}

impl Pattern {
    pub fn new(secret: &Secret) -> Self {
        let text = secret.expose();
        let mut clues = vec![clue(text)];
        if text.len() >= SHORTEST_INSIDE_WORDS {
            clues.extend(in_base64(text).map(|form| clue(&form)));
        }
        Self { secret: secret.clone(), clues, regex: OnceLock::new() }
    }

    pub fn has_clue_in(&self, text: &str) -> bool {
        self.clues.iter().any(|clue| text.contains(clue))
    }

    pub fn redact<'a>(&self, text: &'a str) -> Cow<'a, str> {
        if self.has_clue_in(text) {
            self.regex.get_or_init(|| compile(self.secret.expose())).replace_all(text, REDACTED)
        } else {
            text.into()
        }
    }
}

/// Empty, and so found everywhere, for a form that has only signs.
fn clue(form: &str) -> String {
    let longest = form.as_bytes().split(|byte| !byte.is_ascii_alphanumeric()).max_by_key(|run| run.len());
    longest.unwrap_or_default().iter().take(LONGEST_CLUE).copied().map(char::from).collect()
}

fn compile(secret: &str) -> Regex {
    let pattern = if secret.len() < SHORTEST_INSIDE_WORDS {
        format!(r"(?-u:\b{{start-half}}){}(?-u:\b{{end-half}})", spellings(secret))
    } else if secret.len() > LONGEST_WITH_ANY_ESCAPES {
        let forms = [secret.into(), crate::wire::encode(secret), secret.replace('/', r"\/")];
        forms.into_iter().chain(in_base64(secret)).map(|form| regex::escape(&form)).collect::<Vec<_>>().join("|")
    } else {
        in_base64(secret).chain([secret.into()]).map(|form| spellings(&form)).collect::<Vec<_>>().join("|")
    };
    RegexBuilder::new(&pattern).size_limit(usize::MAX).build().expect("every sign is escaped")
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
