//! The phone calls that the local gateway has served. They stay in memory.

use std::sync::Arc;

use indexmap::IndexMap;
use parking_lot::Mutex;
use serde::Serialize;
use toolbooth_convert::record::{GatewayLine, Record};
use toolbooth_core::Message;
use toolbooth_core::project::Outcome;
use toolbooth_editor::view::{Leaking, TraceView, TreeState};
use toolbooth_gateway::{Route, Served, Witness};
use ts_rs::TS;

/// Of phone calls, and of the tool calls in each.
const MOST_KEPT: usize = 50;

/// By id, the latest last.
#[derive(Default)]
pub struct RecentCalls(Mutex<IndexMap<String, PhoneCall>>);

struct PhoneCall {
    route: Route,
    steps: Vec<(GatewayLine, ServedStep)>,
}

#[derive(Debug, Clone, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct ServedStep {
    pub tool: String,
    pub title: String,
    pub is_startup: bool,
    pub trace: Arc<TraceView>,
}

#[derive(Debug, Serialize, TS)]
pub struct ServedRow {
    pub id: String,
    /// In milliseconds since 1970.
    #[ts(type = "number")]
    pub at: i64,
    pub route: Route,
    pub titles: Vec<String>,
    /// Of its first call that is not ok, if it has one.
    pub outcome: Outcome,
    pub cause: Option<Message>,
}

impl Witness for RecentCalls {
    fn saw(&self, served: &Served<'_>) {
        let Served { tool, state, exchange, is_startup, .. } = *served;
        let mut trace = TraceView::new(
            tool,
            state,
            exchange,
            &TreeState::default(),
            &Leaking::default(),
            served.toolbox.variables(),
        );
        // Only Vapi and the dashboard can speak past the model.
        if trace.speaks_hidden
            && !tool.speaks_through_model
            && !matches!(served.context.route, Route::Vapi | Route::Dashboard)
        {
            trace.spoken = None;
            trace.warnings.push(Message::SentenceNotRelayed);
        }
        let step =
            ServedStep { tool: tool.reference.clone(), title: tool.title.clone(), is_startup, trace: trace.into() };
        let mut calls = self.0.lock();
        let call =
            calls.entry(state.id.clone()).or_insert(PhoneCall { route: served.context.route, steps: Vec::new() });
        call.steps.push((served.line(), step));
        call.steps.drain(..call.steps.len().saturating_sub(MOST_KEPT));
        let extra = calls.len().saturating_sub(MOST_KEPT);
        calls.drain(..extra);
    }
}

impl RecentCalls {
    /// The latest first.
    pub fn rows(&self) -> Vec<ServedRow> {
        let row = |(id, call): (&String, &PhoneCall)| {
            let steps = || call.steps.iter().map(|(_, step)| step);
            let trouble = steps().map(|step| &step.trace).find(|trace| trace.outcome != Outcome::Ok);
            ServedRow {
                id: id.clone(),
                at: call.steps.first().map_or(0, |(line, _)| line.at.as_millisecond()),
                route: call.route,
                titles: steps().filter(|step| !step.is_startup).map(|step| step.title.clone()).collect(),
                outcome: trouble.map_or(Outcome::Ok, |trace| trace.outcome),
                cause: trouble.and_then(|trace| trace.causes.first().cloned()),
            }
        };
        self.0.lock().iter().rev().map(row).collect()
    }

    pub fn steps(&self, id: &str) -> Vec<ServedStep> {
        self.0.lock().get(id).iter().flat_map(|call| &call.steps).map(|(_, step)| step.clone()).collect()
    }

    pub fn record(&self, id: &str) -> Option<Record> {
        Some(self.0.lock().get(id)?.steps.iter().map(|(line, _)| line.clone()).collect())
    }

    pub fn clear(&self) {
        self.0.lock().clear();
    }
}
