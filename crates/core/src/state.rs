//! What lasts for a phone call. It goes into each tool call and comes out changed, and holds no secret.

use std::collections::BTreeMap;
use std::sync::Arc;

use indexmap::IndexSet;
use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use sha2::{Digest, Sha256};
use ts_rs::TS;
use uuid::Uuid;

use crate::hiding::{HiddenValues, Reach};
use crate::project::CallSettings;
use crate::template::{CallValue, Supplier};
use crate::tool::{Tool, VariableIndex};
use crate::variables::{Variable, Variables};
use crate::{Message, Result, json, limits};

/// The caller check reads three caller turns. Older ones only serve to explain a refusal.
const KEPT_TURNS: usize = 24;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Role {
    Agent,
    Caller,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Turn {
    pub role: Role,
    pub text: Arc<str>,
}

impl Turn {
    pub fn require_within_limit<'a>(transcript: impl IntoIterator<Item = &'a Self>) -> Result<()> {
        let is_over = transcript.into_iter().map(|turn| turn.text.len()).sum::<usize>() >= limits::TRANSCRIPT_BYTES;
        if is_over {
            Err(Message::TranscriptTooLong { mebibytes: limits::TRANSCRIPT_BYTES / limits::MIB })
        } else {
            Ok(())
        }
    }
}

/// Cheap to clone. The default has no id, and its clock stands at 1970.
#[derive(Debug, Clone, Default, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct CallState {
    pub id: String,
    pub now: Timestamp,
    pub caller_number: Option<String>,
    pub variables: Variables,
    pub hidden: HiddenValues,
    turns: Vec<Turn>,
    /// The ids of the credentials used so far, whose secrets every later answer is rid of.
    pub credentials: IndexSet<String>,
    /// The requests with a `{{call.key}}` that have succeeded, by their digest.
    keyed_requests: BTreeMap<String, KeyedRequest>,
}

#[derive(Debug, Clone, Default, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
struct KeyedRequest {
    /// How many of its keys are used up.
    spent_keys: u32,
    /// Whether it has succeeded since the caller last spoke.
    has_just_succeeded: bool,
}

impl CallState {
    pub fn new(id: String, now: Timestamp) -> Self {
        Self { id, now, ..Self::default() }
    }

    /// The same phone call from its start, with no caller's number.
    pub fn restarted(&self) -> Self {
        Self::new(self.id.clone(), self.now)
    }

    /// Sets the clock and the caller's number from what someone typed. An empty text changes nothing.
    pub fn pinned(self, settings: &CallSettings, now: &str, caller_number: &str) -> Result<Self> {
        let now = if now.trim().is_empty() { self.now } else { settings.read_time(now)? };
        Ok(Self { now, caller_number: settings.read_phone_number(caller_number).or(self.caller_number), ..self })
    }

    /// The latest ones.
    pub fn turns(&self) -> &[Turn] {
        &self.turns
    }

    pub fn hear(&mut self, turn: Turn) {
        if turn.role == Role::Caller {
            self.spend_keys();
        }
        self.keep(turn);
    }

    /// From here on, a request that has succeeded is a new one, with another idempotency key.
    pub fn spend_keys(&mut self) {
        for request in self.keyed_requests.values_mut() {
            request.spent_keys += u32::from(std::mem::take(&mut request.has_just_succeeded));
        }
    }

    /// For whoever is given the whole transcript at each call, and calls [`Self::spend_keys`] at a new caller turn.
    pub fn with_transcript(mut self, transcript: &[Turn]) -> Self {
        self.turns.clear();
        for turn in transcript {
            self.keep(turn.clone());
        }
        self
    }

    /// As it is stored between two requests: without what each of them brings, and with only the `is_needed` variables.
    pub fn at_rest(mut self, is_needed: impl Fn(&str) -> bool) -> Self {
        self.variables.retain(|name, _| is_needed(name));
        Self { now: Timestamp::default(), caller_number: None, turns: Vec::new(), ..self }
    }

    fn keep(&mut self, turn: Turn) {
        self.turns.push(turn);
        // However long the agent goes on, the caller's last words stay.
        if self.turns.len() > KEPT_TURNS {
            let callers = self.turns.iter().filter(|turn| turn.role == Role::Caller).count();
            let oldest = self.turns.iter().position(|turn| callers > KEPT_TURNS / 4 || turn.role == Role::Agent);
            self.turns.remove(oldest.unwrap_or(0));
        }
    }

    /// Sets a variable as an earlier call would have: one that any row hides is hidden.
    pub fn assume(&mut self, index: &VariableIndex, name: &str, text: &str) {
        let earlier = self.variables.get(name);
        if earlier.is_some_and(|earlier| earlier.text() == text) {
            return;
        }
        let was_hidden = earlier.is_some_and(Variable::is_hidden) && !index.is_hidden(name);
        for key in index.keys_of(name).chain(was_hidden.then(|| name.to_owned())) {
            self.hidden.follow(name, text, &key, Reach::Anywhere);
        }
        let seen = (!was_hidden && !index.is_hidden(name)).then(|| text.into());
        self.variables.insert(name.into(), Variable::new(text.into(), seen));
    }

    /// The value of a hole outside a tool, as in a prompt.
    pub fn read(&self, settings: &CallSettings, name: &str) -> Result<Variable> {
        if let Some(variable) = self.variables.get(name) {
            return Ok(variable.clone());
        }
        Ok(Variable::visible(match Supplier::of(name) {
            Supplier::Call(CallValue::Now) => settings.local(self.now)?.strftime("%Y-%m-%dT%H:%M:%S%:z").to_string(),
            Supplier::Call(CallValue::Today) => settings.local(self.now)?.date().to_string(),
            Supplier::Call(CallValue::CallerNumber) => self.caller_number.clone().ok_or(Message::NoCallerNumber)?,
            Supplier::Call(CallValue::Id) => self.id.clone(),
            _ => return Err(Message::UnsetVariable { name: name.into() }),
        }))
    }

    /// The same for the repeats of one request, until it has succeeded and the caller has spoken again.
    pub fn idempotency_key(&self, tool: &Tool, arguments: &Value) -> String {
        let request = self.digest_of(tool, arguments);
        let spent = self.keyed_requests.get(&request).map_or(0, |known| known.spent_keys);
        digest(&(&self.id, request, spent))
    }

    /// To be called before the answer's variables are set, since the request was made from the earlier ones.
    pub(crate) fn note_success(&mut self, tool: &Tool, arguments: &Value) {
        if tool.reads(CallValue::Key) {
            self.keyed_requests.entry(self.digest_of(tool, arguments)).or_default().has_just_succeeded = true;
        }
    }

    /// The clock is left out: a repeat a second later is the same request.
    pub fn digest_of(&self, tool: &Tool, arguments: &Value) -> String {
        let mut arguments = tool.parameters.tidied(arguments).into_owned();
        arguments.sort_all_objects();
        let read = tool.needed_variables().into_iter().map(|name| self.variables.get(name).map(Variable::text));
        digest(&(&tool.reference, arguments, read.collect::<Vec<_>>()))
    }
}

/// As a UUID, which is what most APIs take for an idempotency key.
pub fn digest(parts: &impl Serialize) -> String {
    let sum = Sha256::digest(json::compact(parts));
    let id: Uuid = uuid::Builder::from_random_bytes(std::array::from_fn(|index| sum[index])).into_uuid();
    id.to_string()
}
