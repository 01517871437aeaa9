//! The project as bytes.

use serde::Deserialize;
use serde::de::DeserializeOwned;

use super::{
    Action, ClientAuth, KeyLocation, Node, Project, Scenario, SharedKeys, StoredTool, Templated, is_default, matcher,
};
use crate::{Message, Result, json};

const NEWEST_FORMAT: u32 = 2;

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
            Some(1) => parse::<Self, BufferedParts>(&text).map(Self::migrated_from_format_1),
            Some(NEWEST_FORMAT) => parse::<Self, BufferedParts>(&text),
            Some(version) if version > NEWEST_FORMAT => Err(Message::NewerFormat { version, known: NEWEST_FORMAT }),
            _ => Err(Message::NotAProject),
        }
    }

    /// A file stays in format 1 until it uses something of format 2, which an older build would ignore in silence.
    pub fn to_text(&self) -> String {
        let written = self.in_format_1().unwrap_or_else(|| Self { format_version: NEWEST_FORMAT, ..self.clone() });
        json::pretty(&written) + "\n"
    }

    fn migrated_from_format_1(mut self) -> Self {
        for expected in self.scenarios.iter_mut().flat_map(Scenario::values_of_format_1) {
            *expected = matcher::from_format_1(expected);
        }
        self
    }

    fn in_format_1(&self) -> Option<Self> {
        let mut uses = self.tools().flat_map(StoredTool::features).chain(self.agents.iter().flat_map(Node::features));
        let fits = self.format_version <= 1
            && is_default(&(self.runs_on, self.time_zone.as_str(), self.region.as_str()))
            && self.not_secrets.is_empty()
            && self.environments.iter().all(|environment| environment.clone().credentials().is_empty())
            && self.web_services.iter().all(|service| service.connection().credentials().is_empty())
            && !self.scenarios.iter().any(Scenario::has_keys_of_format_2)
            && uses.all(|used| used.feature.format_version() == 1);
        let mut written = fits.then(|| self.clone())?;
        for expected in written.scenarios.iter_mut().flat_map(Scenario::values_of_format_1) {
            *expected = matcher::to_format_1(expected)?;
        }
        Some(written)
    }
}

impl Action {
    pub fn from_json(text: &str) -> Result<Self> {
        parse::<Self, SharedKeys>(text)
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

/// Serde buffers a tagged or flattened part before it reads it, and by then has lost the place of each key. `Parts`
/// reads those parts directly, to say where an error in one of them lies.
fn parse<T: DeserializeOwned, Parts: DeserializeOwned>(text: &str) -> Result<T> {
    json::parse(text).map_err(|error| match (&error, json::parse::<Parts>(text)) {
        (Message::UnexpectedJson { key: outer, .. }, Err(precise))
            if matches!(&precise, Message::UnexpectedJson { key, .. }
                if key.len() > outer.len() && key.starts_with(outer.trim_start_matches('.'))) =>
        {
            precise
        }
        _ => error,
    })
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct BufferedParts {
    functions: Vec<SharedKeys>,
    web_services: Vec<ServiceParts>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct ServiceParts {
    auth: AuthChoices,
    actions: Vec<SharedKeys>,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct AuthChoices {
    r#in: KeyLocation,
    client_auth: ClientAuth,
}

/// The JSON Schema of the file format.
pub fn json_schema() -> String {
    json::pretty(&schemars::schema_for!(Project)) + "\n"
}
