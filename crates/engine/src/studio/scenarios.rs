//! Saving a rehearsal as a scenario, and running scenarios.

use indexmap::IndexSet;
use serde::Serialize;
use toolbooth_core::project::{Project, Renames, Tool};
use toolbooth_core::rehearsal::judge::Check;
use toolbooth_core::{Message, Result};
use toolbooth_editor::view::preview;
use ts_rs::TS;

use super::rehearsal::Session;
use super::{Overview, RehearsalView, Studio};

/// What `cancel` takes to interrupt a run.
const TEST_ID: &str = "scenarios";

#[derive(Debug, Serialize, TS)]
pub struct ScenarioResult {
    pub name: String,
    pub passed: bool,
    pub checks: Vec<Check>,
}

impl Studio {
    /// Live, it fails with `confirm_writes` until `confirmed`, if any step could send or change something.
    pub async fn run_scenarios(&self, live: bool, confirmed: bool) -> Result<Vec<ScenarioResult>> {
        let open = self.open()?;
        if live {
            open.require_online()?;
            let writers = writers(open.project());
            if !confirmed && !writers.is_empty() {
                return Err(Message::ConfirmWrites { tools: writers.join(", ") });
            }
        }
        let run_all = async {
            let mut results = Vec::new();
            for scenario in &open.project().scenarios {
                let run = self.engine.run_scenario(&open, scenario, live).await;
                results.push(ScenarioResult {
                    name: scenario.name.clone(),
                    passed: run.passed(),
                    checks: shown(run.checks),
                });
            }
            Ok(results)
        };
        self.tests.run(TEST_ID, run_all).await
    }

    /// Runs it on saved responses, and makes it the rehearsal on screen.
    pub async fn open_scenario(&self, name: &str) -> Result<RehearsalView> {
        let (mut session, open) = (self.session().await?, self.open()?);
        let run = self.engine.run_scenario(&open, open.project().scenario(name)?, false).await;
        *session = Session::new(open, run.conversation, session.rehearsal.with_model());
        session.scenario = Some((name.into(), shown(run.checks)));
        Ok(session.view())
    }

    /// Saves the rehearsal with what happened as its expectations, then runs what was saved.
    pub async fn save_scenario(&self, name: &str, replace: bool) -> Result<RehearsalView> {
        let (session, name) = (self.session().await?, name.trim());
        self.edit(|project| match project.scenario(name) {
            _ if name.is_empty() => Err(Message::MissingName),
            Ok(_) if !replace => Err(Message::DuplicateName { name: name.into() }),
            _ => session.rehearsal.conversation().save_as(project, name),
        })?;
        drop(session);
        self.open_scenario(name).await
    }

    pub fn rename_scenario(&self, scenario: &str, name: &str) -> Result<Overview> {
        self.edit_tools(|project| project.rename_scenario(scenario, name).map(|()| Renames::new()))
    }

    pub fn delete_scenario(&self, name: &str) -> Result<Overview> {
        self.edit_tools(|project| {
            project.scenarios.retain(|scenario| scenario.name != name);
            Ok(Renames::new())
        })
    }
}

/// The titles of the writing tools that scenarios or the start of a call use.
fn writers(project: &Project) -> Vec<&str> {
    let called = project.scenarios.iter().flat_map(|scenario| &scenario.steps).filter_map(|step| step.call.as_ref());
    let at_start = project.welcome().into_iter().flat_map(|node| &node.startup).map(|startup| &startup.call);
    let references: IndexSet<_> = called.chain(at_start).collect();
    let tools = references.into_iter().filter_map(|reference| project.tool(reference).ok());
    tools.filter(|tool| tool.method().writes()).map(Tool::title).collect()
}

/// A passed check's texts are alike, so their start is enough.
fn shown(mut checks: Vec<Check>) -> Vec<Check> {
    for check in checks.iter_mut().filter(|check| check.passed) {
        for text in [&mut check.expected, &mut check.actual].into_iter().flatten() {
            *text = preview(text);
        }
    }
    checks
}
