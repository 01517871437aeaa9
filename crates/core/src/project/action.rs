use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Number, Value, json};
use ts_rs::TS;

use super::{Extra, FixedParam, Location, Mapping, Method, Pair, Param, SharedKeys, is_default, or};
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
    #[serde(skip_serializing_if = "is_default")]
    pub body_format: BodyFormat,
    #[serde(skip_serializing_if = "is_default")]
    pub timeout_seconds: Option<Number>,
    #[serde(skip_serializing_if = "is_default")]
    pub only_if_caller_asks: bool,
    /// True when left out.
    #[serde(skip_serializing_if = "is_on")]
    pub keep_full_response: Option<bool>,
    /// `ID_response` when left out.
    #[serde(skip_serializing_if = "is_default")]
    pub output_variable: String,
    #[serde(skip_serializing_if = "is_default")]
    pub mappings: Vec<Mapping>,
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

#[expect(clippy::ref_option, clippy::trivially_copy_pass_by_ref, reason = "serde passes a reference")]
fn is_on(switch: &Option<bool>) -> bool {
    *switch != Some(false)
}

impl Action {
    pub fn title(&self) -> &str {
        or(&self.name, &self.id)
    }

    pub fn keeps_full_response(&self) -> bool {
        is_on(&self.keep_full_response)
    }

    /// The variable that stores the whole answer, if one does.
    pub fn output_variable(&self) -> Option<String> {
        let default = format!("{}_response", self.id);
        self.keeps_full_response().then(|| or(&self.output_variable, &default).to_owned())
    }

    /// Every variable that a call can set.
    pub fn variables(&self) -> impl Iterator<Item = String> {
        self.mappings.iter().flat_map(Mapping::variables).chain(self.output_variable())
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
