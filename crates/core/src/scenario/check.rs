//! One expectation of a scenario: where it is written, and how it fared.

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use ts_rs::TS;

use crate::hiding::Leak;
use crate::personal::Replacer;
use crate::project::{Expect, Scenario};
use crate::{Message, Result, json};

#[derive(Debug, Clone, PartialEq)]
pub struct Check {
    pub id: CheckId,
    pub tool: Option<String>,
    /// Where it belongs among the conversation's events.
    pub event: Option<usize>,
    /// As the scenario has it, matchers included.
    pub expected: Option<Value>,
    /// None for silence, an unset variable, or what was not sent.
    pub actual: Option<Value>,
    pub passed: bool,
    /// Why the step could not run, or why its outcome is what it is.
    pub cause: Option<Message>,
    pub leak: Option<Leak>,
}

#[derive(Debug, Clone, PartialEq, Eq, Hash, Serialize, Deserialize, TS)]
pub struct CheckId {
    /// The scenario's step, from 1. The start of the call is 0.
    pub step: usize,
    pub kind: CheckKind,
    /// The header, the variable, or the text that the model must not get.
    pub name: Option<String>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum CheckKind {
    /// That the step can be run at all. Like the last three, it is never written, and only listed when it fails.
    Run,
    Outcome,
    Method,
    Path,
    Header,
    Body,
    Variable,
    Model,
    Spoken,
    ModelLacks,
    MaxDurationMs,
    Greeting,
    Transition,
    Leak,
    /// A sentence with an unset variable.
    Gap,
    /// A row that could not do its work.
    Mapping,
}

impl CheckKind {
    /// Whether the scenario has it in writing.
    pub fn is_written(self) -> bool {
        !matches!(self, Self::Run | Self::Leak | Self::Gap | Self::Mapping)
    }

    pub fn takes_matchers(self) -> bool {
        self.is_written() && !matches!(self, Self::Outcome | Self::ModelLacks | Self::MaxDurationMs)
    }

    /// Whether it compares JSON, where the others compare texts.
    pub fn is_structured(self) -> bool {
        matches!(self, Self::Body | Self::Model)
    }

    pub fn is_speech(self) -> bool {
        matches!(self, Self::Spoken | Self::Greeting | Self::Transition)
    }
}

impl CheckId {
    pub fn new(step: usize, kind: CheckKind) -> Self {
        Self { step, kind, name: None }
    }

    pub fn named(step: usize, kind: CheckKind, name: &str) -> Self {
        Self { step, kind, name: Some(name.into()) }
    }
}

impl Check {
    pub(super) fn failed(id: CheckId, tool: Option<&str>, event: Option<usize>, cause: Message) -> Self {
        let tool = tool.map(str::to_owned);
        Self { id, tool, event, expected: None, actual: None, passed: false, cause: Some(cause), leak: None }
    }

    /// Whether what happened may become what is expected. What the model must not get never may.
    pub fn can_be_accepted(&self) -> bool {
        let kind = self.id.kind;
        !self.passed
            && (kind == CheckKind::Outcome || kind.takes_matchers())
            && self.cause != Some(Message::NoRequestSent)
    }

    /// As a report may show it.
    pub fn masked(mut self, masks: &Replacer) -> Self {
        if !matches!(self.id.kind, CheckKind::Outcome | CheckKind::Method | CheckKind::MaxDurationMs) {
            self.expected.iter_mut().chain(&mut self.actual).for_each(|value| masks.json(value));
        }
        let masked = |cause: Message| {
            let mut written = json!(cause);
            written
                .get_mut("params")
                .into_iter()
                .for_each(|params| json::visit_texts(params, &mut |text| *text = masks.text(text)));
            serde_json::from_value(written).ok()
        };
        Self { cause: self.cause.and_then(masked), leak: None, ..self }
    }

    pub fn expected_text(&self) -> Option<String> {
        self.expected.as_ref().and_then(|expected| self.text_of(expected))
    }

    pub fn actual_text(&self) -> Option<String> {
        self.actual.as_ref().and_then(|actual| self.text_of(actual))
    }

    fn text_of(&self, value: &Value) -> Option<String> {
        let text = if self.id.kind.is_structured() { value.to_string() } else { json::text(value).into_owned() };
        Some(text).filter(|text| !text.is_empty() || self.id.kind == CheckKind::Variable)
    }
}

impl Expect {
    /// All that it expects of the call at `step`.
    pub fn checks(&self, step: usize) -> Vec<(CheckId, Value)> {
        let one = |kind, value: &Option<Value>| value.clone().map(|value| (CheckId::new(step, kind), value));
        let named = |kind| move |(name, value): (&String, &Value)| (CheckId::named(step, kind, name), value.clone());
        let lacks = |text: &String| (CheckId::named(step, CheckKind::ModelLacks, text), text.as_str().into());
        let mut checks = vec![(CheckId::new(step, CheckKind::Outcome), json!(self.outcome))];
        checks.extend(one(CheckKind::Method, &self.request.method));
        checks.extend(one(CheckKind::Path, &self.request.path));
        checks.extend(self.request.headers.iter().map(named(CheckKind::Header)));
        checks.extend(one(CheckKind::Body, &self.request.body));
        checks.extend(self.variables.iter().map(named(CheckKind::Variable)));
        checks.extend(one(CheckKind::Model, &self.model));
        checks.extend(one(CheckKind::Spoken, &self.spoken));
        checks.extend(self.model_lacks.iter().map(lacks));
        checks.extend(one(CheckKind::MaxDurationMs, &self.max_duration_ms.clone().map(Value::Number)));
        checks
    }
}

impl Scenario {
    /// Writes a check, or removes it when there is nothing to expect.
    pub fn set_check(&mut self, id: &CheckId, expected: Option<Value>) -> Result<()> {
        if id.kind == CheckKind::Greeting {
            self.greeting = expected;
            return self.greeting_fault().map_or(Ok(()), Err);
        }
        let step = id.step.checked_sub(1).and_then(|at| self.steps.get_mut(at)).ok_or(Message::UnknownCheck)?;
        let (expect, name) = (&mut step.expect, id.name.clone().unwrap_or_default());
        let put = |list: &mut indexmap::IndexMap<String, Value>, expected| match expected {
            Some(expected) => list.insert(name.clone(), expected),
            None => list.shift_remove(&name),
        };
        match id.kind {
            CheckKind::Outcome => {
                expect.outcome = expected.map(|it| json::parse(&it.to_string())).transpose()?.unwrap_or_default();
            }
            CheckKind::Method => expect.request.method = expected,
            CheckKind::Path => expect.request.path = expected,
            CheckKind::Header => _ = put(&mut expect.request.headers, expected),
            CheckKind::Body => expect.request.body = expected,
            CheckKind::Variable => _ = put(&mut expect.variables, expected),
            CheckKind::Model => expect.model = expected,
            CheckKind::Spoken | CheckKind::Transition => expect.spoken = expected,
            CheckKind::ModelLacks => {
                let text = expected.map(|text| json::text(&text).into_owned());
                expect.model_lacks.retain(|other| *other != name && Some(other) != text.as_ref());
                expect.model_lacks.extend(
                    text.map(|text| Some(text).filter(|it| !it.is_empty()).ok_or(Message::EmptyLine)).transpose()?,
                );
            }
            CheckKind::MaxDurationMs => {
                let number = |limit: Value| json::text(&limit).trim().parse().map_err(|_| Message::NotANumber);
                expect.max_duration_ms = expected.map(number).transpose()?;
            }
            CheckKind::Greeting | CheckKind::Run | CheckKind::Leak | CheckKind::Gap | CheckKind::Mapping => {
                return Err(Message::UnknownCheck);
            }
        }
        step.fault().map_or(Ok(()), Err)
    }
}
