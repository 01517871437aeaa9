//! The four stages of a call.

use serde::Serialize;
use toolbooth_core::call::{self, Basis, Evidence, Exchange, Outcome, Segment};
use toolbooth_core::mapping::{Cell, Row};
use toolbooth_core::project::Tool;
use toolbooth_core::request::Shown;
use toolbooth_core::{Message, json, limits};
use ts_rs::TS;

use super::{AnswerView, Excerpt, LONGEST_EXCERPT, TreeRow, TreeState, preview, request_view, tree};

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
    pub warnings: Vec<Message>,
    pub duration_ms: f64,
    pub budget_ms: u32,
}

#[derive(Debug, Serialize, TS)]
pub struct ModelPane {
    pub content: Excerpt,
    pub basis: Basis,
    /// The answer's size in bytes, had the model got all of it.
    pub before: Option<usize>,
    /// How many nodes were taken out.
    pub hidden: usize,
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

#[derive(Debug, Serialize, TS)]
pub struct VariableView {
    pub name: String,
    pub value: String,
    pub hidden: bool,
}

impl TraceView {
    pub fn new(tool: Tool<'_>, exchange: &Exchange, tree: &TreeState) -> Self {
        let trace = call::conclude(tool, exchange);
        let (answer, seen) = (exchange.answer(), trace.model.value());
        let variables = trace.variables.iter().map(|(name, variable)| VariableView {
            name: name.clone(),
            value: preview(variable.text()),
            hidden: variable.is_hidden(),
        });
        let shorten =
            |segment: &Segment| Segment { text: json::cut(&segment.text, LONGEST_EXCERPT).into(), ..*segment };
        Self {
            outcome: trace.outcome,
            evidence: exchange.evidence.clone(),
            request: exchange.request.as_ref().map(request_view),
            answer: answer.map(AnswerView::new),
            tree: tree::rows(tool, &trace, tree),
            model: ModelPane {
                content: Excerpt::new(&trace.model.text(), Some(seen).filter(|seen| !seen.is_string())),
                basis: trace.model.basis(),
                before: answer.map(|answer| answer.json().map_or(answer.text.len(), |root| json::text(root).len())),
                hidden: trace.mapped.hidden.count(),
            },
            rows: trace.mapped.rows.iter().map(LiveRow::new).collect(),
            variables: variables.collect(),
            spoken: trace.spoken.map(|spoken| spoken.segments.iter().map(shorten).collect()),
            causes: trace.causes,
            warnings: trace.warnings,
            duration_ms: exchange.duration_ms(),
            budget_ms: limits::SILENCE_BUDGET_MS,
        }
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
