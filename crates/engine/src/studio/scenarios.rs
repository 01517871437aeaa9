//! Saving a rehearsal as a scenario, and running scenarios.

use indexmap::IndexSet;
use toolbooth_core::personal::Replacement;
use toolbooth_core::project::{Renamed, Scenario, Step};
use toolbooth_core::tool::Toolbox;
use toolbooth_core::{Message, Result};

use super::results::ScenarioRun;
use super::session::Session;
use super::{Overview, RehearsalView, ScenarioResult, Studio};
use crate::RunMode;

/// What `cancel` takes to interrupt a run.
const TEST_ID: &str = "scenarios";

impl Studio {
    /// On saved responses, or from the last live run for as long as that one still applies. Nothing is sent.
    pub fn scenario_results(&self) -> Result<Vec<ScenarioResult>> {
        let open = self.open()?;
        let runs = self.results.lock().all(&open);
        Ok(runs.iter().zip(&open.project().scenarios).map(|(run, scenario)| run.result(scenario)).collect())
    }

    /// Runs them all, or `only` one. Live, it fails with `confirm_writes` until `confirmed`, if a step could write.
    pub async fn run_scenarios(
        &self,
        mode: RunMode,
        only: Option<&str>,
        confirmed: bool,
    ) -> Result<Vec<ScenarioResult>> {
        let open = self.open()?;
        let scenarios = match only {
            Some(name) => std::slice::from_ref(open.project().scenario(name)?),
            None => &open.project().scenarios,
        };
        if mode != RunMode::Saved {
            open.require_online()?;
        }
        let writers = writers(open.toolbox(), scenarios);
        if mode == RunMode::Live && !confirmed && !writers.is_empty() {
            return Err(Message::ConfirmWrites { tools: writers.join(", ") });
        }
        let run_all = async {
            for scenario in scenarios {
                let run = self.engine.run_scenario(&open, scenario, mode).await;
                self.results.lock().keep(&open, &scenario.name, ScenarioRun::new(run));
            }
            Ok(())
        };
        self.tests.run(TEST_ID, run_all).await?;
        let mut session = self.session().await?;
        if let Some(name) = session.scenario.as_ref().filter(|_| !session.is_unsaved()).map(|it| it.saved.name.clone())
        {
            self.show_scenario(&mut session, &name)?;
        }
        self.scenario_results()
    }

    /// Makes its latest run the call on screen.
    pub async fn open_scenario(&self, name: &str) -> Result<RehearsalView> {
        let mut session = self.session().await?;
        self.show_scenario(&mut session, name)?;
        Ok(self.view(&session))
    }

    /// What saving the call on screen would replace.
    pub async fn personal_in_call(&self) -> Result<Vec<Replacement>> {
        let session = self.session().await?;
        let stand_ins = self.engine.stand_ins(&session.personal_values(), &[]);
        // A stand-in that changes the call is listed too, so that it can be unticked.
        let _ = session.with_stand_ins(&stand_ins);
        Ok(stand_ins.replacements())
    }

    /// Saves the call on screen, with stand-ins for the personal values that are not `kept`, then shows its run.
    pub async fn save_scenario(&self, name: &str, replace: bool, kept: &[String]) -> Result<RehearsalView> {
        let (mut session, name) = (self.session().await?, name.trim());
        let stand_ins = self.engine.stand_ins(&session.personal_values(), kept);
        let name = self.open()?.project().scenario(name).map_or(name, |known| &known.name).to_owned();
        let name = name.as_str();
        self.edit(|project| match project.scenario(name) {
            Ok(_) if !replace => Err(Message::DuplicateName { name: name.into() }),
            _ => session.to_scenario(name, project, &stand_ins).and_then(|scenario| project.put_scenario(scenario)),
        })?;
        if !stand_ins.is_empty() {
            self.results.lock().forget(name);
        }
        self.show_scenario(&mut session, name)?;
        Ok(self.view(&session))
    }

    pub fn rename_scenario(&self, scenario: &str, name: &str) -> Result<Overview> {
        self.edit_tools(|project| project.rename_scenario(scenario, name).map(|()| Renamed::default()))
    }

    pub fn delete_scenario(&self, name: &str) -> Result<Overview> {
        self.results.lock().forget(name);
        self.edit_tools(|project| {
            project.scenarios.retain(|scenario| scenario.name != name);
            Ok(Renamed::default())
        })
    }

    fn show_scenario(&self, session: &mut Session, name: &str) -> Result<()> {
        let open = self.open()?;
        let saved = open.project().scenario(name)?.clone();
        let played = self.results.lock().of(&open, &saved);
        *session = Session::of_scenario(open, saved, played, session.rehearsal.with_model());
        Ok(())
    }
}

/// The titles of the writing tools that a live run of these scenarios would call.
fn writers<'a>(toolbox: &'a Toolbox, scenarios: &[Scenario]) -> Vec<&'a str> {
    let sent = |step: &Step| {
        let tool = toolbox.tool(step.tool_run()?).ok()?;
        (!toolbooth_core::call::is_saved_failure(tool, step.response.as_deref())).then_some(tool)
    };
    let called = scenarios.iter().flat_map(|scenario| &scenario.steps).filter_map(sent);
    let startups = toolbox.project().welcome().into_iter().flat_map(|node| &node.startup);
    let tools = called.chain(startups.filter_map(|startup| toolbox.tool(&startup.call).ok()));
    let titles: IndexSet<_> = tools.filter(|tool| tool.method().writes()).map(|tool| tool.title.as_str()).collect();
    titles.into_iter().collect()
}
