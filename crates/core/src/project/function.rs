use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::{Number, Value, json};

use super::{Extra, Pair, SharedKeys, is_default};

/// A tool that posts the model's arguments to one endpoint.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default, rename_all = "camelCase")]
pub struct Function {
    pub name: String,
    #[serde(skip_serializing_if = "is_default")]
    pub description: String,
    /// Empty means template-only mode.
    #[serde(skip_serializing_if = "is_default")]
    pub endpoint_url: String,
    /// What the model gets in template-only mode.
    #[serde(skip_serializing_if = "is_default")]
    pub template: String,
    /// A JSON Schema of the arguments.
    #[serde(skip_serializing_if = "is_default")]
    pub parameters: Option<Value>,
    /// The names of the arguments that the caller has to say. It needs the gateway.
    #[serde(skip_serializing_if = "is_default")]
    pub must_come_from_caller: Vec<String>,
    #[serde(skip_serializing_if = "is_default")]
    pub credential: Option<String>,
    #[serde(skip_serializing_if = "is_default")]
    pub headers: Vec<Pair>,
    #[serde(skip_serializing_if = "is_default")]
    pub timeout_seconds: Option<Number>,
    #[serde(flatten)]
    pub shared: SharedKeys,
    #[serde(flatten)]
    pub extra: Extra,
}

impl Function {
    pub fn is_template_only(&self) -> bool {
        self.endpoint_url.trim().is_empty()
    }

    pub fn credential(&self) -> Option<&str> {
        self.credential.as_deref().filter(|id| !id.is_empty())
    }

    pub fn remove_parameters(&mut self, names: &[String]) {
        self.must_come_from_caller.retain(|name| !names.contains(name));
        let Some(schema) = &mut self.parameters else { return };
        if let Some(Value::Object(properties)) = schema.get_mut("properties") {
            properties.retain(|name, _| !names.contains(name));
        }
        if let Some(Value::Array(required)) = schema.get_mut("required") {
            required.retain(|name| names.iter().all(|removed| name != removed));
        }
    }

    pub fn schema(&self) -> Value {
        self.parameters.clone().unwrap_or_else(|| json!({ "type": "object", "properties": {} }))
    }
}
