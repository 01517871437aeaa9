//! What happened during a call. It shows no secret, and can be concluded again after any edit of the tool.

use std::sync::Arc;
use std::time::Duration;

use serde_json::{Value, json};

use super::{Answer, Evidence};
use crate::Message;
use crate::project::{FailedStage, SavedFailure, SavedResponse};
use crate::request::{Request, Shown};
use crate::secret::Redactor;
use crate::tool::Tool;

/// What the model asks for.
#[derive(Debug, Clone, Default)]
pub struct Input {
    pub arguments: Value,
    pub skip_validation: bool,
    pub skip_caller_check: bool,
}

#[derive(Debug, Clone)]
pub struct Exchange {
    pub input: Input,
    pub evidence: Vec<Evidence>,
    /// None when nothing was to be sent.
    pub request: Option<Shown>,
    pub ending: Ending,
    /// The saved response that stood in for the API, if one did.
    pub saved_response: Option<String>,
    /// Warnings about how it went.
    pub notes: Vec<Message>,
    pub duration: Duration,
    /// The ids of the credentials that it used.
    pub credentials: Vec<String>,
    /// Knows the secrets of this call, for whoever stores its input.
    pub redactor: Redactor,
}

#[derive(Debug, Clone)]
pub enum Ending {
    Invalid(Vec<Message>),
    Blocked(Vec<Message>),
    /// A Function tool without an endpoint.
    Template,
    NoToken(Message),
    /// No connection, or no whole answer in time.
    NoAnswer(Message),
    /// An answer over a limit, or that cannot be decoded.
    Unreadable {
        status: u16,
        cause: Message,
    },
    Answered(Arc<Answer>),
}

impl Input {
    pub fn new(arguments: Value) -> Self {
        Self { arguments, ..Self::default() }
    }
}

impl Ending {
    /// The first reason why there is no answer.
    pub fn into_cause(self) -> Option<Message> {
        match self {
            Self::Invalid(causes) | Self::Blocked(causes) => causes.into_iter().next(),
            Self::NoToken(cause) | Self::NoAnswer(cause) | Self::Unreadable { cause, .. } => Some(cause),
            Self::Template | Self::Answered(_) => None,
        }
    }
}

impl Exchange {
    /// With no request and no wait.
    pub fn new(input: Input, ending: Ending) -> Self {
        Self {
            input,
            evidence: Vec::new(),
            request: None,
            ending,
            saved_response: None,
            notes: Vec::new(),
            duration: Duration::ZERO,
            credentials: Vec::new(),
            redactor: Redactor::default(),
        }
    }

    /// The delay is reported, and not waited for.
    pub fn saved(input: Input, response: &SavedResponse, timeout: Duration) -> Self {
        let delay = if response.timeout { timeout } else { Duration::from_millis(response.delay_ms.into()) };
        let ending = match response.failure.clone() {
            Some(SavedFailure { at: FailedStage::Token, cause }) => Ending::NoToken(cause),
            Some(SavedFailure { at: FailedStage::Connection, cause }) => Ending::NoAnswer(cause),
            Some(SavedFailure { at: FailedStage::Answer, cause }) => {
                Ending::Unreadable { status: response.status, cause }
            }
            None if delay >= timeout => Ending::NoAnswer(Message::timed_out(timeout)),
            None => Ending::Answered(Answer::saved(response).into()),
        };
        Self { saved_response: Some(response.name.clone()), duration: delay.min(timeout), ..Self::new(input, ending) }
    }

    /// Adds the request. `redactor` knows every secret that has left so far.
    pub fn sent_as(mut self, request: &Request, redactor: Redactor) -> Self {
        redactor.json(&mut self.input.arguments);
        Self { request: Some(request.shown(&redactor)), redactor, ..self }
    }

    /// Also knows the secrets that this answer hands out, and those of earlier answers that the request sends back.
    pub fn redactor_with_handed_out(&self) -> Redactor {
        let mut redactor = self.redactor.clone();
        if let Some(request) = &self.request {
            let headers: Value = request.headers.iter().map(|header| (&header.name, &*header.value)).collect();
            redactor.learn_sign_ins_among(&json!([request.url, headers, request.parsed_body()]));
        }
        if let Some(answer) = self.answer() {
            match answer.json() {
                Some(root) => redactor.learn_sign_ins_among(root),
                None => redactor.learn_sign_ins_among(&answer.text.as_str().into()),
            }
        }
        redactor
    }

    /// Whether its request really left.
    pub fn is_live(&self) -> bool {
        self.request.is_some() && self.saved_response.is_none()
    }

    /// What would give this ending again, for these arguments.
    pub fn to_saved_response(&self) -> Option<SavedResponse> {
        let blank = SavedResponse { when: self.input.arguments.as_object()?.clone(), ..SavedResponse::default() };
        let delay_ms = self.duration.as_millis().try_into().unwrap_or(u32::MAX);
        let failed = |at, cause: &Message| SavedResponse {
            name: cause.code().replace('_', " "),
            failure: Some(SavedFailure { at, cause: cause.clone() }),
            delay_ms,
            ..blank.clone()
        };
        match &self.ending {
            Ending::NoAnswer(Message::TimedOut { .. }) => {
                Some(SavedResponse { name: "timeout".into(), timeout: true, ..blank })
            }
            // A platform's own error may quote anything about the caller.
            Ending::NoAnswer(Message::RecordedFailure { .. }) => {
                Some(failed(FailedStage::Connection, &Message::RecordedFailure { detail: "…".into() }))
            }
            Ending::NoAnswer(cause) => Some(failed(FailedStage::Connection, cause)),
            Ending::NoToken(cause) => Some(failed(FailedStage::Token, cause)),
            Ending::Unreadable { status, cause } => {
                Some(SavedResponse { status: *status, ..failed(FailedStage::Answer, cause) })
            }
            Ending::Answered(answer) => Some(SavedResponse {
                name: answer.status_line(),
                status: answer.status,
                body: answer.text.clone(),
                content_type: match answer.header("content-type") {
                    Some("application/json") => String::new(),
                    label => label.unwrap_or("text/plain").into(),
                },
                delay_ms,
                ..blank
            }),
            Ending::Invalid(_) | Ending::Blocked(_) | Ending::Template => None,
        }
    }

    pub fn answer(&self) -> Option<&Answer> {
        match &self.ending {
            Ending::Answered(answer) => Some(answer),
            _ => None,
        }
    }

    pub fn answer_for(&self, tool: &Tool) -> Option<&Answer> {
        self.answer().map(|answer| answer.read_by(tool))
    }

    pub fn url(&self) -> &str {
        self.request.as_ref().map_or("", |request| &request.url)
    }

    /// To a tenth of a millisecond.
    pub fn duration_ms(&self) -> f64 {
        (self.duration.as_secs_f64() * 10_000.0).round() / 10.0
    }
}
