use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Number, Value, json};
use ts_rs::TS;

use super::{Extra, FixedParam, Location, Method, Pair, Param, SharedKeys, is_default, or};
use crate::template::PathTemplate;

/// One endpoint of a Web Service.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default, rename_all = "camelCase")]
pub struct Action {
    pub id: String,
    #[serde(skip_serializing_if = "is_default")]
    pub name: String,
    pub method: Method,
    /// Added to the base URL. `{name}` is a parameter and `{{name}}` a variable.
    pub path: String,
    #[serde(skip_serializing_if = "is_default")]
    pub description: String,
    #[serde(skip_serializing_if = "is_default")]
    pub dynamic_params: Vec<Param>,
    #[serde(skip_serializing_if = "is_default")]
    pub fixed_params: Vec<FixedParam>,
    #[serde(skip_serializing_if = "is_default")]
    pub headers: Vec<Pair>,
    /// A JSON template of the body, which needs the gateway. A text that is one `{{placeholder}}` keeps its type.
    #[serde(skip_serializing_if = "is_default")]
    pub body: Option<Value>,
    #[serde(skip_serializing_if = "is_default")]
    pub body_format: BodyFormat,
    #[serde(skip_serializing_if = "is_default")]
    pub timeout_seconds: Option<Number>,
    #[serde(flatten)]
    pub shared: SharedKeys,
    #[serde(flatten)]
    pub extra: Extra,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(rename_all = "camelCase")]
pub enum BodyFormat {
    #[default]
    Json,
    Form,
}

impl Action {
    pub fn title(&self) -> &str {
        or(&self.name, &self.id)
    }

    /// Tells where a value goes, from what its `in` says and from its names.
    pub fn locator(&self) -> impl Fn(Option<Location>, [&str; 2]) -> Location + use<> {
        let (path, otherwise) = (PathTemplate::new(&self.path), self.method.usual_location());
        move |stated, names| match stated {
            Some(location) => location,
            None if path.parameters().any(|name| names.contains(&name)) => Location::Path,
            None => otherwise,
        }
    }

    /// The JSON Schema of its arguments.
    pub fn schema(&self) -> Value {
        let (mut properties, mut definitions) = (Map::new(), Map::new());
        for param in &self.dynamic_params {
            let mut property = param.property();
            // `#/$defs/...` is read from the root of the whole schema.
            if let Some(Value::Object(own)) = property.shift_remove("$defs") {
                definitions.extend(own);
            }
            properties.insert(param.name.clone(), property.into());
        }
        let required: Vec<_> = self.dynamic_params.iter().filter(|p| p.required).map(|p| &p.name).collect();
        let mut schema =
            json!({ "type": "object", "properties": properties, "required": required, "additionalProperties": false });
        if !definitions.is_empty() {
            schema["$defs"] = definitions.into();
        }
        schema
    }
}
