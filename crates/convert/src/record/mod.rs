//! What platforms keep of a phone call: the transcript that comes with a tool call, and the record of a whole call.

mod dashboard;
pub mod elevenlabs;
mod gateway;
mod replay;
mod result;
pub mod retell;
mod tally;
pub mod vapi;

use std::time::Duration;

use indexmap::IndexMap;
use jiff::Timestamp;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use toolbooth_core::project::SavedResponse;
use toolbooth_core::state::{Role, Turn};
use toolbooth_core::{Message, Result, json};
use ts_rs::TS;

pub use gateway::GatewayLine;
pub use replay::{Replayed, Replayer};
pub use tally::{RecordPlace, Tally, Trouble};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "lowercase")]
pub enum RecordSource {
    Vapi,
    Retell,
    ElevenLabs,
    Dashboard,
    Gateway,
}

#[derive(Debug, Clone)]
pub struct Record {
    pub source: RecordSource,
    pub started: Option<Timestamp>,
    pub caller_number: Option<String>,
    pub moments: Vec<Moment>,
    /// Whether its platform could only speak through its model.
    pub is_relayed: bool,
    /// Why it is not whole.
    pub gaps: Vec<Message>,
}

#[derive(Debug, Clone)]
pub enum Moment {
    Said(Turn),
    Called(Box<RecordedCall>),
}

#[derive(Debug, Clone)]
pub struct RecordedCall {
    /// What its result is known by.
    id: String,
    /// As the platform named it.
    pub tool: String,
    pub arguments: Result<Value>,
    pub result: Option<RecordedResult>,
    pub wait: Option<Duration>,
    pub is_startup: bool,
    /// Those that the platform sent with it.
    pub variables: IndexMap<String, String>,
}

#[derive(Debug, Clone)]
pub enum RecordedResult {
    /// What the API answered.
    Answer(Box<SavedResponse>),
    /// What the model got, which may be less, or something else.
    ForModel { text: String, is_error: bool },
}

/// Gathers a call's moments in their order.
#[derive(Default)]
struct Moments {
    all: Vec<Moment>,
    /// Whether the last moment is a run of keys, which the next key joins.
    is_typing: bool,
}

impl Record {
    /// One, or a list of them, also one to a line. Of a file that is cut short, it reads what comes before the cut.
    pub fn read_all(bytes: &[u8]) -> Result<Vec<Self>> {
        let text = json::decode(bytes)?;
        json::require_within_limit(&text)?;
        if let Some(record) = gateway::read(&text) {
            return Ok(vec![record?.within_limit()?]);
        }
        let (root, gap) = match json::parse::<Value>(&text) {
            Ok(root) => (root, None),
            Err(fault) => {
                match serde_json::Deserializer::from_str(&text).into_iter().collect::<Result<Vec<Value>, _>>() {
                    Ok(lines) if lines.len() > 1 => (lines.into(), None),
                    _ => (closed(&text).ok_or(fault)?, Some(Message::RecordCutShort)),
                }
            }
        };
        let mut all = match (Self::read(&root), root.as_array()) {
            (Err(Message::NotARecord), Some(list)) => list.iter().map(Self::read).collect::<Result<_>>()?,
            (record, _) => vec![record?],
        };
        all.last_mut().ok_or(Message::NotARecord)?.gaps.extend(gap);
        Ok(all)
    }

    /// Tells the format by its keys.
    fn read(root: &Value) -> Result<Self> {
        // A webhook has the record inside its event.
        let holders = [&root["message"], &root["call"], &root["data"], root];
        let readers = [vapi::read, retell::read, elevenlabs::read, dashboard::read];
        let mut found = holders.into_iter().flat_map(|holder| readers.into_iter().filter_map(|read| read(holder)));
        found.next().ok_or(Message::NotARecord)??.within_limit()
    }

    fn within_limit(self) -> Result<Self> {
        Turn::require_within_limit(self.moments.iter().filter_map(Moment::turn)).map(|()| self)
    }

    pub fn calls(&self) -> impl Iterator<Item = &RecordedCall> {
        self.moments.iter().filter_map(Moment::call)
    }

    pub fn has_transcript(&self) -> bool {
        self.moments.iter().any(|moment| moment.turn().is_some())
    }
}

impl Moment {
    fn turn(&self) -> Option<&Turn> {
        if let Self::Said(turn) = self { Some(turn) } else { None }
    }

    fn call(&self) -> Option<&RecordedCall> {
        if let Self::Called(call) = self { Some(call) } else { None }
    }
}

impl RecordedCall {
    fn new(id: String, tool: String, arguments: Value) -> Self {
        let (arguments, variables) = (read_arguments(arguments), IndexMap::new());
        Self { id, tool, arguments, result: None, wait: None, is_startup: false, variables }
    }
}

impl Moments {
    fn say(&mut self, role: Role, text: &str) {
        if !text.trim().is_empty() {
            self.is_typing = false;
            self.all.push(Moment::Said(Turn { role, text: text.into() }));
        }
    }

    /// Keypad digits count as said. `#` and `*` end a number.
    fn press(&mut self, keys: &str) {
        let keys = keys.replace(['#', '*'], " ");
        match self.all.last_mut() {
            Some(Moment::Said(turn)) if self.is_typing => turn.text = format!("{}{keys}", turn.text).into(),
            _ => {
                self.say(Role::Caller, &keys);
                self.is_typing = !keys.trim().is_empty();
            }
        }
    }

    fn call(&mut self, call: RecordedCall) {
        self.all.push(Moment::Called(call.into()));
    }

    /// Gives the call that the result belongs to.
    fn answer(&mut self, id: &str, result: &Value, is_error: bool) -> Option<&mut RecordedCall> {
        let call = self.all.iter_mut().rev().find_map(|moment| match moment {
            Moment::Called(call) if call.id == id && call.result.is_none() => Some(&mut **call),
            _ => None,
        })?;
        call.result = Some(RecordedResult::ForModel { text: json::text(result).into(), is_error });
        Some(call)
    }

    fn transcript(self) -> Vec<Turn> {
        self.all
            .into_iter()
            .filter_map(|moment| if let Moment::Said(turn) = moment { Some(turn) } else { None })
            .collect()
    }

    fn into_record(self, source: RecordSource, started: Option<Timestamp>, caller_number: Option<String>) -> Record {
        let is_relayed = matches!(source, RecordSource::Retell | RecordSource::ElevenLabs);
        Record { source, started, caller_number, is_relayed, moments: self.all, gaps: Vec::new() }
    }
}

/// Platforms send arguments as an object, as its JSON text, or not at all when there are none.
pub fn read_arguments(sent: Value) -> Result<Value> {
    match sent {
        Value::String(text) if !text.trim().is_empty() => {
            serde_json::from_str(&text).map_err(|error| Message::ArgumentsNotJson { detail: error.to_string() })
        }
        Value::Null | Value::String(_) => Ok(Value::Object(serde_json::Map::new())),
        other => Ok(other),
    }
}

fn typed<T: DeserializeOwned>(holder: &Value) -> Result<T> {
    serde_json::from_str(&holder.to_string()).map_err(|error| Message::RecordUnreadable { detail: error.to_string() })
}

/// JSON that ends too early, up to its last whole object, with the brackets that it lacks.
fn closed(text: &str) -> Option<Value> {
    serde_json::from_str::<serde::de::IgnoredAny>(text).err().filter(serde_json::Error::is_eof)?;
    let (mut open, mut last, mut is_in_text, mut is_escaped) = (Vec::new(), None, false, false);
    for (at, byte) in text.bytes().enumerate() {
        match byte {
            _ if is_escaped => is_escaped = false,
            b'\\' => is_escaped = true,
            b'"' => is_in_text = !is_in_text,
            b'{' | b'[' if !is_in_text => open.push(if byte == b'{' { '}' } else { ']' }),
            b'}' | b']' if !is_in_text => last = open.pop().map(|_| (at, open.iter().rev().collect::<String>())),
            _ => {}
        }
    }
    let (end, closers) = last?;
    serde_json::from_str(&format!("{}{closers}", &text[..=end])).ok()
}
