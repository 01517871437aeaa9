//! The four stages of a call.

use serde::Serialize;
use toolbooth_core::call::{self, Answer, Basis, Evidence, Exchange, ModelView, Trace};
use toolbooth_core::hiding::Leak;
use toolbooth_core::mapping::{Cell, Row};
use toolbooth_core::project::Outcome;
use toolbooth_core::request::Shown;
use toolbooth_core::segment::Segment;
use toolbooth_core::state::CallState;
use toolbooth_core::tool::{Tool, VariableIndex};
use toolbooth_core::voice::{Flag, VoiceChecker};
use toolbooth_core::{Message, json, limits};
use ts_rs::TS;

use super::leaks::other_warnings;
use super::{
    AnswerView, Excerpt, Fact, LeakView, Leaking, TreeRow, TreeState, VariableView, preview, request_view, shortened,
    tree,
};

#[derive(Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct TraceView {
    pub outcome: Outcome,
    /// Why the outcome is not ok.
    pub causes: Vec<Message>,
    pub evidence: Vec<Evidence>,
    pub request: Option<Shown>,
    pub answer: Option<AnswerView>,
    /// Empty unless the answer is a JSON object or array.
    pub tree: Vec<TreeRow>,
    pub model: ModelPane,
    /// One for each mapping row, after a call that succeeded.
    pub rows: Vec<LiveRow>,
    pub variables: Vec<VariableView>,
    pub spoken: Option<Vec<Segment>>,
    pub speaks_hidden: bool,
    /// What filled the silence.
    pub waiting: Option<Vec<Segment>>,
    /// What a voice would read badly in `spoken`.
    pub flags: Vec<Flag>,
    pub warnings: Vec<Message>,
    /// The saved response that stood in for the API.
    pub saved_response: Option<String>,
    pub duration_ms: f64,
    pub budget_ms: u32,
    /// Whether the tool would now send another request.
    pub changed_since: bool,
}

#[derive(Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct ModelPane {
    pub content: Excerpt,
    /// The same in plain words. Empty for an error, which has its causes.
    pub facts: Vec<Fact>,
    pub basis: Basis,
    /// The answer's size in bytes, had the model got all of it.
    pub before: Option<usize>,
    /// How many nodes were taken out.
    pub hidden: usize,
    pub leaks: Vec<LeakView>,
    /// The variables that this call hides, and that leak from another call or a prompt.
    pub leaks_elsewhere: Vec<String>,
}

#[derive(Debug, Serialize, TS)]
pub struct LiveRow {
    /// A plain row's value.
    pub found: Option<LiveValue>,
    /// A list's number of items.
    pub count: Option<usize>,
    /// A list's fields, in its first item.
    pub fields: Vec<Option<LiveValue>>,
}

#[derive(Debug, Serialize, TS)]
pub struct LiveValue {
    /// As JSON text.
    pub raw: String,
    /// After its clean-up.
    pub value: String,
}

impl TraceView {
    /// `state` is the one that the call found.
    pub fn new(
        tool: &Tool,
        state: &CallState,
        exchange: &Exchange,
        tree: &TreeState,
        leaking: &Leaking,
        variables: &VariableIndex,
    ) -> Self {
        let mut trace = call::conclude(tool, state, exchange);
        let flags = VoiceChecker::of_call(tool, &trace, variables);
        trace.warnings.retain(|warning| flags.iter().all(|flag| flag.message != *warning));
        Self {
            outcome: trace.outcome,
            evidence: exchange.evidence.clone(),
            request: exchange.request.as_ref().map(request_view),
            answer: exchange.answer().map(AnswerView::new),
            tree: tree::rows(tool, &trace, tree),
            model: ModelPane::of_trace(tool, &trace, leaking),
            rows: trace.mapped.rows.iter().map(LiveRow::new).collect(),
            variables: VariableView::all(&trace.variables, &trace.leaks, leaking),
            speaks_hidden: trace.spoken.as_ref().is_some_and(call::Spoken::holds_hidden),
            spoken: trace.spoken.map(|spoken| shortened(spoken.segments())),
            waiting: trace.waiting.map(|waiting| shortened(waiting.segments())),
            flags,
            causes: trace.causes,
            warnings: other_warnings(&trace.warnings, &trace.leaks),
            saved_response: exchange.saved_response.clone(),
            duration_ms: exchange.duration_ms(),
            budget_ms: limits::SILENCE_BUDGET_MS,
            changed_since: call::sends_otherwise(tool, state, exchange),
        }
    }
}

impl ModelPane {
    pub(super) fn new(model: &ModelView, answer: Option<&Answer>, hidden: usize) -> Self {
        let (seen, basis) = (model.value_beside(answer), model.basis());
        Self {
            content: Excerpt::new(model.text(), Some(seen).filter(|seen| !seen.is_string())),
            facts: if matches!(basis, Basis::Error | Basis::Empty) { Vec::new() } else { Fact::all(seen) },
            basis,
            before: answer.map(|answer| answer.json().map_or(answer.text.len(), |root| json::text(root).len())),
            hidden,
            leaks: Vec::new(),
            leaks_elsewhere: Vec::new(),
        }
    }

    /// `leaking` are the variables that the call hides in vain.
    pub(super) fn with_leaks(self, tool: &str, leaks: &[Leak], mut leaking: Vec<String>) -> Self {
        leaking.retain(|name| leaks.iter().all(|leak| leak.variable != *name));
        Self { leaks: leaks.iter().map(|leak| LeakView::new(leak, tool)).collect(), leaks_elsewhere: leaking, ..self }
    }

    pub(super) fn of_trace(tool: &Tool, trace: &Trace<'_>, leaking: &Leaking) -> Self {
        Self::new(&trace.model, trace.answer, trace.mapped.hidden.count()).with_leaks(
            &tool.reference,
            &trace.leaks,
            leaking.among(&trace.variables),
        )
    }
}

impl LiveRow {
    fn new(row: &Row<'_>) -> Self {
        let value = |cell: &Option<Cell<'_>>| {
            cell.as_ref().map(|cell| LiveValue { raw: preview(&cell.node.to_string()), value: preview(&cell.text()) })
        };
        match row {
            Row::Value(cell) => Self { found: value(cell), count: None, fields: Vec::new() },
            Row::List(list) => Self {
                found: None,
                count: list.is_found().then_some(list.items.len()),
                fields: list.items.first().map(|item| item.fields.iter().map(value).collect()).unwrap_or_default(),
            },
        }
    }
}
