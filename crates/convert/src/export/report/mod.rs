//! What a target keeps, changes and loses, tool by tool.

mod markdown;
mod wording;

use serde::Serialize;
use toolbooth_core::Locale;
use ts_rs::TS;

pub use markdown::markdown;

use super::note::{Note, Treatment};
use wording::Wording;

/// What a target does with one tool.
#[derive(Debug, Clone, Serialize, TS)]
pub struct ToolReport {
    /// Its reference in the project.
    pub tool: String,
    /// Its name on the target. None when it is left out, and its notes then say why.
    pub name: Option<String>,
    /// The worst first.
    pub notes: Vec<NoteRow>,
}

#[derive(Debug, Clone, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct NoteRow {
    pub fate: Treatment,
    /// A lost safeguard, or a reason why the tool is left out.
    pub needs_consent: bool,
    pub note: Note,
    /// The same about other parameters or variables.
    #[serde(skip)]
    #[ts(skip)]
    alike: Vec<Note>,
    /// All of that, in the export's locale.
    pub text: String,
}

impl ToolReport {
    pub(super) fn new(
        reference: &str,
        name: Option<&str>,
        notes: impl IntoIterator<Item = Note>,
        locale: Locale,
    ) -> Self {
        let quote: fn(&str) -> String = match locale {
            Locale::En => |text| format!("“{text}”"),
            Locale::Fr => |text| format!("«\u{a0}{text}\u{a0}»"),
        };
        let mut groups: Vec<(Note, Vec<Note>)> = Vec::new();
        for note in notes {
            match groups.iter_mut().find(|(first, _)| wording::are_alike(first, &note)) {
                Some((_, alike)) => alike.push(note),
                None => groups.push((note, Vec::new())),
            }
        }
        let row = |(note, alike): (Note, Vec<Note>)| NoteRow {
            fate: note.treatment(),
            needs_consent: name.is_none() || note.loses_a_safeguard(),
            text: Wording { locale, quote }.note(&note, &alike),
            note,
            alike,
        };
        let mut notes: Vec<_> = groups.into_iter().map(row).collect();
        notes.sort_by_key(|row| (!row.needs_consent, row.fate));
        Self { tool: reference.into(), name: name.map(str::to_owned), notes }
    }
}
