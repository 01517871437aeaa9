use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{Extra, Project, Review, is_default};
use crate::{Message, Result};

/// A step of the phone call: what the model is told there, and what it may call.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default, rename_all = "camelCase")]
pub struct Node {
    pub name: String,
    #[serde(skip_serializing_if = "is_default")]
    pub kind: NodeKind,
    /// The system prompt.
    #[serde(skip_serializing_if = "is_default")]
    pub prompt: String,
    /// Ends the prompt with a block that is written from its tools' sentences.
    #[serde(skip_serializing_if = "is_default")]
    pub prompt_sentences: bool,
    /// Spoken on entering the node.
    #[serde(skip_serializing_if = "is_default")]
    pub transition: String,
    /// Of its transition message.
    #[serde(skip_serializing_if = "is_default")]
    pub review: Review,
    /// The tools that are switched on, such as `crm.list_repairs`.
    #[serde(skip_serializing_if = "is_default")]
    pub tools: Vec<String>,
    /// Of the Welcome node: run once as the call begins, to fill variables.
    #[serde(skip_serializing_if = "is_default")]
    pub startup: Vec<Startup>,
    /// Where the call may go from here. In a project with no link, it may go anywhere.
    #[serde(skip_serializing_if = "is_default")]
    pub links: Vec<Link>,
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
    /// Speaks its transition message, and hands the caller to a person.
    Transfer,
    /// Speaks its transition message, and hangs up.
    End,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
pub struct Link {
    /// The name of a node.
    pub to: String,
    /// Tells the model when to take it.
    #[serde(skip_serializing_if = "is_default")]
    pub when: String,
    /// The tool that must have succeeded first, such as `crm.list_repairs`.
    #[serde(skip_serializing_if = "is_default")]
    pub after: String,
    #[serde(flatten)]
    pub extra: Extra,
}

/// The top left corner of a node on the canvas.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
#[ts(rename = "NodePosition")]
pub struct Position {
    pub x: i32,
    pub y: i32,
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

impl NodeKind {
    pub fn ends_call(self) -> bool {
        matches!(self, Self::Transfer | Self::End)
    }
}

impl Node {
    /// Every reference to a tool that it holds.
    pub fn tools_mut(&mut self) -> impl Iterator<Item = &mut String> {
        let startups = self.startup.iter_mut().map(|startup| &mut startup.call);
        self.tools.iter_mut().chain(startups).chain(self.links.iter_mut().map(|link| &mut link.after))
    }
}

impl Project {
    pub fn node_mut(&mut self, name: &str) -> Result<&mut Node> {
        self.agents.iter_mut().find(|node| node.name == name).ok_or_else(|| Message::UnknownNode { name: name.into() })
    }

    /// Where a call begins.
    pub fn first_node(&self) -> Option<&Node> {
        self.welcome().or(self.agents.first())
    }

    pub fn node(&self, name: &str) -> Result<&Node> {
        self.agents.iter().find(|node| node.name == name).ok_or_else(|| Message::UnknownNode { name: name.into() })
    }

    pub fn welcome(&self) -> Option<&Node> {
        self.agents.iter().find(|node| node.kind == NodeKind::Welcome)
    }
}
