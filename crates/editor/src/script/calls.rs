//! The scenarios, as far as they are about words.

use std::sync::Arc;

use serde::Serialize;
use toolbooth_core::call::Spoken;
use toolbooth_core::conversation::Event;
use toolbooth_core::project::{Outcome, Scenario};
use toolbooth_core::scenario::{Check, Run};
use toolbooth_core::segment::Segment;
use toolbooth_core::state::{CallState, Role};
use toolbooth_core::tool::Toolbox;

#[derive(Debug, Serialize)]
pub struct PlayedCall {
    pub name: String,
    pub has_passed: bool,
    pub lines: Vec<PlayedLine>,
}

#[derive(Debug, Serialize)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum PlayedLine {
    Said {
        role: Role,
        words: Vec<Segment>,
    },
    /// Without it, a call that was blocked would just stop.
    Tool {
        title: String,
        outcome: Outcome,
    },
}

impl PlayedCall {
    pub fn new(toolbox: &Arc<Toolbox>, scenario: &Scenario, start: CallState) -> Self {
        let run = Run::on_saved_responses(toolbox, scenario, start);
        let said = |role, spoken: &Spoken| PlayedLine::Said { role, words: spoken.segments() };
        let mut lines = Vec::new();
        for event in run.conversation.events() {
            match event {
                Event::Line(line) => lines.push(said(line.role, &line.spoken)),
                Event::Step(step) => {
                    let title = toolbox.tool(&step.call.tool).map_or(&step.call.tool, |tool| &tool.title).clone();
                    lines.extend(step.waiting.iter().map(|waiting| said(Role::Agent, waiting)));
                    lines.push(PlayedLine::Tool { title, outcome: step.outcome });
                }
                Event::Node(_) | Event::Leak(_) => {}
            }
        }
        Self { name: scenario.name.clone(), has_passed: run.passed(), lines }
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
