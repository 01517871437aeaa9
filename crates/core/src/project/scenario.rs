use indexmap::IndexMap;
use schemars::JsonSchema;
use serde::{Deserialize, Deserializer, Serialize};
use serde_json::{Number, Value};
use ts_rs::TS;

use super::{Extra, is_default, matcher};
use crate::Message;

/// A phone call written down, with what each step should give.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default, rename_all = "camelCase")]
pub struct Scenario {
    pub name: String,
    /// Pins the clock: RFC 3339, or a local time with no offset.
    #[serde(skip_serializing_if = "is_default")]
    pub now: String,
    #[serde(skip_serializing_if = "is_default")]
    pub caller_number: String,
    /// What the caller should hear first: a text, a matcher, or `null` for silence.
    #[serde(skip_serializing_if = "is_default", deserialize_with = "even_null")]
    pub greeting: Option<Value>,
    #[serde(skip_serializing_if = "is_default")]
    pub steps: Vec<Step>,
    #[serde(flatten)]
    pub extra: Extra,
}

/// One of: a line of the agent, a line of the caller, a move to another node, a tool call.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default, rename_all = "camelCase")]
pub struct Step {
    #[serde(skip_serializing_if = "is_default")]
    pub agent: Option<String>,
    #[serde(skip_serializing_if = "is_default")]
    pub caller: Option<String>,
    #[serde(skip_serializing_if = "is_default")]
    pub node: Option<String>,
    #[serde(skip_serializing_if = "is_default")]
    pub call: Option<String>,
    /// The platform makes this call by itself: at start-up, or as a node's automatic run.
    #[serde(skip_serializing_if = "is_default")]
    pub automatic: bool,
    /// A model wrote this line, which is then said as it stands, or made this call, and then words the reply.
    #[serde(skip_serializing_if = "is_default")]
    pub by_model: bool,
    /// A model words the reply to this call that it did not make.
    #[serde(skip_serializing_if = "is_default")]
    pub model_replies: bool,
    /// Why the call was not made: a message's `code` and `params`. It is never sent, and expects nothing.
    #[serde(skip_serializing_if = "is_default")]
    #[schemars(with = "Option<Extra>")]
    pub refused: Option<Message>,
    /// A call's arguments. On a caller's line: the values that it gives to the node's automatic action.
    #[serde(skip_serializing_if = "is_default")]
    pub args: Extra,
    /// The arguments that stand in for personal values. They could name somebody else, so no live run sends them.
    #[serde(skip_serializing_if = "is_default")]
    pub stand_ins: Vec<String>,
    /// The saved response that answers the call.
    #[serde(skip_serializing_if = "is_default")]
    pub response: Option<String>,
    /// A move to a node can only expect `spoken`, its transition message.
    #[serde(skip_serializing_if = "is_default")]
    pub expect: Expect,
    #[serde(flatten)]
    pub extra: Extra,
}

/// A matcher may stand for any value of `request`, `variables`, `model` and `spoken`, at any depth:
/// `{"$type": "string"}`, `{"$matches": "REGEX"}`, `{"$contains": "text"}` or `{"$atLeast": 1}`.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default, rename_all = "camelCase")]
pub struct Expect {
    #[serde(skip_serializing_if = "is_default")]
    pub outcome: Outcome,
    #[serde(skip_serializing_if = "is_default")]
    pub request: ExpectedRequest,
    /// Among all those set so far.
    #[serde(skip_serializing_if = "is_default")]
    pub variables: IndexMap<String, Value>,
    #[serde(skip_serializing_if = "is_default", deserialize_with = "even_null")]
    pub model: Option<Value>,
    /// A text, or `null` for silence.
    #[serde(skip_serializing_if = "is_default", deserialize_with = "even_null")]
    pub spoken: Option<Value>,
    #[serde(skip_serializing_if = "is_default")]
    pub model_lacks: Vec<String>,
    #[serde(skip_serializing_if = "is_default")]
    pub max_duration_ms: Option<Number>,
    #[serde(flatten)]
    pub extra: Extra,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
pub struct ExpectedRequest {
    #[serde(skip_serializing_if = "is_default", deserialize_with = "even_null")]
    pub method: Option<Value>,
    /// What follows the base URL, query included. For a Function tool, what follows the origin.
    #[serde(skip_serializing_if = "is_default", deserialize_with = "even_null")]
    pub path: Option<Value>,
    /// Those to compare, with names in any case. `null` expects that one is not sent.
    #[serde(skip_serializing_if = "is_default")]
    pub headers: IndexMap<String, Value>,
    /// Parsed. A form is an object of texts, and `null` expects no body.
    #[serde(skip_serializing_if = "is_default", deserialize_with = "even_null")]
    pub body: Option<Value>,
    #[serde(flatten)]
    pub extra: Extra,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(rename_all = "camelCase")]
pub enum Outcome {
    #[default]
    Ok,
    /// The exchange went wrong.
    Failed,
    /// Bad arguments: nothing was sent.
    Invalid,
    /// The caller did not say a value: nothing was sent.
    Blocked,
}

impl Outcome {
    pub fn as_str(self) -> &'static str {
        match self {
            Self::Ok => "ok",
            Self::Failed => "failed",
            Self::Invalid => "invalid",
            Self::Blocked => "blocked",
        }
    }
}

impl Scenario {
    /// What is wrong with what it expects of the greeting.
    pub fn greeting_fault(&self) -> Option<Message> {
        self.greeting.as_ref().and_then(matcher::fault)
    }

    /// Whether it has a key that format 1 lacks. A matcher is no key.
    pub(super) fn has_keys_of_format_2(&self) -> bool {
        let is_new = |step: &Step| {
            !is_default(&step.expect.request)
                || step.expects_transition()
                || !step.stand_ins.is_empty()
                || step.by_model
                || step.model_replies
                || step.refused.is_some()
        };
        !self.now.is_empty()
            || !self.caller_number.is_empty()
            || self.greeting.is_some()
            || self.steps.iter().any(is_new)
    }

    /// The expected values that format 1 has too.
    pub(super) fn values_of_format_1(&mut self) -> impl Iterator<Item = &mut Value> {
        self.steps.iter_mut().flat_map(|Step { expect, .. }| {
            expect.variables.values_mut().chain(&mut expect.model).chain(&mut expect.spoken)
        })
    }
}

impl Step {
    /// Why it cannot be run as written. A mistyped key would otherwise be an expectation that always holds.
    pub fn fault(&self) -> Option<Message> {
        let kinds = [&self.agent, &self.caller, &self.node, &self.call].into_iter().flatten().count();
        let expects_more = || {
            let spoken = self.expect.spoken.clone().filter(|_| self.expects_transition());
            self.response.is_some() || self.expect != Expect { spoken, ..Expect::default() }
        };
        match self.extra.keys().chain(self.expect.unknown_keys()).next() {
            Some(key) => Some(Message::UnknownStepKey { key: key.clone() }),
            None if kinds != 1 => Some(Message::StepUnclear),
            None if self.tool_run().is_none() && expects_more() => Some(Message::ExpectWithoutCall),
            None => self.expect.matcher_fault(),
        }
    }

    /// The tool that it calls, unless the call is refused.
    pub fn tool_run(&self) -> Option<&str> {
        self.call.as_deref().filter(|_| self.refused.is_none())
    }

    fn expects_transition(&self) -> bool {
        self.node.is_some() && self.expect.spoken.is_some()
    }
}

impl Expect {
    pub fn unknown_keys(&self) -> impl Iterator<Item = &String> {
        self.extra.keys().chain(self.request.extra.keys())
    }

    pub fn matcher_fault(&self) -> Option<Message> {
        let ExpectedRequest { method, path, headers, body, .. } = &self.request;
        let single = [method, path, body, &self.model, &self.spoken].into_iter().flatten();
        single.chain(headers.values()).chain(self.variables.values()).find_map(matcher::fault)
    }
}

/// A written `null` is an expectation, where a missing key is none.
fn even_null<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Option<Value>, D::Error> {
    Value::deserialize(deserializer).map(Some)
}
