//! Adding, editing, removing and accepting the checks of the open scenario, and mending a leak.

use std::sync::Arc;

use serde::Deserialize;
use serde_json::Value;
use toolbooth_core::limits::SILENCE_BUDGET_MS;
use toolbooth_core::project::{Project, Scenario};
use toolbooth_core::scenario::{Check, CheckId, CheckKind, Recorder, Run};
use toolbooth_core::tool::{Tool, Toolbox};
use toolbooth_core::{Message, Result};
use toolbooth_editor::form::CheckForm;
use toolbooth_editor::view::{CheckPlace, LeakFix};
use ts_rs::TS;

use super::session::{OpenScenario, Session};
use super::{Overview, RehearsalView, Studio};
use crate::{new_phone_call, personal};

#[derive(Debug, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum CheckChange {
    Save {
        form: CheckForm,
    },
    Remove {
        id: CheckId,
    },
    /// What happened becomes what is expected. With `alike`, also wherever a check fails for the same reason.
    Accept {
        id: CheckId,
        alike: bool,
    },
    /// Of the requests, the greeting and the transitions, in the open scenario or in all that lack them.
    AddRequestChecks {
        everywhere: bool,
    },
}

/// A check that the open scenario could have, with what it would expect.
struct Candidate {
    id: CheckId,
    expected: Value,
    entry: usize,
}

impl Studio {
    /// The checks that can be added.
    pub async fn check_choices(&self) -> Result<Vec<CheckPlace>> {
        let session = self.session().await?;
        let run = &opened(&session)?.played.run;
        let place = |Candidate { id, entry, .. }| {
            let tool = run.conversation.entries()[entry].call().map(|call| call.tool.as_str());
            CheckPlace::new(id, tool, Some(run.conversation.anchor(entry)), &run.conversation)
        };
        let is_new = |candidate: &Candidate| run.checks.iter().all(|check| check.id != candidate.id);
        Ok(candidates(run).into_iter().filter(is_new).map(place).collect())
    }

    /// A new one is filled with what happened.
    pub async fn check_form(&self, id: CheckId) -> Result<CheckForm> {
        let (expected, actual) = sides(&opened(&*self.session().await?)?.played.run, &id)?;
        Ok(CheckForm::new(id, &expected, actual.as_ref()))
    }

    /// It goes into the project at once, unless the scenario has other edits that wait for Save.
    pub async fn change_check(&self, change: CheckChange) -> Result<RehearsalView> {
        let mut session = self.session().await?;
        let (open, scenario) = (session.open.clone(), opened(&session)?);
        let (run, mut draft, is_saved) =
            (&scenario.played.run, scenario.draft.clone(), scenario.draft == scenario.saved);
        let is_other = |(other, _): &(&Scenario, _)| other.name != scenario.saved.name;
        let runs = self.results.lock().all(&open);
        let others: Vec<_> = open.project().scenarios.iter().zip(&runs).filter(is_other).collect();
        let mut changed = Vec::new();
        match &change {
            CheckChange::Save { form } => {
                let (expected, actual) = sides(run, &form.id)?;
                draft.set_check(&form.id, Some(form.read(&expected, actual.as_ref())?))?;
            }
            CheckChange::Remove { id } => draft.set_check(id, None)?,
            CheckChange::Accept { id, alike } => {
                let check = run.checks.iter().find(|check| check.id == *id).ok_or(Message::UnknownCheck)?;
                accept(run, if *alike { scenario.played.failing_like(check) } else { vec![check] }, &mut draft)?;
                for (other, played) in others.iter().filter(|_| *alike) {
                    accept(&played.run, played.failing_like(check), changed.push_mut((*other).clone()))?;
                }
            }
            CheckChange::AddRequestChecks { everywhere } => {
                run.add_request_checks(&mut draft, &personal::masks(&run.conversation))?;
                for (other, played) in
                    others.iter().filter(|(other, it)| *everywhere && it.run.lacks_request_checks(other))
                {
                    played.run.add_request_checks(
                        changed.push_mut((*other).clone()),
                        &personal::masks(&played.run.conversation),
                    )?;
                }
            }
        }
        self.edit(|project| {
            changed.retain(|scenario| open.project().scenario(&scenario.name) != Ok(scenario));
            changed.extend(is_saved.then(|| draft.clone()));
            changed.into_iter().try_for_each(|scenario| replace(project, open.project(), scenario))
        })?;
        if let Some(scenario) = session.scenario.as_mut().filter(|_| !is_saved) {
            scenario.draft = draft;
            session.replay(|_| {});
        }
        session.follow(self.open()?, &[]);
        Ok(self.view(&session))
    }

    /// Adds the row that hides an echo. A scenario that expected the model to get that field no longer does.
    pub fn hide_leak(&self, fix: &LeakFix) -> Result<Overview> {
        let open = self.open()?;
        let toolbox = |project: &Project| Arc::new(Toolbox::new(project.clone(), open.environment_name()));
        self.edit(|project| {
            let before = toolbox(project);
            project.hide(&fix.tool, &fix.path)?;
            let (after, start) = (toolbox(project), new_phone_call());
            for scenario in &mut project.scenarios {
                let [before, after] = [&before, &after].map(|it| Run::on_saved_responses(it, scenario, start.clone()));
                let passed_before = |check: &&Check| before.checks.iter().any(|old| old.id == check.id && old.passed);
                let of_model = after.checks.iter().filter(|check| check.id.kind == CheckKind::Model && !check.passed);
                accept(&after, of_model.filter(passed_before).collect(), scenario)?;
            }
            Ok(())
        })?;
        self.describe()
    }
}

fn opened(session: &Session) -> Result<&OpenScenario> {
    session.scenario.as_ref().ok_or(Message::ScenarioNotSaved)
}

fn accept(run: &Run, checks: Vec<&Check>, scenario: &mut Scenario) -> Result<()> {
    let masks = personal::masks(&run.conversation);
    let (recorder, toolbox) = (Recorder::new(&run.conversation).without(&masks), run.conversation.toolbox());
    for check in checks {
        recorder.accept(check, scenario)?;
        // What is accepted today must pass tomorrow.
        let tool = check.tool.as_ref().and_then(|tool| toolbox.tool(tool).ok());
        if tool.is_none_or(Tool::reads_clock) {
            recorder.pin(scenario)?;
        }
    }
    Ok(())
}

/// Refuses to bury a change that another program made to the scenario since `seen` was read.
fn replace(project: &mut Project, seen: &Project, scenario: Scenario) -> Result<()> {
    if project.scenario(&scenario.name) != seen.scenario(&scenario.name) {
        return Err(Message::FileChanged);
    }
    project.put_scenario(scenario)
}

/// What a check expects, or would if it were added, and what happened.
fn sides(run: &Run, id: &CheckId) -> Result<(Value, Option<Value>)> {
    let written = run.checks.iter().find(|check| check.id == *id);
    let written = written.and_then(|check| Some((check.expected.clone()?, check.actual.clone())));
    let new = || candidates(run).into_iter().find(|it| it.id == *id).map(|it| (it.expected.clone(), Some(it.expected)));
    written.or_else(new).ok_or(Message::UnknownCheck)
}

fn candidates(run: &Run) -> Vec<Candidate> {
    let masks = personal::masks(&run.conversation);
    let (recorder, conversation) = (Recorder::new(&run.conversation).without(&masks), &run.conversation);
    let greeting = recorder.greeting().zip(conversation.opening());
    let greeting =
        greeting.map(|(expected, entry)| Candidate { id: CheckId::new(0, CheckKind::Greeting), expected, entry });
    let mut all = Vec::from_iter(greeting);
    for (step, &entry) in (1..).zip(&run.played) {
        let (expect, id) = (recorder.expect(entry), |kind| CheckId::new(step, kind));
        let mut checks = Vec::new();
        if let Some(done) =
            conversation.events()[conversation.anchor(entry)].step().filter(|done| done.exchange.is_some())
        {
            checks = expect.checks(step);
            if expect.model.is_none() {
                checks.push((id(CheckKind::Model), recorder.value(done.model.value())));
            }
            checks.extend([
                (id(CheckKind::ModelLacks), "".into()),
                (id(CheckKind::MaxDurationMs), SILENCE_BUDGET_MS.into()),
            ]);
        } else {
            checks.extend(expect.spoken.map(|spoken| (id(CheckKind::Transition), spoken)));
        }
        all.extend(checks.into_iter().map(|(id, expected)| Candidate { id, expected, entry }));
    }
    all
}
