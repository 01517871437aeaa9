//! Where hidden values stand in a text, a field or a URL.

use std::ops::Range;
use std::sync::LazyLock;

use percent_encoding::percent_decode_str;
use regex::Regex;
use serde::de::IgnoredAny;

use super::escapes::Unescaped;
use super::values::SHORTEST_ANYWHERE;
use super::{HIDDEN, HiddenValues, bare};
use crate::wire::url;

/// JSON in a string of JSON that is quoted in a URL.
const MOST_LAYERS: usize = 3;

/// `"key":`, `key=` or `<key>`.
static KEY: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r#"([\w-]+)(?:("\s*:)|'?\s*[:=]|>)\s*"#).expect("a valid pattern"));

#[derive(Debug, Clone)]
pub(super) struct Hit {
    pub range: Range<usize>,
    pub cause: Cause,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum Cause {
    /// The value of this variable.
    Value(String),
    /// It stands under this key, which a hidden row looked for somewhere else.
    Key(String),
    /// Its key is spelt like that of this variable's hidden row, whose path found nothing.
    Renamed { variable: String, path: String },
}

#[derive(Clone, Copy)]
pub(super) struct Finder<'a> {
    values: &'a HiddenValues,
    /// Bare.
    pub missed_keys: &'a [String],
}

impl<'a> Finder<'a> {
    pub fn new(values: &'a HiddenValues) -> Self {
        Self { values, missed_keys: &[] }
    }

    pub fn has_nothing_to_find(self) -> bool {
        self.values.is_empty() && self.missed_keys.is_empty()
    }

    /// A text or a number that stands under `key`.
    pub fn in_field(self, key: &str, text: &str) -> Vec<Hit> {
        self.under_key(key, text).map_or_else(|| self.in_text(text), |cause| vec![Hit { range: 0..text.len(), cause }])
    }

    pub fn in_text(self, text: &str) -> Vec<Hit> {
        self.in_layers(text, MOST_LAYERS)
    }

    /// Past its origin, where a value needs no key.
    pub fn in_url(self, address: &str) -> Vec<Hit> {
        let rest = url::after_origin(address);
        let (mut hits, mut start) = (self.in_text(rest), 0);
        for part in rest.split(['/', '?', '&', '=', ',', ';', ' ', '"', '\'']) {
            let decoded = percent_decode_str(part).decode_utf8_lossy();
            let words = decoded.split(|c: char| !c.is_alphanumeric());
            let mut candidates = [&*decoded].into_iter().chain(words).filter(|text| !self.model_sent(text, None));
            if let Some(known) = candidates.find_map(|text| self.values.keyed.get(text))
                && !self.model_sent(&decoded, None)
            {
                hits.push(Hit { range: start..start + part.len(), cause: Cause::Value(known.variable.clone()) });
            }
            start += part.len() + 1;
        }
        let origin = address.len() - rest.len();
        hits.into_iter().map(|hit| Hit { range: origin + hit.range.start..origin + hit.range.end, ..hit }).collect()
    }

    fn in_layers(self, text: &str, layers: usize) -> Vec<Hit> {
        let found = self.values.anywhere.needles().find(text).into_iter().filter_map(|(range, index)| {
            let (value, variable) = self.values.anywhere.values.get_index(index)?;
            (!self.model_sent(value, None)).then(|| Hit { range, cause: Cause::Value(variable.clone()) })
        });
        let mut hits: Vec<_> = found.collect();
        if (!self.values.keyed.is_empty() || !self.missed_keys.is_empty()) && text.contains([':', '=', '>']) {
            self.in_pairs(text, &mut hits);
        }
        if let Some(inner) = Unescaped::new(text).filter(|_| layers > 0) {
            let found = self.in_layers(&inner.text, layers - 1);
            hits.extend(found.into_iter().map(|hit| Hit { range: inner.source_of(&hit.range), ..hit }));
        }
        hits
    }

    /// Keys and values that are written inside a text.
    fn in_pairs(self, text: &str, hits: &mut Vec<Hit>) {
        let mut masked_to = 0;
        for pair in KEY.captures_iter(text) {
            let (key, start, is_json) = (&pair[1], pair.get_match().end(), pair.get(2).is_some());
            let range = scalar_at(text, start);
            if let Some(cause) = self.under_key(key, &text[range.clone()]) {
                hits.push(Hit { range, cause });
            } else if is_json && start >= masked_to && self.missed_keys.contains(&bare(key)) {
                let range = container_at(text, start).unwrap_or(range);
                if !matches!(&text[range.clone()], "" | "null" | "true" | "false") {
                    masked_to = range.end;
                    hits.push(Hit { range, cause: Cause::Key(key.into()) });
                }
            }
        }
    }

    fn under_key(self, key: &str, text: &str) -> Option<Cause> {
        let (known, key) = (self.values.keyed.get(text.trim())?, bare(key));
        // A short argument is only known to be this value when it has its key too.
        let is_short = text.trim().chars().nth(SHORTEST_ANYWHERE - 1).is_none();
        let is_echo = known.keys.contains(&key) && !self.model_sent(text, is_short.then_some(&known.keys));
        is_echo.then(|| Cause::Value(known.variable.clone()))
    }

    fn model_sent(self, text: &str, under: Option<&Vec<String>>) -> bool {
        let text = bare(text);
        let is_it = |(key, value): &(String, String)| *value == text && under.is_none_or(|keys| keys.contains(key));
        !text.is_empty() && self.values.from_model.iter().any(|argument| is_it(argument))
    }
}

/// A quoted text without its quotes, or else a word.
fn scalar_at(text: &str, start: usize) -> Range<usize> {
    static SCALAR: LazyLock<Regex> = LazyLock::new(|| {
        let pattern = r#"^(?:"((?:[^"\\]|\\.)*)|'([^']*)|([^\s,;&<>"'\\:=(){}\[\]]*[^\s,;&<>"'\\:=(){}\[\].!?]))"#;
        Regex::new(pattern).expect("a valid pattern")
    });
    let found = SCALAR.captures(&text[start..]).and_then(|found| found.iter().skip(1).flatten().next());
    found.map_or(start..start, |found| start + found.start()..start + found.end())
}

/// To the end of the text when it is never closed, as in a message that was cut.
fn container_at(text: &str, start: usize) -> Option<Range<usize>> {
    let rest = Some(&text[start..]).filter(|rest| rest.starts_with(['{', '[']))?;
    let mut values = serde_json::Deserializer::from_str(rest).into_iter::<IgnoredAny>();
    Some(start..if values.next()?.is_ok() { start + values.byte_offset() } else { text.len() })
}

pub(super) fn masked(text: &str, hits: &[Hit]) -> String {
    let mut ranges: Vec<_> = hits.iter().map(|hit| &hit.range).collect();
    ranges.sort_by_key(|range| range.start);
    let (mut masked, mut done) = (String::new(), 0);
    for (index, range) in ranges.into_iter().enumerate() {
        if index == 0 || range.start > done {
            masked.extend([&text[done..range.start], HIDDEN]);
        }
        done = done.max(range.end);
    }
    masked + &text[done..]
}
