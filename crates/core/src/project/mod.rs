//! The project file's content. A half-finished tool still loads: `check` says what is wrong with it.

mod action;
mod auth;
mod cleanup;
mod condition;
mod credential;
mod edit;
mod entered;
mod environment;
mod features;
mod file;
mod function;
mod imports;
mod mapping;
pub mod matcher;
mod method;
pub mod mistyped;
mod node;
mod param;
mod references;
mod renamed;
mod review;
mod saved_response;
mod scenario;
mod service;
mod settings;
mod shared;
mod stored_tool;
mod templates;
mod typed_secrets;
mod uses;

use std::collections::BTreeMap;
use std::fmt;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

pub use action::{Action, BodyFormat};
pub use auth::{ApiKey, Auth, Basic, Bearer, ClientAuth, KeyLocation, NoAuth, OAuth};
pub use cleanup::Cleanup;
pub use condition::Condition;
pub use credential::Credential;
pub use edit::RenamedInside;
pub use entered::{Entered, EnteredFields, EnteredForm, EnteredForms};
pub use environment::Environment;
pub use features::{Feature, FeatureUse};
pub use file::json_schema;
pub use function::Function;
pub use imports::{Imports, ServiceOrigin, ToolOrigin};
pub use mapping::{ItemField, Mapping};
pub use method::Method;
pub use node::{Link, Node, NodeKind, Position, Startup};
pub use param::{ArrayStyle, FixedParam, Location, Param, ParamType};
pub use renamed::{Renamed, Renames};
pub use review::{Review, Reviews};
pub use saved_response::{FailedStage, SavedFailure, SavedResponse};
pub use scenario::{Expect, ExpectedRequest, Outcome, Scenario, Step};
pub use service::{Connection, Service};
pub use settings::{CallSettings, CallerWords, RunsOn};
pub use shared::{AnswerFormat, Case, SharedKeys};
pub use stored_tool::{StoredTool, Subject};
pub use templates::{Purpose, Spot, Templated};
pub use typed_secrets::{LiftedSecret, TypedSecret, lift_secrets};

use crate::{Message, Result, names};

/// Keys that the studio does not know. They are kept on saving, and `check` warns of them.
pub type Extra = serde_json::Map<String, serde_json::Value>;

/// A Toolbooth project: the tools of one phone agent.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct Project {
    #[serde(rename = "$schema", default, skip_serializing_if = "is_default")]
    pub schema: String,
    /// 1, or 2 once the file uses a key that format 1 lacks.
    pub format_version: u32,
    /// Ties stored secrets and the call log to the project when its file moves. Without it, the file's path does.
    #[serde(default, skip_serializing_if = "is_default")]
    pub id: String,
    #[serde(default)]
    pub name: String,
    #[serde(default, skip_serializing_if = "is_default")]
    pub language: Language,
    #[serde(default, skip_serializing_if = "is_default")]
    pub runs_on: RunsOn,
    /// An IANA name, such as `Europe/Paris`. UTC when left out.
    #[serde(default, skip_serializing_if = "is_default")]
    pub time_zone: String,
    /// The callers' country, such as `FR`.
    #[serde(default, skip_serializing_if = "is_default")]
    pub region: String,
    #[serde(default, skip_serializing_if = "is_default")]
    pub caller_words: CallerWords,
    #[serde(default, skip_serializing_if = "is_default")]
    pub credentials: Vec<Credential>,
    /// Texts that look like secrets and are none, such as a publishable key.
    #[serde(default, skip_serializing_if = "is_default")]
    pub not_secrets: Vec<String>,
    /// The first is the default.
    #[serde(default, skip_serializing_if = "is_default")]
    pub environments: Vec<Environment>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub functions: Vec<Function>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub web_services: Vec<Service>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub agents: Vec<Node>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub scenarios: Vec<Scenario>,
    /// By name: the nodes that were placed by hand on the canvas. The others are laid out.
    #[serde(default, skip_serializing_if = "is_default")]
    pub positions: BTreeMap<String, Position>,
    /// What was last imported. Imports write it.
    #[serde(default, skip_serializing_if = "is_default")]
    pub imports: Imports,
    /// What was marked as entered on the dashboard. The studio writes it.
    #[serde(default, skip_serializing_if = "is_default")]
    pub entered: Entered,
    #[serde(flatten)]
    pub extra: Extra,
}

/// The language that callers speak.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema, TS)]
#[serde(rename_all = "lowercase")]
pub enum Language {
    #[default]
    En,
    Fr,
    Es,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
pub struct Pair {
    pub name: String,
    #[serde(skip_serializing_if = "is_default")]
    pub value: String,
    /// In place of `value`: the credential whose secret is sent.
    #[serde(skip_serializing_if = "is_default")]
    pub credential: String,
    #[serde(flatten)]
    pub extra: Extra,
}

impl Language {
    /// Of one for English, one for French and one for Spanish.
    pub fn pick<T>(self, [en, fr, es]: [T; 3]) -> T {
        match self {
            Self::En => en,
            Self::Fr => fr,
            Self::Es => es,
        }
    }

    pub fn code(self) -> &'static str {
        self.pick(["en", "fr", "es"])
    }
}

impl Project {
    pub fn new(id: String, name: String, language: Language) -> Self {
        Self { format_version: 1, id, name, language, ..Self::default() }
    }

    pub fn function(&self, name: &str) -> Result<&Function> {
        self.functions.iter().find(|function| function.name == name).ok_or_else(|| unknown_tool(name))
    }

    pub fn service(&self, id: &str) -> Result<&Service> {
        self.web_services.iter().find(|service| service.id == id).ok_or_else(|| unknown_tool(id))
    }

    pub fn service_mut(&mut self, id: &str) -> Result<&mut Service> {
        self.web_services.iter_mut().find(|service| service.id == id).ok_or_else(|| unknown_tool(id))
    }

    /// Every Function tool, then every action.
    pub fn tools(&self) -> impl Iterator<Item = StoredTool<'_>> {
        self.functions.iter().map(StoredTool::Function).chain(self.web_services.iter().flat_map(Service::tools))
    }

    /// The tool named `create_ticket` or `crm.list_repairs`.
    pub fn tool(&self, reference: &str) -> Result<StoredTool<'_>> {
        self.tools().find(|tool| tool.is_named(reference)).ok_or_else(|| unknown_tool(reference))
    }

    pub fn action_mut(&mut self, reference: &str) -> Option<&mut Action> {
        self.web_services.iter_mut().find_map(|service| {
            let id = reference.strip_prefix(&service.id)?.strip_prefix('.')?;
            service.actions.iter_mut().find(|action| action.id == id)
        })
    }

    pub fn all_shared_mut(&mut self) -> impl Iterator<Item = &mut SharedKeys> {
        let actions = self.web_services.iter_mut().flat_map(|service| &mut service.actions);
        self.functions.iter_mut().map(|it| &mut it.shared).chain(actions.map(|it| &mut it.shared))
    }

    pub fn shared_mut(&mut self, reference: &str) -> Result<&mut SharedKeys> {
        match self.functions.iter().position(|function| function.name == reference) {
            Some(at) => Ok(&mut self.functions[at].shared),
            None => self.action_mut(reference).map(|action| &mut action.shared).ok_or_else(|| unknown_tool(reference)),
        }
    }

    pub fn scenario(&self, name: &str) -> Result<&Scenario> {
        let alike = || self.scenarios.iter().find(|scenario| names::look_alike(&scenario.name, name));
        let found = self.scenarios.iter().find(|scenario| scenario.name == name).or_else(alike);
        found.ok_or_else(|| Message::UnknownScenario { name: name.into() })
    }

    /// The named environment, or the default one.
    pub fn environment(&self, name: Option<&str>) -> Result<Option<&Environment>> {
        let Some(name) = name else { return Ok(self.environments.first()) };
        let found = self.environments.iter().find(|environment| environment.name == name);
        found.map(Some).ok_or_else(|| Message::UnknownEnvironment { name: name.into() })
    }
}

fn unknown_tool(tool: impl fmt::Display) -> Message {
    Message::UnknownTool { tool: tool.to_string() }
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

/// An empty text stands for its default.
fn or<'a>(text: &'a str, default: &'a str) -> &'a str {
    if text.is_empty() { default } else { text }
}
