//! What was last imported. It travels in the file, so that importing again gives the same merge in every clone.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::renamed::followed;
use super::{Extra, Renames, is_default};

/// Where the imported services and tools came from. Imports write it.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
pub struct Imports {
    /// By the id of a service: each source that gave it actions.
    #[serde(skip_serializing_if = "is_default")]
    pub services: BTreeMap<String, Vec<ServiceOrigin>>,
    /// By the reference of a tool.
    #[serde(skip_serializing_if = "is_default")]
    pub tools: BTreeMap<String, ToolOrigin>,
    #[serde(flatten)]
    pub extra: Extra,
}

/// A service as its source has it.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
pub struct ServiceOrigin {
    pub format: String,
    pub id: String,
    #[serde(skip_serializing_if = "is_default")]
    pub server: String,
    #[serde(flatten)]
    pub extra: Extra,
}

/// A tool as its source has it.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
pub struct ToolOrigin {
    /// The latest version of its document no longer has it.
    #[serde(skip_serializing_if = "is_default")]
    pub gone: bool,
    /// It is on the dashboard, whose JSON has no switches or mappings, and the user has not yet confirmed those.
    #[serde(skip_serializing_if = "is_default")]
    pub unconfirmed: bool,
    pub format: String,
    /// The title of its document.
    #[serde(skip_serializing_if = "is_default")]
    pub document: String,
    #[serde(skip_serializing_if = "is_default")]
    pub id: String,
    /// Its method and its path.
    #[serde(skip_serializing_if = "is_default")]
    pub operation: String,
    /// The base of the next merge. It has no personal value, and only the names of example answers.
    #[serde(skip_serializing_if = "is_default")]
    pub baseline: Option<Value>,
    #[serde(flatten)]
    pub extra: Extra,
}

impl Imports {
    pub fn is_gone(&self, tool: &str) -> bool {
        self.tools.get(tool).is_some_and(|origin| origin.gone)
    }

    pub fn is_unconfirmed(&self, tool: &str) -> bool {
        self.tools.get(tool).is_some_and(|origin| origin.unconfirmed)
    }

    pub fn follow_tools(&mut self, renames: &Renames) {
        follow(&mut self.tools, renames);
    }

    pub fn follow_services(&mut self, renames: &Renames) {
        follow(&mut self.services, renames);
    }

    pub(super) fn forget_tools(&mut self, references: impl IntoIterator<Item = String>) {
        for reference in references {
            self.tools.remove(&reference);
        }
    }
}

/// All leave before any arrives, since names can swap.
fn follow<T>(origins: &mut BTreeMap<String, T>, renames: &Renames) {
    let moved: Vec<_> = renames.keys().filter_map(|old| origins.remove_entry(old)).collect();
    origins.extend(moved.into_iter().map(|(old, origin)| (followed(renames, &old).to_owned(), origin)));
}
