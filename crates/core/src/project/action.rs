use std::fmt;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::{Number, Value};
use ts_rs::TS;

use super::{Extra, Mapping, Pair, SavedResponse, is_default, or};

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
#[serde(rename_all = "UPPERCASE")]
pub enum Method {
    #[default]
    #[serde(alias = "get")]
    Get,
    #[serde(alias = "post")]
    Post,
    #[serde(alias = "put")]
    Put,
    #[serde(alias = "patch")]
    Patch,
    #[serde(alias = "delete")]
    Delete,
    #[serde(alias = "head")]
    Head,
    #[serde(alias = "options")]
    Options,
}

/// A value that the model fills in.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default, rename_all = "camelCase")]
pub struct Param {
    pub name: String,
    #[serde(rename = "type")]
    pub kind: ParamType,
    #[serde(skip_serializing_if = "is_default")]
    pub description: String,
    #[serde(skip_serializing_if = "is_default")]
    pub required: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub must_come_from_caller: bool,
    #[serde(rename = "in", skip_serializing_if = "is_default")]
    pub location: Option<Location>,
    /// The API's name for it, when that differs.
    #[serde(skip_serializing_if = "is_default")]
    pub wire_name: String,
    /// Further JSON Schema keywords: an enum, a pattern, nested fields.
    #[serde(skip_serializing_if = "is_default")]
    pub schema: Extra,
    #[serde(skip_serializing_if = "is_default")]
    pub style: ArrayStyle,
    #[serde(flatten)]
    pub extra: Extra,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(rename_all = "camelCase")]
pub enum ParamType {
    #[default]
    String,
    Number,
    Integer,
    Boolean,
    Object,
    Array,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(rename_all = "camelCase")]
pub enum Location {
    Path,
    Query,
    Header,
    Body,
    WholeBody,
}

/// How an array is written in a query or a form: `a=1&a=2`, `a[]=1&a[]=2` or `a=1,2`.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(rename_all = "camelCase")]
pub enum ArrayStyle {
    #[default]
    Repeat,
    Brackets,
    Comma,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(rename_all = "camelCase")]
pub enum BodyFormat {
    #[default]
    Json,
    Form,
}

/// A value that every call sends and that the model never sees.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
pub struct FixedParam {
    pub name: String,
    #[serde(rename = "in", skip_serializing_if = "is_default")]
    pub location: Option<Location>,
    pub value: Value,
    #[serde(flatten)]
    pub extra: Extra,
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

impl Param {
    pub fn wire_name(&self) -> &str {
        or(&self.wire_name, &self.name)
    }

    /// A yes that the caller has to give before the action runs.
    pub fn is_confirmation(&self) -> bool {
        self.kind == ParamType::Boolean && self.required && self.must_come_from_caller
    }
}

impl Method {
    pub fn as_str(self) -> &'static str {
        match self {
            Self::Get => "GET",
            Self::Post => "POST",
            Self::Put => "PUT",
            Self::Patch => "PATCH",
            Self::Delete => "DELETE",
            Self::Head => "HEAD",
            Self::Options => "OPTIONS",
        }
    }

    /// Whether it "sends or changes something".
    pub fn writes(self) -> bool {
        !matches!(self, Self::Get | Self::Head)
    }

    pub fn expects_body(self) -> bool {
        matches!(self, Self::Post | Self::Put | Self::Patch)
    }
}

impl fmt::Display for Method {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.as_str())
    }
}
