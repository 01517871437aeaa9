use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{Extra, Project, is_default};
use crate::{Message, Result};

/// A step of the phone call: what the model is told there, and what it may call.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
pub struct Node {
    pub name: String,
    #[serde(skip_serializing_if = "is_default")]
    pub kind: NodeKind,
    /// The system prompt.
    #[serde(skip_serializing_if = "is_default")]
    pub prompt: String,
    /// Spoken on entering the node.
    #[serde(skip_serializing_if = "is_default")]
    pub transition: String,
    /// The tools that are switched on, such as `crm.list_repairs`.
    #[serde(skip_serializing_if = "is_default")]
    pub tools: Vec<String>,
    /// Of the Welcome node: run once as the call begins, to fill variables.
    #[serde(skip_serializing_if = "is_default")]
    pub startup: Vec<Startup>,
    #[serde(flatten)]
    pub extra: Extra,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "AgentKind")]
pub enum NodeKind {
    /// Where a call begins. Its tools are on for the whole agent.
    Welcome,
    #[default]
    Agent,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
pub struct Startup {
    pub call: String,
    #[serde(skip_serializing_if = "is_default")]
    pub args: Extra,
    #[serde(flatten)]
    pub extra: Extra,
}

impl Project {
    pub fn node(&self, name: &str) -> Result<&Node> {
        self.agents.iter().find(|node| node.name == name).ok_or_else(|| Message::UnknownNode { name: name.into() })
    }

    pub fn welcome(&self) -> Option<&Node> {
        self.agents.iter().find(|node| node.kind == NodeKind::Welcome)
    }
}
