//! A report's sentences. The parameters are the user's text, which each medium sets apart in its own way.

use serde::Serialize;
use serde_json::{Value, json};
use toolbooth_core::catalogue::Catalogue;
use toolbooth_core::{Locale, json};

use crate::export::note::{self, Note};

static WORDS: Catalogue = Catalogue::new(include_str!("words.en.json"), include_str!("words.fr.json"));

/// The parameters of a note that name the part of a tool that it is about.
const SUBJECTS: [&str; 4] = ["at", "name", "variable", "from"];

#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(tag = "code", content = "params", rename_all = "snake_case")]
pub enum Phrase<'a> {
    Title { project: &'a str },
    Environment { name: &'a str },
    Untried,
    NoAgents,
    LeftOut,
    LostSafeguards,
    Secrets,
    Likewise { others: &'a str },
    Lost,
    Changed,
    ToDo,
    Kept,
}

#[derive(Clone, Copy)]
pub struct Wording {
    pub locale: Locale,
    pub quote: fn(&str) -> String,
}

/// Whether one sentence will do for both.
pub fn are_alike(one: &Note, other: &Note) -> bool {
    std::mem::discriminant(one) == std::mem::discriminant(other) && subject(&json!(one)["params"]).is_some()
}

fn subject(params: &Value) -> Option<&'static str> {
    SUBJECTS.into_iter().find(|key| params.get(key).is_some())
}

impl Wording {
    pub fn phrase(self, phrase: &Phrase<'_>) -> String {
        self.quoting(&WORDS, phrase)
    }

    /// `note` in full, then what those `alike` are about, each with the details in which it differs.
    pub fn note(self, note: &Note, alike: &[Note]) -> String {
        let (text, first) = (self.quoting(&note::WORDS, note), json!(note)["params"].take());
        let Some(subject) = subject(&first).filter(|_| !alike.is_empty()) else { return text };
        let quote = |value: &Value| (self.quote)(&json::text(value));
        let briefly = |other: &Note| {
            let params = json!(other)["params"].take();
            let differs = |(key, value): &(&String, &Value)| *key != subject && first[key] != **value;
            let details = params.as_object().into_iter().flatten().filter(differs);
            details.fold(quote(&params[subject]), |text, (_, value)| format!("{text} ({})", quote(value)))
        };
        let others = alike.iter().map(briefly).collect::<Vec<_>>().join(", ");
        format!("{text} {}", WORDS.text(&Phrase::Likewise { others: &others }, self.locale))
    }

    fn quoting(self, words: &Catalogue, message: &impl Serialize) -> String {
        let mut message = json!(message);
        for param in message["params"].as_object_mut().into_iter().flat_map(|params| params.values_mut()) {
            if let Value::String(text) = param {
                *text = (self.quote)(text);
            }
        }
        words.text(&message, self.locale)
    }
}

#[test]
fn every_phrase_has_its_words_in_both_languages() {
    assert_eq!(WORDS.gaps::<Phrase<'_>>(), []);
}
