//! A rehearsal's lines and tool steps.

use percent_encoding::percent_decode_str;
use serde::Serialize;
use serde_json::Value;
use toolbooth_core::Message;
use toolbooth_core::call::{Evidence, Exchange, Spoken};
use toolbooth_core::conversation::{Author, CallOrigin, Conversation, Event, ToolStep};
use toolbooth_core::project::{Link, Location, Outcome};
use toolbooth_core::request::Shown;
use toolbooth_core::segment::Segment;
use toolbooth_core::state::Role;
use toolbooth_core::tool::{Fixed, Tool};
use toolbooth_core::voice::Flag;
use ts_rs::TS;

use super::leaks::other_warnings;
use super::{AnswerView, Fact, LeakView, Leaking, ModelPane, request_view, shortened};

#[derive(Debug, Serialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum EventView {
    Node {
        name: String,
        /// Why no real call could have come here.
        fault: Option<Message>,
    },
    Line {
        role: Role,
        /// A message of the project's, which no one worded on the spot.
        fixed: bool,
        segments: Vec<Segment>,
        flags: Vec<Flag>,
        /// Its text as it was written, if it can be edited here.
        source: Option<String>,
        /// The tool whose sentence it is.
        tool: Option<String>,
        #[serde(rename = "holdsHidden")]
        holds_hidden: bool,
    },
    Step {
        step: Box<StepView>,
    },
    /// A prompt gives the model a hidden value.
    Leak {
        leak: LeakView,
    },
}

#[derive(Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct StepView {
    pub tool: String,
    pub title: String,
    pub by: CallOrigin,
    /// Of a tool that the caller has to ask for: the turn that it followed, which is empty if there was none.
    pub asked_in: Option<String>,
    pub arguments: Vec<Fact>,
    /// The arguments and the fixed parameters. Empty when nothing was to be sent.
    pub sent: Vec<Fact>,
    /// The size of its first list.
    pub summary: Option<Fact>,
    pub outcome: Outcome,
    pub causes: Vec<Message>,
    pub warnings: Vec<Message>,
    pub evidence: Vec<Evidence>,
    pub saved_response: Option<String>,
    pub request: Option<Shown>,
    pub answer: Option<AnswerView>,
    pub model: ModelPane,
    /// What filled the silence.
    pub waiting: Option<Vec<Segment>>,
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

/// A node that the call can move to.
#[derive(Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct MoveChoice {
    pub to: String,
    pub when: String,
    /// The title of the tool that has yet to succeed.
    pub waits_for: Option<String>,
}

impl MoveChoice {
    /// The links of the node, or every other node in a project that has none.
    pub fn all(conversation: &Conversation) -> Vec<Self> {
        let toolbox = conversation.toolbox();
        if toolbox.flow().has_links() || conversation.require_going_on().is_err() {
            let choice = |link: &Link| Self {
                to: link.to.clone(),
                when: link.when.clone(),
                waits_for: (!conversation.is_open(link)).then(|| toolbox.title(&link.after).into()),
            };
            return conversation.links().iter().map(choice).collect();
        }
        let others =
            toolbox.project().agents.iter().filter(|node| conversation.node().is_none_or(|it| it.name != node.name));
        others.map(|node| Self { to: node.name.clone(), when: String::new(), waits_for: None }).collect()
    }
}

impl EventView {
    pub fn new(event: &Event, conversation: &Conversation, leaking: &Leaking) -> Self {
        match event {
            Event::Node(arrival) => Self::Node { name: arrival.node.clone(), fault: arrival.fault.clone() },
            Event::Line(line) => {
                let (source, tool) = match &line.author {
                    Author::Entry(entry) => (conversation.entries()[*entry].text().map(str::to_owned), None),
                    Author::Tool(tool) => (None, Some(tool.clone())),
                    Author::Node => (None, None),
                };
                let (segments, flags) = (shortened(line.spoken.segments()), line.flags.clone());
                Self::Line {
                    role: line.role,
                    fixed: source.is_none(),
                    segments,
                    flags,
                    source,
                    tool,
                    holds_hidden: line.spoken.holds_hidden(),
                }
            }
            Event::Step(step) => Self::Step {
                step: StepView::new(step, conversation.toolbox().tool(&step.call.tool).ok(), leaking).into(),
            },
            Event::Leak(leak) => Self::Leak { leak: LeakView::new(leak, "") },
        }
    }
}

impl StepView {
    fn new(step: &ToolStep, tool: Option<&Tool>, leaking: &Leaking) -> Self {
        let exchange = step.exchange.as_deref();
        let (answer, request) = (exchange.and_then(Exchange::answer), exchange.and_then(|it| it.request.as_ref()));
        let arguments = Fact::all(exchange.map_or(&step.call.arguments, |exchange| &exchange.input.arguments));
        let sent = request.map(|request| {
            let fixed = tool.and_then(Tool::plan).into_iter().flat_map(|plan| &plan.fixed);
            arguments
                .iter()
                .cloned()
                .chain(fixed.map(|fixed| Fact::new(&fixed.name, &sent_value(fixed, request))))
                .collect()
        });
        let mut lists =
            tool.into_iter().flat_map(|tool| &tool.rows).map(|row| &row.mapping).filter(|row| row.items.is_some());
        Self {
            tool: step.call.tool.clone(),
            title: tool.map_or(&step.call.tool, |tool| &tool.title).clone(),
            by: step.call.origin,
            asked_in: tool
                .filter(|tool| tool.only_if_caller_asks)
                .map(|_| step.after_turn.as_deref().unwrap_or_default().into()),
            sent: sent.unwrap_or_default(),
            arguments,
            summary: lists.find_map(|list| {
                Some(Fact::new(&list.variable, &step.variables.get(&list.count_variable())?.text().into()))
            }),
            outcome: step.outcome,
            causes: step.causes.clone(),
            warnings: other_warnings(&step.warnings, &step.leaks),
            evidence: exchange.map(|exchange| exchange.evidence.clone()).unwrap_or_default(),
            saved_response: exchange.and_then(|exchange| exchange.saved_response.clone()),
            request: request.map(request_view),
            answer: answer.map(AnswerView::new),
            model: ModelPane::new(&step.model, answer, step.hidden).with_leaks(
                &step.call.tool,
                &step.leaks,
                leaking.among(&step.variables),
            ),
            waiting: step.waiting.as_ref().map(Spoken::segments),
            duration_ms: exchange.map_or(0.0, Exchange::duration_ms),
        }
    }
}

/// Read back from the request, where its variables are filled in and its secrets redacted.
fn sent_value(fixed: &Fixed, request: &Shown) -> Value {
    let decode = |text| percent_decode_str(text).decode_utf8_lossy().into_owned();
    let (_, query) = request.url.split_once('?').unwrap_or_default();
    let mut in_query = query.split('&').filter_map(|field| field.split_once('='));
    let sent = match fixed.location {
        Location::Query => in_query.find(|(name, _)| decode(name) == fixed.name).map(|(_, value)| decode(value).into()),
        Location::Header => request.header(&fixed.name).map(Value::from),
        Location::Body => request.parsed_body().and_then(|body| body.get(&fixed.name).cloned()),
        Location::WholeBody => request.parsed_body(),
        Location::Path => None,
    };
    sent.unwrap_or_else(|| fixed.value.clone())
}

impl ToolChoice {
    pub fn new(tool: &Tool) -> Self {
        Self {
            reference: tool.reference.clone(),
            title: tool.title.clone(),
            writes: tool.method().writes(),
            only_if_caller_asks: tool.only_if_caller_asks,
        }
    }
}
