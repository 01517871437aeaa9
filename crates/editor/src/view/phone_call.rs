//! A rehearsal's lines and tool steps.

use serde::Serialize;
use toolbooth_core::Message;
use toolbooth_core::call::{Evidence, Exchange, Outcome, Role, Segment};
use toolbooth_core::project::{Project, Tool};
use toolbooth_core::rehearsal::{By, Event, ToolStep};
use toolbooth_core::request::Shown;
use toolbooth_core::voice::Flag;
use ts_rs::TS;

use super::{AnswerView, Fact, ModelPane, request_view, shortened};

#[derive(Debug, Serialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum EventView {
    Node {
        name: String,
    },
    Line {
        role: Role,
        /// A message of the project's, which no one worded on the spot.
        fixed: bool,
        segments: Vec<Segment>,
        flags: Vec<Flag>,
    },
    Step {
        step: Box<StepView>,
    },
}

#[derive(Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct StepView {
    pub tool: String,
    pub title: String,
    pub by: By,
    pub arguments: Vec<Fact>,
    pub outcome: Outcome,
    pub causes: Vec<Message>,
    pub warnings: Vec<Message>,
    pub evidence: Vec<Evidence>,
    pub saved_response: Option<String>,
    pub request: Option<Shown>,
    pub answer: Option<AnswerView>,
    pub model: ModelPane,
    /// The silence that the caller hears.
    pub duration_ms: f64,
}

/// A tool that can be picked.
#[derive(Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct ToolChoice {
    pub reference: String,
    pub title: String,
    pub writes: bool,
    pub only_if_caller_asks: bool,
}

impl EventView {
    pub fn new(project: &Project, event: &Event) -> Self {
        match event {
            Event::Node(name) => Self::Node { name: name.clone() },
            Event::Line(line) => Self::Line {
                role: line.role,
                fixed: line.fixed,
                segments: shortened(line.spoken.segments()),
                flags: line.flags.clone(),
            },
            Event::Step(step) => Self::Step { step: StepView::new(project, step).into() },
        }
    }
}

impl StepView {
    fn new(project: &Project, step: &ToolStep) -> Self {
        let exchange = step.exchange.as_deref();
        let answer = exchange.and_then(Exchange::answer);
        Self {
            tool: step.call.tool.clone(),
            title: project.tool(&step.call.tool).map_or(step.call.tool.as_str(), Tool::title).into(),
            by: step.call.by,
            arguments: Fact::all(exchange.map_or(&step.call.arguments, |exchange| &exchange.input.arguments)),
            outcome: step.outcome,
            causes: step.causes.clone(),
            warnings: step.warnings.clone(),
            evidence: exchange.map(|exchange| exchange.evidence.clone()).unwrap_or_default(),
            saved_response: exchange.and_then(|exchange| exchange.saved_response.clone()),
            request: exchange.and_then(|exchange| exchange.request.as_ref()).map(request_view),
            answer: answer.map(AnswerView::new),
            model: ModelPane::new(&step.model, answer, step.hidden),
            duration_ms: exchange.map_or(0.0, Exchange::duration_ms),
        }
    }
}

impl ToolChoice {
    pub fn new(tool: Tool<'_>) -> Self {
        Self {
            reference: tool.reference(),
            title: tool.title().into(),
            writes: tool.method().writes(),
            only_if_caller_asks: tool.action().is_some_and(|action| action.only_if_caller_asks),
        }
    }
}
