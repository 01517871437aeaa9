//! The project as bytes.

use serde::Deserialize;

use super::{ClientAuth, KeyLocation, Project};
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
            Some(FORMAT_VERSION) => json::parse(&text).map_err(|error| name_auth_key(error, &text)),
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

/// Serde reads a sign-in whole before it looks at its `type`, and by then has lost the place of each key.
fn name_auth_key(error: Message, text: &str) -> Message {
    #[derive(Deserialize)]
    struct Services {
        #[serde(rename = "webServices")]
        _web_services: Vec<SignIn>,
    }
    #[derive(Deserialize)]
    struct SignIn {
        #[serde(rename = "auth")]
        _auth: Option<Choices>,
    }
    #[derive(Deserialize)]
    struct Choices {
        #[serde(rename = "in")]
        _location: Option<KeyLocation>,
        #[serde(rename = "clientAuth")]
        _client_auth: Option<ClientAuth>,
    }
    match &error {
        Message::UnexpectedJson { key, .. } if key.ends_with("].auth") => {
            json::parse::<Services>(text).err().unwrap_or(error)
        }
        _ => error,
    }
}

/// The JSON Schema of the file format.
pub fn json_schema() -> String {
    json::pretty(&schemars::schema_for!(Project)) + "\n"
}
