//! The test pane's phone call: the last answer of each tool that was tried lately, in order.

use std::path::PathBuf;
use std::sync::Arc;

use indexmap::IndexMap;
use toolbooth_core::call::{self, Exchange};
use toolbooth_core::hiding::Leak;
use toolbooth_core::limits::MIB;
use toolbooth_core::state::CallState;
use toolbooth_core::tool::Tool;

use crate::{OpenProject, new_phone_call};

/// They are concluded again at each key, so they are few and small.
const MOST_CALLS: usize = 8;
const LARGEST_ANSWER: usize = MIB;

#[derive(Default)]
pub struct EarlierCalls {
    /// The project's path and its environment. A value from one has no place in another.
    place: (PathBuf, Option<String>),
    /// By the id of the pane.
    calls: IndexMap<String, EarlierCall>,
}

struct EarlierCall {
    reference: String,
    /// The tool as its open editor has it. The project has it once that is closed.
    draft: Option<Arc<Tool>>,
    exchange: Arc<Exchange>,
}

impl EarlierCalls {
    pub fn add(&mut self, open: &OpenProject, test: &str, tool: Arc<Tool>, exchange: Arc<Exchange>) {
        if self.place != place(open) {
            *self = Self { place: place(open), calls: IndexMap::new() };
        }
        self.calls.retain(|id, earlier| id != test && earlier.reference != tool.reference);
        if exchange.answer().is_some_and(|answer| answer.text.len() <= LARGEST_ANSWER) {
            self.calls
                .insert(test.into(), EarlierCall { reference: tool.reference.clone(), draft: Some(tool), exchange });
        }
        self.calls.drain(..self.calls.len().saturating_sub(MOST_CALLS));
    }

    /// None when the pane closes.
    pub fn set_draft(&mut self, test: &str, draft: Option<Arc<Tool>>) {
        if let Some(earlier) = self.calls.get_mut(test) {
            if let Some(tool) = &draft {
                earlier.reference.clone_from(&tool.reference);
            }
            earlier.draft = draft;
        }
    }

    /// The state that the other tools' calls leave for `tool`.
    pub fn state_for(&self, open: &OpenProject, tool: &Tool) -> CallState {
        fold(new_phone_call(), self.calls(open).filter(|(other, _)| other.reference != tool.reference)).0
    }

    /// What the other tools' answers would leak after the one of `tool`.
    pub fn leaks(&self, open: &OpenProject, tool: &Tool) -> Vec<Leak> {
        let (own, others): (Vec<_>, _) = self.calls(open).partition(|(other, _)| other.reference == tool.reference);
        if others.is_empty() { Vec::new() } else { fold(fold(new_phone_call(), own).0, others).1 }
    }

    fn calls<'a>(&'a self, open: &'a OpenProject) -> impl Iterator<Item = (&'a Tool, &'a Exchange)> {
        self.calls.values().filter(|_| self.place == place(open)).filter_map(
            |EarlierCall { reference, draft, exchange }| {
                Some((draft.as_deref().or_else(|| open.toolbox().tool(reference).ok())?, &**exchange))
            },
        )
    }
}

fn fold<'a>(start: CallState, calls: impl IntoIterator<Item = (&'a Tool, &'a Exchange)>) -> (CallState, Vec<Leak>) {
    calls.into_iter().fold((start, Vec::new()), |(state, mut leaks), (tool, exchange)| {
        let trace = call::conclude(tool, &state, exchange);
        leaks.extend(trace.leaks);
        (trace.state, leaks)
    })
}

fn place(open: &OpenProject) -> (PathBuf, Option<String>) {
    (open.path().into(), open.environment_name().map(str::to_owned))
}
