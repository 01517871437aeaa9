//! One tool's saved responses side by side.

use serde::Serialize;
use serde_json::Value;
use toolbooth_core::Message;
use toolbooth_core::call::{self, Exchange, Input, Outcome, Segment};
use toolbooth_core::project::{Environment, Project, SavedResponse, Tool};
use toolbooth_core::secret::Redactor;
use toolbooth_core::voice::{Ear, Flag};
use ts_rs::TS;

use super::{ModelPane, shortened};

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
}

impl ResponseRow {
    /// Each response answers the arguments that select it, over those of `input`. Nothing is checked or sent.
    pub fn all(project: &Project, environment: Option<&Environment>, tool: Tool<'_>, input: &Input) -> Vec<Self> {
        tool.saved_responses().iter().map(|response| Self::new(project, environment, tool, input, response)).collect()
    }

    pub fn new(
        project: &Project,
        environment: Option<&Environment>,
        tool: Tool<'_>,
        input: &Input,
        response: &SavedResponse,
    ) -> Self {
        let mut arguments = input.arguments.as_object().cloned().unwrap_or_default();
        arguments.extend(response.when.clone());
        let input = Input {
            arguments: Value::Object(arguments),
            skip_validation: true,
            skip_caller_check: true,
            ..input.clone()
        };
        let request = call::prepare(project, tool, environment, &input).ok().and_then(|plan| plan.request.ok());
        let request = request.map(|request| {
            let mut redactor = Redactor::default();
            request.learn_typed_secrets(&mut redactor);
            request.shown(&redactor)
        });
        let exchange = Exchange { request, ..Exchange::saved(input, response, tool.timeout()) };
        let trace = call::conclude(tool, &exchange);
        Self {
            name: response.name.clone(),
            outcome: trace.outcome,
            status: exchange.answer().map(|answer| answer.status),
            model: ModelPane::of_trace(&trace),
            spoken: trace.spoken.as_ref().map(|spoken| shortened(spoken.segments())),
            flags: Ear::of_call(project.language, tool, &trace),
            causes: trace.causes,
            duration_ms: exchange.duration_ms(),
        }
    }
}
