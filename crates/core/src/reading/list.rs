//! A list in one phrase: "four, frigo et 3 autres".

use std::sync::LazyLock;

use regex::Regex;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{Reader, Reading};
use crate::json;
use crate::project::Language;

/// No more are read out, so no more are kept for it.
pub(super) const MOST_ITEMS: usize = 20;

/// The start of a list, and its length.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Items {
    /// A JSON array, which is only read when a sentence says the list.
    first: String,
    pub(super) count: usize,
}

/// What is said of an item: `{label}` is one of its fields, `{}` all of it, and `{label | time}` has a reading.
#[derive(Debug, Clone)]
pub struct Pattern {
    pub(super) text: String,
    /// Each after the words before it.
    fields: Vec<(String, String, Option<Reading>)>,
    end: String,
}

impl Items {
    pub fn new(count: usize, items: impl Iterator<Item = impl Serialize>) -> Self {
        Self { first: json::compact(&items.take(MOST_ITEMS).collect::<Vec<_>>()), count }
    }
}

impl Pattern {
    pub(super) fn new(text: &str) -> Option<Self> {
        static FIELD: LazyLock<Regex> =
            LazyLock::new(|| Regex::new(r"([^{}]*)\{([^{}|]*)(?:\|([^{}]*))?\}").expect("a valid pattern"));
        let (mut fields, mut done) = (Vec::new(), 0);
        for found in FIELD.captures_iter(text) {
            let reading = found.get(3).map(|reading| reading.as_str().parse()).transpose().ok()?;
            fields.push((found[1].into(), found[2].trim().into(), reading));
            done = found.get(0)?.end();
        }
        (!fields.is_empty()).then(|| Self { text: text.into(), fields, end: text[done..].into() })
    }

    /// None when no item has one of its fields, which is then mistyped.
    pub(super) fn read(&self, items: &Items, most: usize, reader: Reader<'_>) -> Option<String> {
        let first: Vec<Value> = json::parse(&items.first).ok()?;
        let is_known = |label: &str| first.is_empty() || first.iter().any(|it| field(it, label).is_some());
        if !self.fields.iter().all(|(_, label, _)| is_known(label)) {
            return None;
        }
        let mut said: Vec<_> = first.iter().take(most).map(|it| self.of_item(it, reader)).collect::<Option<_>>()?;
        let language = reader.settings.language;
        match items.count - said.len() {
            0 => {}
            1 => said.push(language.pick(["1 more", "1 autre", "1 más"]).into()),
            left => said.push(format!("{left} {}", language.pick(["more", "autres", "más"]))),
        }
        Some(match said.split_last() {
            Some((last, others @ [_, ..])) => format!("{} {} {last}", others.join(", "), and(language, last)),
            _ => said.concat(),
        })
    }

    fn of_item(&self, item: &Value, reader: Reader<'_>) -> Option<String> {
        let mut text = String::new();
        for (before, label, reading) in &self.fields {
            text += before;
            match (field(item, label).filter(|value| !value.is_null()), reading) {
                (Some(value), Some(reading)) => text += &reading.of(value, reader)?,
                (Some(value), None) => text += &json::text(value),
                (None, _) => {}
            }
        }
        Some((text + &self.end).trim().into())
    }
}

fn field<'a>(item: &'a Value, label: &str) -> Option<&'a Value> {
    if label.is_empty() { Some(item) } else { item.get(label) }
}

/// Spanish has "e" before the sound of an i.
fn and(language: Language, next: &str) -> &'static str {
    let next = deunicode::deunicode(next).to_lowercase();
    let sounds_i = next.trim_start_matches('h').strip_prefix('i').is_some_and(|rest| !rest.starts_with(['a', 'e']));
    language.pick(["and", "et", if sounds_i { "e" } else { "y" }])
}
