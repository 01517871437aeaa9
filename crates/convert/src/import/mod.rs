//! Imports. [`Import::read`] finds the format and reads every tool; [`Import::plan`] compares them with a project, and
//! [`Import::apply`] puts the chosen ones in it. Nothing is fetched and nothing is run.

mod address;
mod blocks;
mod cause;
mod curl;
mod dashboard;
mod holes;
mod ids;
mod keys;
mod lenient;
mod merge;
mod note;
mod openai;
mod openapi;
mod operation;
mod params;
mod paste;
mod platforms;
mod postman;
mod recorded;
mod responses;
mod scrubber;
mod sign_in;
mod test_values;
mod yaml;

use std::sync::atomic::{AtomicUsize, Ordering};

use serde::Serialize;
use serde_json::Value;
use toolbooth_core::project::{Action, Function, Service};
use toolbooth_core::secret::Secret;
use toolbooth_core::{Message, Result};
use ts_rs::TS;

pub use keys::Key;
pub use merge::{Applied, Choices, Destination, NeededSecret, Plan, Row, ServicePlan, Status};
pub use note::Note;
pub use paste::Paste;
pub use sign_in::SignIn;
pub use test_values::TestValues;

use keys::Keys;
use lenient::{Lenient, first, one_or_many};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "lowercase")]
#[ts(rename = "ImportFormat")]
pub enum Format {
    Dashboard,
    /// The dashboard's actions, with no service around them.
    Actions,
    Curl,
    OpenApi,
    Postman,
    OpenAi,
    Vapi,
    Retell,
    ElevenLabs,
}

/// Gives None for a document of another format.
type Reader = fn(&Value, &ReadCounter) -> Option<Result<Import>>;

/// Those with the surest signs first.
const READERS: [Reader; 5] = [openapi::read, postman::read, platforms::read, dashboard::read, openai::read];

/// All that a source describes. Its secrets are kept apart from its tools.
#[derive(Debug)]
pub struct Import {
    pub format: Format,
    pub title: String,
    /// About the source as a whole, and the operations that were left out.
    pub notes: Vec<Note>,
    /// Without their actions. The main one is first.
    services: Vec<(Service, Option<Secret>)>,
    entries: Vec<Entry>,
    keys: Keys,
}

#[derive(Debug)]
struct Entry {
    tool: Found,
    /// Its tag or its folder.
    group: String,
    notes: Vec<Note>,
    test_values: TestValues,
}

#[derive(Debug)]
enum Found {
    Function(Function, Option<Secret>),
    /// With the index of its service.
    Action(usize, Action),
}

/// How far a reading has come, for another thread to watch.
#[derive(Debug, Default)]
pub struct ReadCounter(AtomicUsize);

impl Import {
    pub fn read(text: &str, progress: &ReadCounter) -> Result<Self> {
        progress.parsed(0, 1);
        let text = unfenced(text);
        if text.trim().is_empty() {
            return Err(Message::NothingToImport);
        }
        let import = curl::read(text).unwrap_or_else(|| {
            let document = parse(text, progress)?;
            READERS.iter().find_map(|read| read(&document, progress)).unwrap_or(Err(Message::NotImportable))
        })?;
        progress.converted(1, 1);
        import.unless_empty()
    }

    /// The dashboard's JSON, from several files. Each comes after its path.
    pub fn read_files(files: &[(String, String)]) -> Result<Self> {
        let read = |(path, text): &(String, String)| {
            let document = blocks::parse(text)
                .and_then(|it| dashboard::is_its_json(&it).then_some(it).ok_or(Message::NotDashboardJson));
            document.map_err(|fault| Message::InFile { path: path.clone(), fault: fault.translated() })
        };
        let all = blocks::joined(files.iter().map(read).collect::<Result<_>>()?);
        dashboard::read(&all, &ReadCounter::default()).unwrap_or(Err(Message::NothingToImport))?.unless_empty()
    }

    /// Whether the source gives a secret, and not only stand-ins.
    pub fn has_secret(&self) -> bool {
        self.keys.secrets().next().is_some()
            || self.services.iter().any(|(_, secret)| secret.is_some())
            || self.entries.iter().any(|entry| matches!(entry.tool, Found::Function(_, Some(_))))
    }

    pub fn test_values(&self, choices: &Choices) -> Vec<TestValues> {
        choices.ticked.iter().filter_map(|row| Some(self.entries.get(*row)?.test_values.clone())).collect()
    }

    fn new(format: Format, title: &str) -> Self {
        Self {
            format,
            title: title.into(),
            notes: Vec::new(),
            services: Vec::new(),
            entries: Vec::new(),
            keys: Keys::default(),
        }
    }

    fn unless_empty(self) -> Result<Self> {
        if self.entries.is_empty() {
            return Err(self.notes.iter().find_map(Note::as_refusal).unwrap_or(Message::NothingToImport));
        }
        Ok(self)
    }
}

impl Entry {
    fn new(tool: Found, notes: Vec<Note>) -> Self {
        Self { tool, group: String::new(), notes, test_values: TestValues::default() }
    }
}

impl ReadCounter {
    pub fn percent(&self) -> usize {
        self.0.load(Ordering::Relaxed)
    }

    fn parsed(&self, done: usize, total: usize) {
        self.0.store(50 * done / total.max(1), Ordering::Relaxed);
    }

    fn converted(&self, done: usize, total: usize) {
        self.0.store(50 + 50 * done / total.max(1), Ordering::Relaxed);
    }
}

/// What is copied from a chat or a manual often keeps its Markdown fence.
fn unfenced(text: &str) -> &str {
    let inside = text.trim().strip_prefix("```").and_then(|rest| rest.strip_suffix("```"));
    inside.and_then(|inside| inside.find('\n').map(|end| &inside[end..])).unwrap_or(text)
}

fn parse(text: &str, progress: &ReadCounter) -> Result<Value> {
    if text.trim_start().starts_with(['{', '[']) {
        return blocks::parse(text);
    }
    // Any text is broken YAML. Saying where only helps with one that was meant to be a description.
    yaml::parse(text, progress).map_err(|error| match error {
        Message::InvalidYaml { .. } if !text.contains("openapi") && !text.contains("swagger") => Message::NotImportable,
        other => other,
    })
}
