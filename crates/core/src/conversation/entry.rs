//! What happens in a phone call, and what comes of it.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use serde_json::Value;
use ts_rs::TS;

use crate::Message;
use crate::call::{Exchange, ModelView, Spoken};
use crate::hiding::Leak;
use crate::project::{Extra, Outcome, Renamed};
use crate::state::Role;
use crate::variables::Variables;
use crate::voice::Flag;

/// A fact of the call. The facts fold into its state, and can be replayed under an edited project.
#[derive(Debug, Clone)]
pub enum Entry {
    /// `made_in` is the reply in which a model took the link, and its place among that reply's calls.
    Enter {
        node: String,
        made_in: Option<(Arc<ModelReply>, usize)>,
    },
    /// A line that the user wrote. It may use variables.
    Agent {
        text: String,
    },
    /// A line that a model wrote. A scenario keeps its words, and not the reply that they came in.
    Model {
        text: String,
        reply: Option<Arc<ModelReply>>,
    },
    /// `given` holds the values that the line gives to the node's automatic action.
    Caller {
        text: String,
        given: Extra,
    },
    Called {
        call: RequestedCall,
        exchange: Arc<Exchange>,
    },
    /// A call that never entered the pipeline.
    Refused {
        call: RequestedCall,
        cause: Message,
    },
}

/// A model's message as its server sent it. That server wants it back with fields that only it understands.
#[derive(Debug)]
pub struct ModelReply {
    /// The model and its address.
    pub sender: String,
    pub message: Value,
}

#[derive(Debug, Clone)]
pub struct RequestedCall {
    /// A reference, or the name that a model made up.
    pub tool: String,
    pub arguments: Value,
    pub origin: CallOrigin,
    /// The reply that made this call, and its place among that reply's calls.
    pub made_in: Option<(Arc<ModelReply>, usize)>,
    /// The saved response to use, rather than the one that the arguments select.
    pub response: Option<String>,
    /// The values of its request that stand in for personal ones.
    pub stand_ins: Vec<String>,
    /// Whether a model words the reply, in place of the tool's spoken message.
    pub model_replies: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum CallOrigin {
    User,
    Model,
    Startup,
    Automatic,
}

#[derive(Debug, Clone)]
pub enum Event {
    Node(Arrival),
    Line(Line),
    Step(Box<ToolStep>),
    /// The node's prompt gives the model a hidden value.
    Leak(Leak),
}

#[derive(Debug, Clone)]
pub struct Arrival {
    pub node: String,
    pub made_in: Option<(Arc<ModelReply>, usize)>,
    /// Why no real call could have made this move, as after an edit of the links.
    pub fault: Option<Message>,
}

#[derive(Debug, Clone)]
pub struct Line {
    pub role: Role,
    pub author: Author,
    pub spoken: Spoken,
    pub flags: Vec<Flag>,
}

/// Where the words of a line come from.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Author {
    /// The user or a model, in the entry of this index.
    Entry(usize),
    Node,
    Tool(String),
}

#[derive(Debug, Clone)]
pub struct ToolStep {
    pub call: RequestedCall,
    pub exchange: Option<Arc<Exchange>>,
    pub outcome: Outcome,
    pub causes: Vec<Message>,
    pub warnings: Vec<Message>,
    pub model: ModelView,
    /// For a model that the studio itself talks to.
    pub masked: ModelView,
    pub leaks: Vec<Leak>,
    /// How many nodes were taken out of what the model gets.
    pub hidden: usize,
    /// What this call set.
    pub variables: Variables,
    pub spoken: Option<Spoken>,
    /// What filled the silence. It is no turn of the conversation.
    pub waiting: Option<Spoken>,
    /// What the caller had last said.
    pub after_turn: Option<Arc<str>>,
}

impl Entry {
    pub fn enter(node: impl Into<String>) -> Self {
        Self::Enter { node: node.into(), made_in: None }
    }

    pub fn call(&self) -> Option<&RequestedCall> {
        match self {
            Self::Called { call, .. } | Self::Refused { call, .. } => Some(call),
            Self::Enter { .. } | Self::Agent { .. } | Self::Model { .. } | Self::Caller { .. } => None,
        }
    }

    /// Under the names that the project now has.
    pub fn follow(&mut self, renamed: &Renamed) {
        match self {
            Self::Enter { node, .. } => *node = renamed.node(node).into(),
            Self::Called { call, .. } | Self::Refused { call, .. } => {
                call.tool = renamed.tool(&call.tool).into();
                call.arguments
                    .as_object_mut()
                    .into_iter()
                    .for_each(|arguments| renamed.follow_arguments(&call.tool, arguments));
            }
            Self::Agent { .. } | Self::Model { .. } | Self::Caller { .. } => {}
        }
    }

    /// The words of a line, as they were written.
    pub fn text(&self) -> Option<&str> {
        match self {
            Self::Agent { text } | Self::Model { text, .. } | Self::Caller { text, .. } => Some(text),
            Self::Enter { .. } | Self::Called { .. } | Self::Refused { .. } => None,
        }
    }

    /// Only a line has one.
    pub fn set_text(&mut self, words: String) {
        if let Self::Agent { text } | Self::Model { text, .. } | Self::Caller { text, .. } = self {
            *text = words;
        }
    }
}

impl RequestedCall {
    pub fn new(tool: String, arguments: Value, origin: CallOrigin) -> Self {
        Self { tool, arguments, origin, made_in: None, response: None, stand_ins: Vec::new(), model_replies: false }
    }

    /// Whether the user or the model brought this refusal about. The others come of the project, which can be mended.
    pub fn stays_refused(&self, cause: &Message) -> bool {
        *cause == Message::CallSkipped || self.origin == CallOrigin::Model
    }
}

impl ToolStep {
    /// What an answer lacked, be the call `ok`.
    pub fn gaps(&self) -> impl Iterator<Item = &Message> {
        self.warnings.iter().filter(|warning| {
            matches!(
                warning,
                Message::NoMatch { .. } | Message::HiddenRowMissed { .. } | Message::SpokenVariableUnset { .. }
            )
        })
    }

    /// Whether the caller hears the tool's own message. A model words the reply, but cannot say a hidden value.
    pub fn is_heard(&self) -> bool {
        self.call.origin != CallOrigin::Startup
            && (!self.call.model_replies || self.spoken.as_ref().is_some_and(Spoken::holds_hidden))
    }
}

impl CallOrigin {
    /// Whether the platform makes the call by itself.
    pub fn is_automatic(self) -> bool {
        matches!(self, Self::Startup | Self::Automatic)
    }
}

impl Event {
    pub fn step(&self) -> Option<&ToolStep> {
        if let Self::Step(step) = self { Some(step) } else { None }
    }

    pub fn leaks(&self) -> &[Leak] {
        match self {
            Self::Step(step) => &step.leaks,
            Self::Leak(leak) => std::slice::from_ref(leak),
            Self::Node(_) | Self::Line(_) => &[],
        }
    }
}
