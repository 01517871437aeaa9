//! What happened during a call. It shows no secret, and can be concluded again after any edit of the tool.

use std::time::Duration;

use super::{Answer, Evidence, Input};
use crate::Message;
use crate::request::Shown;
use crate::secret::Redactor;

#[derive(Debug, Clone)]
pub struct Exchange {
    pub input: Input,
    pub evidence: Vec<Evidence>,
    /// None when nothing was to be sent.
    pub request: Option<Shown>,
    pub ending: Ending,
    /// Warnings about how it went.
    pub notes: Vec<Message>,
    pub duration: Duration,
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
    Answered(Box<Answer>),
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
    pub fn answer(&self) -> Option<&Answer> {
        match &self.ending {
            Ending::Answered(answer) => Some(answer),
            _ => None,
        }
    }

    pub fn url(&self) -> &str {
        self.request.as_ref().map_or("", |request| &request.url)
    }

    /// To a tenth of a millisecond.
    pub fn duration_ms(&self) -> f64 {
        (self.duration.as_secs_f64() * 10_000.0).round() / 10.0
    }
}
