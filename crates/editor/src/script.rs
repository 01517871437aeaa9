//! All that callers are told: each sentence of a project, in each case. Its values come from saved responses alone.

use std::collections::HashSet;
use std::sync::Arc;

use serde::Serialize;
use toolbooth_core::call::{self, Input, Spoken, Trace};
use toolbooth_core::conversation::Event;
use toolbooth_core::project::{NodeKind, SavedResponse, Scenario};
use toolbooth_core::scenario::Run;
use toolbooth_core::segment::Segment;
use toolbooth_core::state::{CallState, Role};
use toolbooth_core::tool::{Occasion, Tool, Toolbox};
use toolbooth_core::variables::Variable;

use crate::cases::Case;
use crate::samples::{Samples, Sampling};

#[derive(Debug, Serialize)]
pub struct Script {
    pub sections: Vec<Section>,
    pub calls: Vec<PlayedCall>,
}

/// A node or a tool.
#[derive(Debug, Serialize)]
pub struct Section {
    pub title: String,
    /// False where a model gets the sentences as a guide, and words its own.
    pub is_word_for_word: bool,
    pub rows: Vec<Row>,
}

#[derive(Debug, Serialize)]
pub struct Row {
    pub when: When,
    /// None for a case that has no sentence, which is left to the model.
    pub heard: Option<Vec<Segment>>,
    /// No saved response shows this case.
    pub is_simulated: bool,
}

#[derive(Debug, Serialize)]
#[serde(tag = "kind", content = "name", rename_all = "camelCase")]
pub enum When {
    Greeting,
    Arrival,
    Waiting,
    Success,
    Failure,
    Response(String),
    Simulated(Case),
    Condition(String),
}

#[derive(Debug, Serialize)]
pub struct PlayedCall {
    pub name: String,
    pub has_passed: bool,
    pub lines: Vec<(Role, Vec<Segment>)>,
}

impl Script {
    pub fn new(toolbox: &Arc<Toolbox>, start: &CallState) -> Self {
        let project = toolbox.project();
        let names: Vec<_> = toolbox.tools().flat_map(Tool::variables).collect();
        let sampling = Sampling { start: start.clone(), last_call: &|_| None };
        let state = Samples::new(toolbox, names.iter().map(String::as_str), sampling).into_state();
        let nodes = project.agents.iter().filter(|node| !node.transition.trim().is_empty()).map(|node| {
            let when = if node.kind == NodeKind::Welcome { When::Greeting } else { When::Arrival };
            let heard = with_blanks(&state, |state| Spoken::new(&node.transition, state, toolbox));
            Section {
                title: node.name.clone(),
                is_word_for_word: true,
                rows: vec![Row { when, heard, is_simulated: false }],
            }
        });
        let tools = toolbox.tools().map(|tool| Section {
            title: tool.title.clone(),
            is_word_for_word: tool.settings.runs_on.is_gateway(),
            rows: rows(tool, &state),
        });
        Self {
            sections: nodes.chain(tools).filter(|section| !section.rows.is_empty()).collect(),
            calls: project.scenarios.iter().map(|scenario| PlayedCall::new(toolbox, scenario, start)).collect(),
        }
    }
}

impl PlayedCall {
    fn new(toolbox: &Arc<Toolbox>, scenario: &Scenario, start: &CallState) -> Self {
        let run = Run::on_saved_responses(toolbox, scenario, start.clone());
        let lines = run.conversation.events().iter().filter_map(|event| match event {
            Event::Line(line) => Some((line.role, line.spoken.segments())),
            Event::Step(step) => Some((Role::Agent, step.waiting.as_ref()?.segments())),
            Event::Node(_) | Event::Leak(_) => None,
        });
        Self { name: scenario.name.clone(), has_passed: run.passed(), lines: lines.collect() }
    }
}

/// A row for each answer that is heard in its own way, and then one for each sentence that no answer reaches.
fn rows(tool: &Tool, state: &CallState) -> Vec<Row> {
    let heard = |response: &SavedResponse, occasion: Option<Occasion>| {
        let exchange = call::preview(tool, state, &Input::default(), response);
        let trace = call::conclude(tool, state, &exchange);
        let occasion = occasion.or(trace.occasion)?;
        let filled = |state: &CallState| {
            let trace = Trace { state: state.clone(), ..call::conclude(tool, state, &exchange) };
            trace.filled(tool, state, occasion)
        };
        Some((occasion, with_blanks(&trace.state, filled)))
    };
    let saved = tool.saved_responses.iter().map(|it| (When::Response(it.name.clone()), it.clone()));
    let simulated = Case::missing(tool).into_iter().map(|(case, response)| (When::Simulated(case), response));
    let (mut rows, mut reached) = (Vec::<Row>::new(), HashSet::new());
    for (when, response) in saved.chain(simulated) {
        let Some((occasion, heard)) = heard(&response, None) else { continue };
        let is_simulated = matches!(when, When::Simulated(_));
        if reached.insert(occasion) || !is_simulated || rows.iter().all(|row| row.heard != heard) {
            rows.push(Row { when, heard, is_simulated });
        }
    }
    let sample = tool.saved_responses.iter().find(|it| call::succeeds(tool, it)).cloned().unwrap_or_default();
    for occasion in tool.speech.occasions().filter(|occasion| !reached.contains(occasion)) {
        let when = match occasion {
            Occasion::Waiting => When::Waiting,
            Occasion::Case(index) => When::Condition(tool.speech.cases[index].0.condition.to_string()),
            Occasion::Success => When::Success,
            Occasion::Failure => When::Failure,
        };
        let heard = heard(&sample, Some(occasion)).and_then(|(_, heard)| heard);
        rows.push(Row { when, heard, is_simulated: occasion != Occasion::Waiting });
    }
    rows
}

/// A value that nothing gives stands as its name in brackets.
fn with_blanks(state: &CallState, fill: impl Fn(&CallState) -> Spoken) -> Option<Vec<Segment>> {
    let mut state = state.clone();
    for name in fill(&state).unset {
        state.variables.insert(name.clone(), Variable::visible(format!("[{name}]")));
    }
    Some(fill(&state)).filter(|spoken| !spoken.is_silent()).map(|spoken| spoken.segments())
}
