use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Cleanup, Extra, is_default, or};

/// Copies what a path finds in the answer into a variable.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default, rename_all = "camelCase")]
pub struct Mapping {
    pub path: String,
    pub variable: String,
    #[serde(skip_serializing_if = "is_default")]
    pub cleanup: Option<Cleanup>,
    /// A reading such as `cents("EUR")`, applied before the model sees the value. It needs the gateway.
    #[serde(skip_serializing_if = "is_default")]
    pub read_as: String,
    #[serde(skip_serializing_if = "is_default")]
    pub hide_from_model: bool,
    /// Makes the row a list, and names the fields to keep of each item.
    #[serde(skip_serializing_if = "is_default")]
    pub items: Option<Vec<ItemField>>,
    #[serde(flatten)]
    pub extra: Extra,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default, rename_all = "camelCase")]
pub struct ItemField {
    /// Starts at the item: `$.brand`, or just `brand`.
    pub path: String,
    /// The path's last key when left out.
    #[serde(skip_serializing_if = "is_default")]
    pub label: String,
    #[serde(skip_serializing_if = "is_default")]
    pub cleanup: Option<Cleanup>,
    /// A reading such as `cents("EUR")`, applied before the model sees the value. It needs the gateway.
    #[serde(skip_serializing_if = "is_default")]
    pub read_as: String,
    #[serde(flatten)]
    pub extra: Extra,
}

impl Mapping {
    pub fn count_variable(&self) -> String {
        format!("{}_count", self.variable)
    }

    pub fn variables(&self) -> impl Iterator<Item = String> + use<> {
        std::iter::once(self.variable.clone()).chain(self.items.is_some().then(|| self.count_variable()))
    }
}

impl ItemField {
    pub fn label(&self) -> &str {
        let last_key = self.path.rsplit(['.', '[', ']', '\'', '"', '$']).find(|part| !part.is_empty());
        or(&self.label, last_key.unwrap_or("value"))
    }
}
