//! The project as bytes.

use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

use super::mistyped::{self, AuthChoices};
use super::{Action, Node, Project, Scenario, SharedKeys, StoredTool, Templated, is_default, matcher};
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
        let parse = || parse::<Self, BufferedParts>(&text, mistyped::note_in_project);
        match json::parse::<Version>(&text).map_err(|error| name_cause(error, &text))?.format_version {
            Some(1) => parse().map(Self::migrated_from_format_1),
            Some(NEWEST_FORMAT) => parse(),
            Some(version) if version > NEWEST_FORMAT => Err(Message::NewerFormat { version, known: NEWEST_FORMAT }),
            _ => Err(Message::NotAProject),
        }
    }

    /// Whether these are the bytes of a project, even of one that does not open.
    pub fn is_in(bytes: &[u8]) -> bool {
        json::decode(bytes).is_ok_and(|text| text.trim_start().starts_with('{') && text.contains("\"formatVersion\""))
    }

    /// A file stays in format 1 until it uses something of format 2, which an older build would ignore in silence.
    pub fn to_text(&self) -> String {
        let written = self.in_format_1().unwrap_or_else(|| Self { format_version: NEWEST_FORMAT, ..self.clone() });
        mistyped::pretty(&written) + "\n"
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
            && is_default(&self.caller_words)
            && self.agents.iter().all(|node| node.links.is_empty() && !node.kind.ends_call() && !node.prompt_sentences)
            && self.environments.iter().all(|environment| environment.clone().credentials().is_empty())
            && self.web_services.iter().all(|service| service.connection().credentials().is_empty())
            && self.tools().flat_map(|tool| &tool.shared().saved_responses).all(|response| response.failure.is_none())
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
        parse::<Self, SharedKeys>(text, mistyped::note_in_action).map_err(|error| name_cause(error, text))
    }

    pub fn to_json(&self) -> String {
        mistyped::pretty(self)
    }
}

/// What git or a habit from other formats left in the text, where the parser only says what it expected.
fn name_cause(error: Message, text: &str) -> Message {
    let Message::InvalidJson { line, column, .. } = error else { return error };
    let written = text.lines().nth(line.saturating_sub(1)).unwrap_or_default();
    match written.as_bytes().get(column.saturating_sub(1)..).unwrap_or_default() {
        _ if written.starts_with("<<<<<<<") => Message::MergeConflict { line, column },
        [b'/', b'/' | b'*', ..] | [b'#', ..] => Message::JsonComment { line, column },
        [b']' | b'}', ..] if ends_with_comma(text, line, column) => Message::TrailingComma { line, column },
        _ => error,
    }
}

/// Whether a comma is the last thing before that place.
fn ends_with_comma(text: &str, line: usize, column: usize) -> bool {
    let start: usize = text.split_inclusive('\n').take(line.saturating_sub(1)).map(str::len).sum();
    text.get(..start + column.saturating_sub(1)).is_some_and(|before| before.trim_end().ends_with(','))
}

/// `note` deals with the mistyped choices. When something else is wrong too, the error is the text's first.
fn parse<T: DeserializeOwned, Parts: DeserializeOwned>(text: &str, note: fn(&mut Value)) -> Result<T> {
    parse_strictly::<T, Parts>(text).or_else(|error| {
        let mut root: Value =
            mistyped::is_cause_of(&error).then(|| json::parse(text).ok()).flatten().ok_or(error.clone())?;
        note(&mut root);
        json::parse(&json::compact(&root)).map_err(|_| error)
    })
}

/// Serde buffers a tagged or flattened part before it reads it, and by then has lost the place of each key. `Parts`
/// reads those parts directly, to say where an error in one of them lies.
fn parse_strictly<T: DeserializeOwned, Parts: DeserializeOwned>(text: &str) -> Result<T> {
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

/// The JSON Schema of the file format.
pub fn json_schema() -> String {
    json::pretty(&schemars::schema_for!(Project)) + "\n"
}
