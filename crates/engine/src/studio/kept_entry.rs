//! A fact of a phone call as the database keeps it. A field that it gains needs a default.

use std::time::Duration;

use serde::{Deserialize, Serialize};
use serde_json::Value;
use toolbooth_core::Message;
use toolbooth_core::call::{Answer, Ending, Exchange, Input};
use toolbooth_core::conversation::{CallOrigin, Entry, RequestedCall};
use toolbooth_core::project::Extra;
use toolbooth_core::request::Shown;
use toolbooth_core::secret::Redactor;
use toolbooth_core::wire::Header;

#[derive(Serialize, Deserialize)]
pub enum KeptEntry {
    Enter(String),
    Agent(String),
    Model(String),
    Caller(String, Extra),
    Called(KeptCall, Box<KeptExchange>),
    Refused(KeptCall, Message),
}

#[derive(Serialize, Deserialize)]
pub struct KeptCall {
    tool: String,
    arguments: Value,
    origin: CallOrigin,
    response: Option<String>,
    model_replies: bool,
}

#[derive(Serialize, Deserialize)]
pub struct KeptExchange {
    request: Option<Shown>,
    ending: KeptEnding,
    saved_response: Option<String>,
    notes: Vec<Message>,
    duration: Duration,
    /// By their ids.
    signed_with: Vec<String>,
}

#[derive(Serialize, Deserialize)]
enum KeptEnding {
    Invalid(Vec<Message>),
    Blocked(Vec<Message>),
    Template,
    NoToken(Message),
    NoAnswer(Message),
    Unreadable(u16, Message),
    Answered(u16, Vec<Header>, String),
}

impl KeptEntry {
    pub fn new(entry: &Entry, redactor: &Redactor) -> Self {
        match entry {
            Entry::Enter { node, .. } => Self::Enter(node.clone()),
            Entry::Agent { text } => Self::Agent(text.clone()),
            Entry::Model { text, .. } => Self::Model(text.clone()),
            Entry::Caller { text, given } => Self::Caller(text.clone(), given.clone()),
            Entry::Called { call, exchange } => Self::Called(call.into(), KeptExchange::new(exchange, redactor).into()),
            Entry::Refused { call, cause } => Self::Refused(call.into(), cause.clone()),
        }
    }
}

impl From<KeptEntry> for Entry {
    fn from(kept: KeptEntry) -> Self {
        match kept {
            KeptEntry::Enter(node) => Self::enter(node),
            KeptEntry::Agent(text) => Self::Agent { text },
            KeptEntry::Model(text) => Self::Model { text, reply: None },
            KeptEntry::Caller(text, given) => Self::Caller { text, given },
            KeptEntry::Called(call, exchange) => {
                Self::Called { exchange: exchange.of(Input::new(call.arguments.clone())).into(), call: call.into() }
            }
            KeptEntry::Refused(call, cause) => Self::Refused { call: call.into(), cause },
        }
    }
}

impl From<&RequestedCall> for KeptCall {
    fn from(call: &RequestedCall) -> Self {
        let RequestedCall { tool, arguments, origin, response, model_replies, .. } = call.clone();
        Self { tool, arguments, origin, response, model_replies }
    }
}

impl From<KeptCall> for RequestedCall {
    fn from(KeptCall { tool, arguments, origin, response, model_replies }: KeptCall) -> Self {
        Self { response, model_replies, ..Self::new(tool, arguments, origin) }
    }
}

impl KeptExchange {
    fn new(exchange: &Exchange, redactor: &Redactor) -> Self {
        let ending = match exchange.ending.clone() {
            Ending::Invalid(causes) => KeptEnding::Invalid(causes),
            Ending::Blocked(causes) => KeptEnding::Blocked(causes),
            Ending::Template => KeptEnding::Template,
            Ending::NoToken(cause) => KeptEnding::NoToken(cause),
            Ending::NoAnswer(cause) => KeptEnding::NoAnswer(cause),
            Ending::Unreadable { status, cause } => KeptEnding::Unreadable(status, cause),
            Ending::Answered(answer) => {
                KeptEnding::Answered(answer.status, answer.headers.clone(), redactor.text(&answer.text).into())
            }
        };
        Self {
            request: exchange.request.clone(),
            ending,
            saved_response: exchange.saved_response.clone(),
            notes: exchange.notes.clone(),
            duration: exchange.duration,
            signed_with: exchange.credentials.clone(),
        }
    }

    fn of(self, input: Input) -> Exchange {
        let Self { request, ending, saved_response, notes, duration, signed_with } = self;
        let ending = match ending {
            KeptEnding::Invalid(causes) => Ending::Invalid(causes),
            KeptEnding::Blocked(causes) => Ending::Blocked(causes),
            KeptEnding::Template => Ending::Template,
            KeptEnding::NoToken(cause) => Ending::NoToken(cause),
            KeptEnding::NoAnswer(cause) => Ending::NoAnswer(cause),
            KeptEnding::Unreadable(status, cause) => Ending::Unreadable { status, cause },
            KeptEnding::Answered(status, headers, text) => {
                Ending::Answered(Answer::new(status, headers, &text, &Redactor::default()).into())
            }
        };
        Exchange { request, saved_response, notes, duration, credentials: signed_with, ..Exchange::new(input, ending) }
    }
}
