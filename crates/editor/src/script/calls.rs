//! The scenarios, as far as they are about words.

use std::sync::Arc;

use serde::Serialize;
use toolbooth_core::conversation::Event;
use toolbooth_core::project::Scenario;
use toolbooth_core::scenario::{Check, Run};
use toolbooth_core::segment::Segment;
use toolbooth_core::state::{CallState, Role};
use toolbooth_core::tool::Toolbox;

#[derive(Debug, Serialize)]
pub struct PlayedCall {
    pub name: String,
    pub has_passed: bool,
    pub lines: Vec<(Role, Vec<Segment>)>,
}

impl PlayedCall {
    pub fn new(toolbox: &Arc<Toolbox>, scenario: &Scenario, start: CallState) -> Self {
        let run = Run::on_saved_responses(toolbox, scenario, start);
        let lines = run.conversation.events().iter().filter_map(|event| match event {
            Event::Line(line) => Some((line.role, line.spoken.segments())),
            Event::Step(step) => Some((Role::Agent, step.waiting.as_ref()?.segments())),
            Event::Node(_) | Event::Leak(_) => None,
        });
        Self { name: scenario.name.clone(), has_passed: run.passed(), lines: lines.collect() }
    }
}

/// The runs that fail only because a sentence has other words now, each after the name of its scenario.
pub fn reworded<'a>(toolbox: &'a Arc<Toolbox>, start: &'a CallState) -> impl Iterator<Item = (&'a str, Run)> {
    let is_reworded = |check: &Check| check.id.kind.is_speech() && check.can_be_accepted() && check.actual.is_some();
    let scenarios = toolbox.project().scenarios.iter();
    let runs =
        scenarios.map(|scenario| (scenario.name.as_str(), Run::on_saved_responses(toolbox, scenario, start.clone())));
    runs.filter(move |(_, run)| !run.passed() && run.checks.iter().all(|check| check.passed || is_reworded(check)))
}
