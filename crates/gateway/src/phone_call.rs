//! What is kept of a phone call between its requests, and the rule that sends a repeated write once. No I/O.

use std::collections::VecDeque;

use jiff::{SignedDuration, Timestamp};
use serde::{Deserialize, Serialize};
use toolbooth_core::Message;
use toolbooth_core::call::{Ending, Trace};
use toolbooth_core::state::CallState;

use crate::Reply;

/// Where no transcript comes, a repeat is told by this alone.
pub const REPEAT_WINDOW: SignedDuration = SignedDuration::from_secs(30);
/// A retry that comes later than this many caller turns is taken for a new request.
const TURNS_REMEMBERED: usize = 16;
const WRITES_REMEMBERED: usize = 32;

#[derive(Default, Serialize, Deserialize)]
pub struct PhoneCall {
    pub state: CallState,
    pub began: Timestamp,
    pub startup: Startup,
    /// The marks of the latest transcripts, and how many there have been.
    marks: VecDeque<String>,
    turns: usize,
    writes: Vec<Write>,
}

#[derive(Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Startup {
    #[default]
    Due,
    /// Whoever runs the actions puts this time off. Once it has passed, that replica is gone.
    RunningUntil(Timestamp),
    Done,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Write {
    /// Names this one sending.
    pub ticket: String,
    /// A digest of the tool, its arguments and the variables that it reads.
    pub request: String,
    /// A digest of the platform's message, and the place of this write among that message's.
    pub message: String,
    pub position: usize,
    /// None with no transcript.
    pub turn: Option<usize>,
    pub at: Timestamp,
    pub progress: Progress,
    /// Whether another message has written since.
    pub is_superseded: bool,
}

#[derive(Clone, Serialize, Deserialize)]
pub enum Progress {
    SendingUntil(Timestamp),
    Ended(Effect, Reply),
}

#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Effect {
    Done,
    None,
    Unknown,
}

/// What to do about a write.
pub enum Claim {
    Send,
    /// For the sending of this ticket.
    Wait(String),
    Same(Reply),
    /// An earlier sending may have landed.
    Unknown,
}

impl PhoneCall {
    pub fn new(id: String, now: Timestamp) -> Self {
        Self { state: CallState::new(id, Timestamp::default()), began: now, ..Self::default() }
    }

    /// Gives the number of the caller turn that a transcript ends with. A late retry has that of an earlier one.
    pub fn hear(&mut self, mark: &str) -> usize {
        if let Some(age) = self.marks.iter().position(|known| known == mark) {
            return self.turns - age;
        }
        self.marks.push_front(mark.into());
        self.marks.truncate(TURNS_REMEMBERED);
        self.state.spend_keys();
        self.turns += 1;
        self.turns
    }

    /// `has_key` tells whether the API can know a repeat by itself. `awaited` is the ticket of an earlier `Wait`.
    pub fn claim(&mut self, new: &Write, has_key: bool, awaited: Option<&str>) -> Claim {
        if let Some(Progress::Ended(_, reply)) = awaited.and_then(|ticket| self.progress_mut(ticket)) {
            return Claim::Same(reply.clone());
        }
        let last = self.writes.len().saturating_sub(1);
        let earlier = self.writes.iter().enumerate().position(|(at, old)| new.repeats(old, at == last));
        if let Some(at) = earlier {
            match &self.writes[at].progress {
                Progress::SendingUntil(until) if *until > new.at => return Claim::Wait(self.writes[at].ticket.clone()),
                Progress::Ended(Effect::Done, reply) => return Claim::Same(reply.clone()),
                Progress::SendingUntil(_) | Progress::Ended(Effect::Unknown, _) if !has_key => return Claim::Unknown,
                _ => _ = self.writes.remove(at),
            }
        }
        self.writes.retain(|old| !old.is_superseded || !old.is_settled());
        self.writes.drain(..self.writes.len().saturating_sub(WRITES_REMEMBERED));
        for old in &mut self.writes {
            old.is_superseded |= old.message != new.message || old.position >= new.position;
        }
        self.writes.push(new.clone());
        self.state.spend_keys();
        Claim::Send
    }

    pub fn progress_mut(&mut self, ticket: &str) -> Option<&mut Progress> {
        self.writes.iter_mut().find(|write| write.ticket == ticket).map(|write| &mut write.progress)
    }
}

impl Write {
    fn is_settled(&self) -> bool {
        matches!(self.progress, Progress::Ended(Effect::Done | Effect::None, _))
    }

    fn repeats(&self, old: &Self, is_last: bool) -> bool {
        let is_twin = self.message == old.message && self.position != old.position;
        let is_same_turn = match (old.turn, self.turn) {
            (Some(then), Some(now)) => now <= then,
            _ => self.at.duration_since(old.at) <= REPEAT_WINDOW,
        };
        let is_next = !old.is_superseded && (self.message == old.message || self.position == 0 && is_last);
        // While its fate is open, nothing that the caller says makes it safe to send again.
        self.request == old.request && !is_twin && (!old.is_settled() || is_same_turn && is_next)
    }
}

impl Effect {
    pub fn of(trace: &Trace<'_>) -> Self {
        let is_refusal =
            |cause: &Message| matches!(cause, Message::FailedByCondition { .. } | Message::FailedByLook { .. });
        match &trace.exchange.ending {
            Ending::Answered(answer) if answer.is_success() && !trace.causes.iter().any(is_refusal) => Self::Done,
            // A 303 is an API's way to say that it is done.
            Ending::Answered(answer) if answer.status == 303 => Self::Unknown,
            Ending::Unreadable { status: ..400, .. }
            | Ending::NoAnswer(Message::TimedOut { .. } | Message::ConnectionFailed { .. }) => Self::Unknown,
            _ => Self::None,
        }
    }
}
