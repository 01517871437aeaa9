//! One tool's saved responses side by side.

use serde::Serialize;
use toolbooth_core::Message;
use toolbooth_core::call::{self, Input};
use toolbooth_core::project::{Outcome, SavedResponse};
use toolbooth_core::segment::Segment;
use toolbooth_core::state::CallState;
use toolbooth_core::tool::{Tool, VariableIndex};
use toolbooth_core::voice::{Flag, VoiceChecker};
use ts_rs::TS;

use super::{Leaking, ModelPane, shortened};

#[derive(Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct ResponseRow {
    pub name: String,
    pub outcome: Outcome,
    /// None for a timeout.
    pub status: Option<u16>,
    pub causes: Vec<Message>,
    pub model: ModelPane,
    pub spoken: Option<Vec<Segment>>,
    pub flags: Vec<Flag>,
    pub duration_ms: f64,
    /// Of a simulated case: the variables that may depend on its list, and were left as they were.
    pub stale: Vec<String>,
}

impl ResponseRow {
    /// The response answers the arguments that select it, over those of `input`. Nothing is checked or sent.
    pub fn new(
        tool: &Tool,
        state: &CallState,
        input: &Input,
        response: &SavedResponse,
        leaking: &Leaking,
        variables: &VariableIndex,
    ) -> Self {
        let exchange = call::preview(tool, state, input, response);
        let trace = call::conclude(tool, state, &exchange);
        Self {
            name: response.name.clone(),
            outcome: trace.outcome,
            status: exchange.answer().map(|answer| answer.status),
            model: ModelPane::of_trace(tool, &trace, leaking),
            spoken: trace.spoken.as_ref().map(|spoken| shortened(spoken.segments())),
            flags: VoiceChecker::of_call(tool, &trace, variables),
            causes: trace.causes,
            duration_ms: exchange.duration_ms(),
            stale: Vec::new(),
        }
    }
}
