//! What a target keeps, changes and loses, tool by tool.

mod markdown;

use serde::Serialize;
use serde_json::{Value, json};
use toolbooth_core::Locale;
use toolbooth_core::catalogue::Catalogue;
use ts_rs::TS;

pub use markdown::markdown;

use super::note::{self, Note, Treatment};

/// What a target does with one tool.
#[derive(Debug, Clone, Serialize, TS)]
pub struct ToolReport {
    /// Its reference in the project.
    pub tool: String,
    /// Its name on the target. None when it is left out, and its one note then says why.
    pub name: Option<String>,
    /// The worst first.
    pub notes: Vec<NoteRow>,
}

#[derive(Debug, Clone, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct NoteRow {
    pub fate: Treatment,
    /// A lost safeguard, or the reason why the tool is left out.
    pub needs_consent: bool,
    pub note: Note,
    /// The note, in the export's locale.
    pub text: String,
}

impl ToolReport {
    pub(super) fn new(
        reference: &str,
        name: Option<&str>,
        notes: impl IntoIterator<Item = Note>,
        locale: Locale,
    ) -> Self {
        let quote = |text: &str| match locale {
            Locale::En => format!("“{text}”"),
            Locale::Fr => format!("«\u{a0}{text}\u{a0}»"),
        };
        let row = |note: Note| NoteRow {
            fate: note.treatment(),
            needs_consent: name.is_none() || note.loses_a_safeguard(),
            text: quoting(&note::WORDS, &note, locale, quote),
            note,
        };
        let mut notes: Vec<_> = notes.into_iter().map(row).collect();
        notes.sort_by_key(|row| (!row.needs_consent, row.fate));
        Self { tool: reference.into(), name: name.map(str::to_owned), notes }
    }
}

/// A message's words. Its parameters are the user's text, which each medium sets apart in its own way.
fn quoting(words: &Catalogue, message: &impl Serialize, locale: Locale, quote: impl Fn(&str) -> String) -> String {
    let mut message = json!(message);
    for param in message["params"].as_object_mut().into_iter().flat_map(|params| params.values_mut()) {
        if let Value::String(text) = param {
            *text = quote(text);
        }
    }
    words.text(&message, locale)
}
