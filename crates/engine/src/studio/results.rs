//! The latest run of each scenario, kept true of the project as it changes.

use std::path::PathBuf;
use std::sync::Arc;

use indexmap::{IndexMap, IndexSet};
use serde::Serialize;
use toolbooth_core::project::Scenario;
use toolbooth_core::scenario::{Check, CheckKind, Run};
use toolbooth_core::tool::Toolbox;
use toolbooth_editor::view::Difference;
use ts_rs::TS;

use crate::{OpenProject, new_phone_call};

#[derive(Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct ScenarioResult {
    pub name: String,
    pub passed: bool,
    /// Whether its answers came from the real APIs.
    pub live: bool,
    pub checks: usize,
    /// Each kind once.
    pub failed: Vec<CheckKind>,
    pub lacks_request_checks: bool,
}

#[derive(Clone)]
pub struct ScenarioRun {
    pub run: Arc<Run>,
    pub live: bool,
}

/// By the scenario's name.
#[derive(Default)]
pub struct Results {
    path: PathBuf,
    runs: IndexMap<String, ScenarioRun>,
}

impl ScenarioRun {
    pub fn new(run: Run) -> Self {
        let live = run.conversation.steps().any(|step| step.exchange.as_ref().is_some_and(|it| it.is_live()));
        Self { run: run.into(), live }
    }

    /// On its live answers for as long as the requests are the same, and else on saved responses.
    pub fn again(&self, toolbox: &Arc<Toolbox>, scenario: &Scenario) -> Self {
        let start = || self.run.conversation.start().restarted();
        let live = self.live.then(|| self.run.again(toolbox, scenario)).flatten();
        Self::new(live.unwrap_or_else(|| Run::on_saved_responses(toolbox, scenario, start())))
    }

    pub fn result(&self, scenario: &Scenario) -> ScenarioResult {
        let failed: IndexSet<_> =
            self.run.checks.iter().filter(|check| !check.passed).map(|check| check.id.kind).collect();
        ScenarioResult {
            name: scenario.name.clone(),
            passed: failed.is_empty(),
            live: self.live,
            checks: self.run.checks.len(),
            failed: failed.into_iter().collect(),
            lacks_request_checks: self.run.lacks_request_checks(scenario),
        }
    }

    /// Its checks that can be accepted, and that fail as `check` does.
    pub fn failing_like(&self, check: &Check) -> Vec<&Check> {
        let is_alike = |other: &&Check| {
            (other.id.kind, &other.id.name, &other.tool) == (check.id.kind, &check.id.name, &check.tool)
                && other.can_be_accepted()
                && Difference::gist(other) == Difference::gist(check)
        };
        self.run.checks.iter().filter(is_alike).collect()
    }
}

impl Results {
    /// One for each scenario of the project, in its order. Nothing is sent.
    pub fn all(&mut self, open: &OpenProject) -> Vec<ScenarioRun> {
        let all: Vec<_> = open.project().scenarios.iter().map(|scenario| self.of(open, scenario)).collect();
        self.runs = open.project().scenarios.iter().map(|scenario| scenario.name.clone()).zip(all.clone()).collect();
        all
    }

    pub fn of(&mut self, open: &OpenProject, scenario: &Scenario) -> ScenarioRun {
        let toolbox = open.toolbox();
        let current = match self.runs.get(&scenario.name).filter(|_| self.path == open.path()) {
            Some(known) if Arc::ptr_eq(known.run.conversation.toolbox(), toolbox) => known.clone(),
            Some(outdated) => outdated.again(toolbox, scenario),
            None => ScenarioRun::new(Run::on_saved_responses(toolbox, scenario, new_phone_call())),
        };
        self.keep(open, &scenario.name, current.clone());
        current
    }

    pub fn forget(&mut self, name: &str) {
        self.runs.shift_remove(name);
    }

    pub fn keep(&mut self, open: &OpenProject, name: &str, run: ScenarioRun) {
        if self.path != open.path() {
            *self = Self { path: open.path().into(), runs: IndexMap::new() };
        }
        self.runs.insert(name.into(), run);
    }
}
