//! The project as bytes.

use serde::Deserialize;

use super::Project;
use crate::{Message, Result, json};

pub const FORMAT_VERSION: u32 = 1;

/// Read first, since a newer format may have changed everything else.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase", expecting = "a project")]
struct Version {
    format_version: Option<u32>,
}

impl Project {
    pub fn from_bytes(bytes: &[u8]) -> Result<Self> {
        let text = json::decode(bytes)?;
        match json::parse::<Version>(&text).map_err(|error| name_conflict(error, &text))?.format_version {
            Some(FORMAT_VERSION) => json::parse(&text),
            Some(version) if version > FORMAT_VERSION => Err(Message::NewerFormat { version, known: FORMAT_VERSION }),
            _ => Err(Message::NotAProject),
        }
    }

    pub fn to_text(&self) -> String {
        json::pretty(self) + "\n"
    }
}

fn name_conflict(error: Message, text: &str) -> Message {
    match error {
        Message::InvalidJson { line, column, .. }
            if text.lines().nth(line.saturating_sub(1)).is_some_and(|text| text.starts_with("<<<<<<<")) =>
        {
            Message::MergeConflict { line, column }
        }
        other => other,
    }
}

/// The JSON Schema of the file format.
pub fn json_schema() -> String {
    json::pretty(&schemars::schema_for!(Project)) + "\n"
}
