use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::Number;
use ts_rs::TS;

use super::{Extra, FixedParam, Mapping, Method, Pair, Param, SavedResponse, is_default, or};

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
    #[serde(skip_serializing_if = "is_default")]
    pub say: String,
    #[serde(skip_serializing_if = "is_default")]
    pub say_on_failure: String,
    #[serde(skip_serializing_if = "is_default")]
    pub saved_responses: Vec<SavedResponse>,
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

    pub fn hides_something(&self) -> bool {
        self.mappings.iter().any(|mapping| mapping.hide_from_model)
    }
}
