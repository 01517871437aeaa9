//! A rehearsal written down as a scenario, which expects what happened.

use super::judge::holds;
use super::{By, Conversation, Entry, ToolStep};
use crate::project::{Action, Expect, Project, Scenario, Step, Tool};
use crate::{Message, Result, names};

impl Conversation {
    /// Adds the scenario to `project`, or replaces the one of that name. Live answers become saved responses.
    pub fn save_as(&self, project: &mut Project, name: &str) -> Result<()> {
        let (mut steps, mut done) = (Vec::new(), self.steps());
        let mut has_begun = false;
        for entry in self.entries() {
            steps.push(match entry {
                // Every run enters the first node by itself.
                Entry::Enter { .. } if !std::mem::replace(&mut has_begun, true) => continue,
                Entry::Enter { node } => Step { node: Some(node.clone()), ..Step::default() },
                Entry::Agent { text } | Entry::Model { text } => Step { agent: Some(text.clone()), ..Step::default() },
                Entry::Caller { text, given } => {
                    Step { caller: Some(text.clone()), args: given.clone(), ..Step::default() }
                }
                Entry::Called { .. } | Entry::Refused { .. } => {
                    match done.next().and_then(|done| call_step(project, name, done)) {
                        Some(step) => step,
                        None => continue,
                    }
                }
            });
        }
        if steps.iter().all(|step| step.call.is_none()) {
            return Err(Message::NothingChecked);
        }
        match project.scenarios.iter_mut().find(|scenario| scenario.name == name) {
            Some(scenario) => scenario.steps = steps,
            None => project.scenarios.push(Scenario { name: name.into(), steps, ..Scenario::default() }),
        }
        Ok(())
    }
}

/// None for a call that never entered the pipeline.
fn call_step(project: &mut Project, scenario: &str, done: &ToolStep) -> Option<Step> {
    let (exchange, reference) = (done.exchange.as_ref()?, &done.call.tool);
    let output = project.tool(reference).ok().and_then(Tool::action).and_then(Action::output_variable);
    let mut expect = expectations(done, output.as_deref());
    let mut response = exchange.saved_response.clone();
    if let (None, Some(mut live)) = (&response, exchange.to_saved_response()) {
        let saved = project.saved_responses_mut(reference)?;
        live.name = names::unique(scenario, |name| saved.iter().any(|other| other.name == name));
        response = Some(saved.push_mut(live).name.clone());
    }
    // An error quotes the URL and the studio's wording, neither of which is the scenario's point.
    expect.model.take_if(|_| !done.causes.is_empty());
    Some(Step {
        call: Some(reference.clone()),
        args: exchange.input.arguments.as_object()?.clone(),
        automatic: matches!(done.call.by, By::Startup | By::Automatic),
        response,
        expect,
        ..Step::default()
    })
}

fn expectations(done: &ToolStep, output_variable: Option<&str>) -> Expect {
    let mapped = || done.variables.iter().filter(|(name, _)| Some(name.as_str()) != output_variable);
    let hidden = mapped().filter(|(_, variable)| variable.is_hidden()).map(|(_, variable)| variable.text());
    Expect {
        outcome: done.outcome,
        variables: mapped().map(|(name, variable)| (name.clone(), variable.text().into())).collect(),
        model: Some(done.model.value().clone()),
        spoken: done.spoken.as_ref().map(|spoken| spoken.to_string().into()),
        model_lacks: hidden.filter(|text| !holds(done.model.value(), text)).map(str::to_owned).collect(),
        ..Expect::default()
    }
}
