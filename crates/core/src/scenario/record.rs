//! Writes down what happened in a conversation, as what a scenario expects.

use serde_json::{Value, json};

use super::{Check, CheckId, CheckKind, Run, compare, judge};
use crate::conversation::{CallOrigin, Conversation, Entry, RequestedCall, ToolStep};
use crate::personal::Replacer;
use crate::project::{Expect, ExpectedRequest, Project, SavedResponse, Scenario, Step, matcher};
use crate::{Message, Result, json, names};

/// A phone call's id and its idempotency keys are UUIDs.
const ANY_UUID: &str = "[0-9a-f-]{36}";
const ANYTHING: &str = "(?s:.+)";

#[derive(Clone, Copy)]
pub struct Recorder<'a> {
    conversation: &'a Conversation,
    /// Finds the values that must not be written down. A matcher stands for each.
    personal: Option<&'a Replacer>,
}

impl<'a> Recorder<'a> {
    pub fn new(conversation: &'a Conversation) -> Self {
        Self { conversation, personal: None }
    }

    pub fn without(self, personal: &'a Replacer) -> Self {
        Self { personal: Some(personal), ..self }
    }

    /// Pins the clock and the caller's number, unless they are.
    pub fn pin(self, scenario: &mut Scenario) -> Result<()> {
        let start = self.conversation.start();
        if scenario.now.is_empty() {
            scenario.now =
                self.conversation.toolbox().settings().local(start.now)?.strftime("%Y-%m-%dT%H:%M:%S").to_string();
        }
        if scenario.caller_number.is_empty() {
            scenario.caller_number = start.caller_number.clone().unwrap_or_default();
        }
        Ok(())
    }

    /// None in a project without nodes.
    pub fn greeting(self) -> Option<Value> {
        self.conversation.opening().map(|entry| self.message(entry))
    }

    /// A scenario that expects the greeting, and has no step yet.
    pub fn begin(self) -> Scenario {
        Scenario { greeting: self.greeting(), ..Scenario::default() }
    }

    /// Adds the entries from `first` on, before the step `at`. Live answers become saved responses of `project`.
    pub fn extend(self, scenario: &mut Scenario, at: usize, first: usize, project: &mut Project) -> Result<()> {
        scenario.steps.splice(at..at, self.steps(first, project)?);
        if scenario.steps.iter().all(|step| step.tool_run().is_none()) {
            return Err(Message::NothingChecked);
        }
        self.pin(scenario)
    }

    pub fn steps(self, first: usize, project: &mut Project) -> Result<Vec<Step>> {
        let mut steps = Vec::new();
        for (index, entry) in self.conversation.entries().iter().enumerate().skip(first) {
            steps.extend(match entry {
                // Every run enters the first node by itself.
                Entry::Enter { .. } if self.conversation.opening() == Some(index) => None,
                Entry::Enter { node, .. } => {
                    Some(Step { node: Some(node.clone()), expect: self.expect(index), ..Step::default() })
                }
                Entry::Agent { text } => Some(Step { agent: Some(text.clone()), ..Step::default() }),
                Entry::Model { text, .. } => {
                    Some(Step { agent: Some(text.clone()), by_model: true, ..Step::default() })
                }
                Entry::Caller { text, given } => {
                    Some(Step { caller: Some(text.clone()), args: given.clone(), ..Step::default() })
                }
                Entry::Called { .. } => Some(self.call_step(index, project)?),
                Entry::Refused { call, cause } => call
                    .stays_refused(cause)
                    .then(|| Step { refused: Some(cause.clone()), ..step_of(call, &call.arguments) }),
            });
        }
        Ok(steps)
    }

    /// All that can be expected of an entry.
    pub fn expect(self, entry: usize) -> Expect {
        let Some(done) = self.tool_step(entry) else {
            let is_move = matches!(self.conversation.entries()[entry], Entry::Enter { .. });
            return Expect { spoken: is_move.then(|| self.message(entry)), ..Expect::default() };
        };
        let output =
            self.conversation.toolbox().tool(&done.call.tool).ok().and_then(|tool| tool.output_variable.as_ref());
        let mapped = || done.variables.iter().filter(|(name, _)| Some(*name) != output);
        let hidden = mapped().filter(|(_, variable)| variable.is_hidden()).map(|(_, variable)| variable.text());
        let spoken = done.spoken.as_ref().map_or(Value::Null, |spoken| self.value(&spoken.to_string().into()));
        Expect {
            outcome: done.outcome,
            request: self.request(done),
            variables: mapped().map(|(name, variable)| (name.clone(), self.value(&variable.text().into()))).collect(),
            // An error quotes the URL and the studio's wording, neither of which is the scenario's point.
            model: done.causes.is_empty().then(|| self.value(done.model.value())),
            spoken: Some(spoken).filter(|spoken| !spoken.is_null() && done.is_heard()),
            model_lacks: hidden
                .filter(|text| !judge::is_in(done.model.value(), text) && !self.is_personal(text))
                .map(str::to_owned)
                .collect(),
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
        self.conversation.events().get(self.conversation.anchor(entry))?.step()
    }

    fn message(self, entry: usize) -> Value {
        let line = self
            .conversation
            .message_after(self.conversation.anchor(entry))
            .filter(|(_, line)| !line.spoken.is_silent());
        line.map_or(Value::Null, |(_, line)| self.value(&line.spoken.to_string().into()))
    }

    fn request(self, done: &ToolStep) -> ExpectedRequest {
        let Some(request) = done.exchange.as_ref().and_then(|exchange| exchange.request.as_ref()) else {
            return ExpectedRequest::default();
        };
        let observed =
            |kind| judge::observed(&CheckId::new(0, kind), self.conversation, done).map(|value| self.value(&value));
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
            (None, Some(live)) => {
                let invented = done.call.stand_ins.iter().filter_map(|name| live.when.get(name));
                let stand_ins = invented.map(|value| json::text(value).into_owned()).collect();
                Some(keep(
                    &mut project.shared_mut(&done.call.tool)?.saved_responses,
                    SavedResponse { stand_ins, ..live },
                ))
            }
            (name, _) => name.clone(),
        };
        Ok(Step { response, expect: self.expect(entry), ..step_of(&done.call, &exchange.input.arguments) })
    }

    /// Expects `actual`, with a matcher wherever it holds something that is personal, or differs in every phone call.
    pub fn value(self, actual: &Value) -> Value {
        let mut expected = matcher::exactly(actual);
        self.loosen("", &mut expected);
        expected
    }

    fn loosen(self, key: &str, expected: &mut Value) {
        let personal = |text: &str| self.personal.map(|personal| personal.places(key, text)).unwrap_or_default();
        match expected {
            Value::Number(number) if !personal(number.as_str()).is_empty() => *expected = json!({ "$type": "number" }),
            Value::String(text) => {
                let (mut pattern, mut done) = (String::new(), 0);
                for place in personal(text) {
                    pattern.extend([&regex::escape(&text[done..place.start]), ANYTHING]);
                    done = place.end;
                }
                let any = |pattern: String, unique| pattern.replace(&regex::escape(unique), ANY_UUID);
                let pattern = self.conversation.unique_values().fold(pattern + &regex::escape(&text[done..]), any);
                if pattern != regex::escape(text) {
                    *expected = json!({ "$matches": format!("^{pattern}$") });
                }
            }
            Value::Object(fields)
                if fields.keys().any(|key| key.contains(|c: char| !c.is_alphabetic()) && !personal(key).is_empty()) =>
            {
                *expected = json!({ "$type": "object" });
            }
            Value::Object(fields) => fields.iter_mut().for_each(|(key, field)| self.loosen(key, field)),
            other => json::children_mut(other).for_each(|child| self.loosen(key, child)),
        }
    }

    fn is_personal(self, text: &str) -> bool {
        self.personal.is_some_and(|personal| !personal.places("", text).is_empty())
    }
}

impl Run {
    /// Whether a request was sent that no check looks at.
    pub fn lacks_request_checks(&self, scenario: &Scenario) -> bool {
        let recorder = Recorder::new(&self.conversation);
        let was_sent = |entry: usize| {
            recorder.tool_step(entry).and_then(|done| done.exchange.as_ref()?.request.as_ref()).is_some()
        };
        let mut steps = scenario.steps.iter().zip(&self.played);
        steps.any(|(step, entry)| step.expect.request == ExpectedRequest::default() && was_sent(*entry))
    }

    /// Adds the checks of each request, of the greeting and of the transitions, where `scenario` has none.
    pub fn add_request_checks(&self, scenario: &mut Scenario, personal: &Replacer) -> Result<()> {
        let recorder = Recorder::new(&self.conversation).without(personal);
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
        let startup = |entry| {
            let done = recorder.tool_step(entry)?;
            let tool = self.conversation.toolbox().tool(&done.call.tool).ok()?;
            Some(Step {
                call: Some(done.call.tool.clone()),
                automatic: true,
                response: tool.selected_response(&done.call.arguments).ok().map(|response| response.name.clone()),
                expect: Expect { request: recorder.request(done), ..Expect::default() },
                ..Step::default()
            })
        };
        scenario.steps.splice(..0, (0..self.played.first().copied().unwrap_or(0)).filter_map(startup));
        Ok(())
    }
}

fn step_of(call: &RequestedCall, arguments: &Value) -> Step {
    Step {
        call: Some(call.tool.clone()),
        args: arguments.as_object().cloned().unwrap_or_default(),
        automatic: call.origin.is_automatic(),
        by_model: call.origin == CallOrigin::Model,
        model_replies: call.model_replies && matches!(call.origin, CallOrigin::User | CallOrigin::Automatic),
        stand_ins: call.stand_ins.clone(),
        ..Step::default()
    }
}

/// Gives the name of the saved response that answers as `live` does, which is added if there is none.
fn keep(saved: &mut Vec<SavedResponse>, live: SavedResponse) -> String {
    let answer =
        |it: &SavedResponse| (it.status, it.timeout, it.failure.clone(), it.content_type().to_owned(), it.body.clone());
    if let Some(same) = saved.iter().find(|other| answer(other) == answer(&live)) {
        return same.name.clone();
    }
    let name = names::unique(&live.name, |name| saved.iter().any(|other| other.name == name));
    saved.push_mut(SavedResponse { name, ..live }).name.clone()
}
