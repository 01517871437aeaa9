//! Writes down what happened in a conversation, as what a scenario expects.

use serde_json::{Value, json};

use super::{Check, CheckId, CheckKind, Run, compare, judge};
use crate::conversation::{CallOrigin, Conversation, Entry, ToolStep};
use crate::project::{Expect, ExpectedRequest, Project, SavedResponse, Scenario, Step, matcher};
use crate::{Message, Result, json, names};

/// A phone call's id and its idempotency keys are UUIDs.
const ANY_UUID: &str = "[0-9a-f-]{36}";

#[derive(Clone, Copy)]
pub struct Recorder<'a>(pub &'a Conversation);

impl Recorder<'_> {
    /// Pins the clock and the caller's number, unless they are.
    pub fn pin(self, scenario: &mut Scenario) -> Result<()> {
        let start = self.0.start();
        if scenario.now.is_empty() {
            scenario.now = self.0.toolbox().settings().local(start.now)?.strftime("%Y-%m-%dT%H:%M:%S").to_string();
        }
        if scenario.caller_number.is_empty() {
            scenario.caller_number = start.caller_number.clone().unwrap_or_default();
        }
        Ok(())
    }

    /// None in a project without nodes.
    pub fn greeting(self) -> Option<Value> {
        self.0.opening().map(|entry| self.message(entry))
    }

    /// The entries from `first` on. Live answers become saved responses of `project`.
    pub fn steps(self, first: usize, project: &mut Project) -> Result<Vec<Step>> {
        let mut steps = Vec::new();
        for (index, entry) in self.0.entries().iter().enumerate().skip(first) {
            steps.extend(match entry {
                // Every run enters the first node by itself.
                Entry::Enter { .. } if self.0.opening() == Some(index) => None,
                Entry::Enter { node } => {
                    Some(Step { node: Some(node.clone()), expect: self.expect(index), ..Step::default() })
                }
                Entry::Agent { text } | Entry::Model { text } => {
                    Some(Step { agent: Some(text.clone()), ..Step::default() })
                }
                Entry::Caller { text, given } => {
                    Some(Step { caller: Some(text.clone()), args: given.clone(), ..Step::default() })
                }
                Entry::Called { .. } => Some(self.call_step(index, project)?),
                Entry::Refused { .. } => None,
            });
        }
        Ok(steps)
    }

    /// All that can be expected of an entry.
    pub fn expect(self, entry: usize) -> Expect {
        let Some(done) = self.tool_step(entry) else {
            let is_move = matches!(self.0.entries()[entry], Entry::Enter { .. });
            return Expect { spoken: is_move.then(|| self.message(entry)), ..Expect::default() };
        };
        let output = self.0.toolbox().tool(&done.call.tool).ok().and_then(|tool| tool.output_variable.as_ref());
        let mapped = || done.variables.iter().filter(|(name, _)| Some(*name) != output);
        let hidden = mapped().filter(|(_, variable)| variable.is_hidden()).map(|(_, variable)| variable.text());
        let spoken = done.spoken.as_ref().map_or(Value::Null, |spoken| self.value(&spoken.to_string().into()));
        Expect {
            outcome: done.outcome,
            request: self.request(done),
            variables: mapped().map(|(name, variable)| (name.clone(), self.value(&variable.text().into()))).collect(),
            // An error quotes the URL and the studio's wording, neither of which is the scenario's point.
            model: done.causes.is_empty().then(|| self.value(done.model.value())),
            // Nobody hears the sentence of a start-up action.
            spoken: Some(spoken).filter(|spoken| !spoken.is_null() && done.call.origin != CallOrigin::Startup),
            model_lacks: hidden.filter(|text| !judge::is_in(done.model.value(), text)).map(str::to_owned).collect(),
            ..Expect::default()
        }
    }

    /// Makes what happened the expectation of a failed check. The matchers in it that still hold are kept.
    pub fn accept(self, check: &Check, scenario: &mut Scenario) -> Result<()> {
        let mended =
            check.actual.as_ref().map(|actual| compare::mended(check.expected.as_ref(), actual, &|it| self.value(it)));
        match mended {
            _ if !check.can_be_accepted() => Err(Message::UnknownCheck),
            None if matches!(check.id.kind, CheckKind::Variable | CheckKind::Header) => {
                scenario.set_check(&check.id, None)
            }
            mended => scenario.set_check(&check.id, Some(mended.unwrap_or_default())),
        }
    }

    fn tool_step(&self, entry: usize) -> Option<&ToolStep> {
        self.0.events().get(self.0.anchor(entry))?.step()
    }

    fn message(self, entry: usize) -> Value {
        let line = self.0.message_after(self.0.anchor(entry)).filter(|(_, line)| !line.spoken.is_silent());
        line.map_or(Value::Null, |(_, line)| self.value(&line.spoken.to_string().into()))
    }

    fn request(self, done: &ToolStep) -> ExpectedRequest {
        let Some(request) = done.exchange.as_ref().and_then(|exchange| exchange.request.as_ref()) else {
            return ExpectedRequest::default();
        };
        let observed = |kind| judge::observed(&CheckId::new(0, kind), self.0, done).map(|value| self.value(&value));
        let headers = request.headers.iter();
        ExpectedRequest {
            method: observed(CheckKind::Method),
            path: observed(CheckKind::Path),
            headers: headers.map(|header| (header.name.clone(), self.value(&header.value.as_str().into()))).collect(),
            body: observed(CheckKind::Body),
            ..ExpectedRequest::default()
        }
    }

    fn call_step(self, entry: usize, project: &mut Project) -> Result<Step> {
        let done = self.tool_step(entry).ok_or(Message::NothingToSave)?;
        let exchange = done.exchange.as_ref().ok_or(Message::NothingToSave)?;
        let response = match (&exchange.saved_response, exchange.to_saved_response()) {
            (None, Some(live)) => Some(keep(&mut project.shared_mut(&done.call.tool)?.saved_responses, live)),
            (name, _) => name.clone(),
        };
        Ok(Step {
            call: Some(done.call.tool.clone()),
            args: exchange.input.arguments.as_object().cloned().unwrap_or_default(),
            automatic: done.call.origin.is_automatic(),
            response,
            expect: self.expect(entry),
            ..Step::default()
        })
    }

    /// Expects `actual`, with a matcher wherever it holds something that differs in every phone call.
    fn value(self, actual: &Value) -> Value {
        let mut expected = matcher::exactly(actual);
        self.loosen(&mut expected);
        expected
    }

    fn loosen(self, expected: &mut Value) {
        match expected {
            Value::String(text) if self.0.unique_values().any(|unique| text.contains(unique)) => {
                let any = |pattern: String, unique| pattern.replace(&regex::escape(unique), ANY_UUID);
                *expected =
                    json!({ "$matches": format!("^{}$", self.0.unique_values().fold(regex::escape(text), any)) });
            }
            other => json::children_mut(other).for_each(|child| self.loosen(child)),
        }
    }
}

impl Run {
    /// Whether a request was sent that no check looks at.
    pub fn lacks_request_checks(&self, scenario: &Scenario) -> bool {
        let recorder = Recorder(&self.conversation);
        let was_sent = |entry: usize| {
            recorder.tool_step(entry).and_then(|done| done.exchange.as_ref()?.request.as_ref()).is_some()
        };
        let mut steps = scenario.steps.iter().zip(&self.played);
        steps.any(|(step, entry)| step.expect.request == ExpectedRequest::default() && was_sent(*entry))
    }

    /// Adds the checks of each request, of the greeting and of the transitions, where `scenario` has none.
    pub fn add_request_checks(&self, scenario: &mut Scenario, project: &mut Project) -> Result<()> {
        let recorder = Recorder(&self.conversation);
        recorder.pin(scenario)?;
        scenario.greeting = scenario.greeting.take().or_else(|| recorder.greeting());
        for (step, entry) in scenario.steps.iter_mut().zip(&self.played) {
            let Expect { request, spoken, .. } = recorder.expect(*entry);
            if step.expect.request == ExpectedRequest::default() {
                step.expect.request = request;
            }
            if step.node.is_some() {
                step.expect.spoken = step.expect.spoken.take().or(spoken);
            }
        }
        // The start-up actions that it leaves unsaid stand before its first step.
        let unsaid =
            (0..self.played.first().copied().unwrap_or(0)).filter(|entry| recorder.tool_step(*entry).is_some());
        let startups: Vec<_> = unsaid.map(|entry| recorder.call_step(entry, project)).collect::<Result<_>>()?;
        let only_request =
            |step: Step| Step { expect: Expect { request: step.expect.request, ..Expect::default() }, ..step };
        scenario.steps.splice(..0, startups.into_iter().map(only_request));
        Ok(())
    }
}

/// Gives the name of the saved response that answers as `live` does, which is added if there is none.
fn keep(saved: &mut Vec<SavedResponse>, live: SavedResponse) -> String {
    let answer = |it: &SavedResponse| (it.status, it.timeout, it.content_type().to_owned(), it.body.clone());
    if let Some(same) = saved.iter().find(|other| answer(other) == answer(&live)) {
        return same.name.clone();
    }
    let name = names::unique(&live.name, |name| saved.iter().any(|other| other.name == name));
    saved.push_mut(SavedResponse { name, ..live }).name.clone()
}
