//! What happens in a phone call, and what comes of it.

use std::sync::Arc;

use serde::Serialize;
use serde_json::Value;
use ts_rs::TS;

use crate::Message;
use crate::call::{Exchange, ModelView, Outcome, Role, Spoken};
use crate::project::Extra;
use crate::variables::Variables;
use crate::voice::Flag;

/// A fact of the call. The facts can be replayed under an edited project, with no network.
#[derive(Debug, Clone)]
pub enum Entry {
    Enter {
        node: String,
    },
    /// A line that the user wrote. It may use variables.
    Agent {
        text: String,
    },
    Model {
        text: String,
    },
    /// `given` holds the values that the line gives to the node's automatic action.
    Caller {
        text: String,
        given: Extra,
    },
    Called {
        call: Wanted,
        exchange: Arc<Exchange>,
    },
    /// A call that never entered the pipeline.
    Refused {
        call: Wanted,
        cause: Message,
    },
}

/// A tool call that someone wants made.
#[derive(Debug, Clone)]
pub struct Wanted {
    /// A reference, or the name that a model made up.
    pub tool: String,
    pub arguments: Value,
    pub by: By,
    /// The model's id for the call.
    pub id: Option<String>,
    /// The saved response to use, rather than the one that the arguments select.
    pub response: Option<String>,
    /// Whether a model words the reply, in place of the tool's spoken message.
    pub model_replies: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "CalledBy")]
pub enum By {
    User,
    Model,
    Startup,
    Automatic,
}

impl Wanted {
    pub fn new(tool: String, arguments: Value, by: By) -> Self {
        Self { tool, arguments, by, id: None, response: None, model_replies: false }
    }
}

#[derive(Debug, Clone)]
pub enum Event {
    Node(String),
    Line(Line),
    Step(Box<ToolStep>),
}

#[derive(Debug, Clone)]
pub struct Line {
    pub role: Role,
    /// A message of the project's, which no one worded on the spot.
    pub fixed: bool,
    pub spoken: Spoken,
    pub flags: Vec<Flag>,
}

#[derive(Debug, Clone)]
pub struct ToolStep {
    pub call: Wanted,
    pub exchange: Option<Arc<Exchange>>,
    pub outcome: Outcome,
    pub causes: Vec<Message>,
    pub warnings: Vec<Message>,
    pub model: ModelView,
    /// How many nodes were taken out of it.
    pub hidden: usize,
    /// What this call set.
    pub variables: Variables,
    pub spoken: Option<Spoken>,
}
