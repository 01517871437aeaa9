use indexmap::IndexMap;
use schemars::JsonSchema;
use serde::{Deserialize, Deserializer, Serialize};
use serde_json::{Number, Value};

use super::{Extra, is_default};
use crate::Message;
use crate::call::Outcome;

/// A phone call written down, with what each tool call should give.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
pub struct Scenario {
    pub name: String,
    #[serde(skip_serializing_if = "is_default")]
    pub steps: Vec<Step>,
    #[serde(flatten)]
    pub extra: Extra,
}

/// One of: a line of the agent, a line of the caller, a move to another node, a tool call.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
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
    /// A call's arguments. On a caller's line: the values that it gives to the node's automatic action.
    #[serde(skip_serializing_if = "is_default")]
    pub args: Extra,
    /// The saved response that answers the call.
    #[serde(skip_serializing_if = "is_default")]
    pub response: Option<String>,
    #[serde(skip_serializing_if = "is_default")]
    pub expect: Expect,
    #[serde(flatten)]
    pub extra: Extra,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default, rename_all = "camelCase")]
pub struct Expect {
    #[serde(skip_serializing_if = "is_default")]
    pub outcome: Outcome,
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

impl Step {
    /// Why it cannot be run as written. A mistyped key would otherwise be an expectation that always holds.
    pub fn fault(&self) -> Option<Message> {
        let kinds = [&self.agent, &self.caller, &self.node, &self.call].into_iter().flatten().count();
        match self.extra.keys().chain(self.expect.extra.keys()).next() {
            Some(key) => Some(Message::UnknownStepKey { key: key.clone() }),
            None if kinds != 1 => Some(Message::StepUnclear),
            None if self.call.is_none() && (!is_default(&self.expect) || self.response.is_some()) => {
                Some(Message::ExpectWithoutCall)
            }
            None => None,
        }
    }
}

/// A written `null` is an expectation, where a missing key is none.
fn even_null<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Option<Value>, D::Error> {
    Value::deserialize(deserializer).map(Some)
}
