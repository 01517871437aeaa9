use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::Number;

use super::{Action, Auth, Extra, Pair, StoredTool, is_default, or};

/// An address and a sign-in that several actions share.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default, rename_all = "camelCase")]
pub struct Service {
    pub id: String,
    #[serde(skip_serializing_if = "is_default")]
    pub name: String,
    #[serde(skip_serializing_if = "is_default")]
    pub description: String,
    #[serde(skip_serializing_if = "is_default")]
    pub base_url: String,
    #[serde(skip_serializing_if = "is_default")]
    pub auth: Auth,
    #[serde(skip_serializing_if = "is_default")]
    pub headers: Vec<Pair>,
    #[serde(skip_serializing_if = "is_default")]
    pub timeout_seconds: Option<Number>,
    #[serde(skip_serializing_if = "is_default")]
    pub actions: Vec<Action>,
    #[serde(flatten)]
    pub extra: Extra,
}

/// The part of a service that goes into a request. It is cheap to copy, however many actions there are.
#[derive(Debug, Clone)]
pub struct Connection {
    pub base_url: String,
    pub auth: Auth,
    pub headers: Vec<Pair>,
}

impl Service {
    pub fn title(&self) -> &str {
        or(&self.name, &self.id)
    }

    pub fn tools(&self) -> impl Iterator<Item = StoredTool<'_>> {
        self.actions.iter().map(move |action| StoredTool::Action(self, action))
    }

    pub fn connection(&self) -> Connection {
        Connection { base_url: self.base_url.clone(), auth: self.auth.clone(), headers: self.headers.clone() }
    }
}
