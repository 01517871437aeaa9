use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};
use ts_rs::TS;

use super::{Extra, Method, is_default, or};
use crate::names;

const CONFIRMING_WORDS: [&str; 9] =
    ["confirm", "confirmed", "confirms", "confirme", "confirmee", "confirmer", "confirmado", "confirmar", "sure"];

/// What a text that the model writes is called. Before another word, as in `message_id`, they name something else.
const PROSE_WORDS: [&str; 19] = [
    "body",
    "message",
    "text",
    "sms",
    "content",
    "summary",
    "description",
    "comment",
    "note",
    "notes",
    "subject",
    "corps",
    "texte",
    "contenu",
    "resume",
    "commentaire",
    "cuerpo",
    "mensaje",
    "texto",
];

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

/// A value that every call sends and that the model never sees.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
pub struct FixedParam {
    pub name: String,
    #[serde(rename = "in", skip_serializing_if = "is_default")]
    pub location: Option<Location>,
    #[serde(skip_serializing_if = "is_default")]
    pub value: Value,
    /// In place of `value`: the credential whose secret is sent.
    #[serde(skip_serializing_if = "is_default")]
    pub credential: String,
    #[serde(flatten)]
    pub extra: Extra,
}

impl Param {
    pub fn wire_name(&self) -> &str {
        or(&self.wire_name, &self.name)
    }

    /// Its JSON Schema.
    pub(crate) fn property(&self) -> Map<String, Value> {
        let mut schema = Map::from_iter([("type".into(), json!(self.kind))]);
        if !self.description.is_empty() {
            schema.insert("description".into(), self.description.as_str().into());
        }
        schema.extend(self.schema.clone());
        schema
    }

    /// Going by its name: the last word of `sms_body`, or the first of `corps_du_message`.
    pub fn is_prose(&self) -> bool {
        let name = names::plain_words(&self.name);
        let words: Vec<_> = name.split('_').collect();
        let head =
            if matches!(words.get(1), Some(&("de" | "du" | "del" | "of"))) { words.first() } else { words.last() };
        let is_about_code = words.iter().any(|word| matches!(*word, "code" | "numero" | "id" | "pin" | "otp"));
        let is_free = ["enum", "pattern", "format"].iter().all(|key| !self.schema.contains_key(*key));
        self.kind == ParamType::String && is_free && !is_about_code && head.is_some_and(|it| PROSE_WORDS.contains(it))
    }

    /// A yes that the caller has to give before an action with this method runs. Another yes or no, such as
    /// `wants_receipt`, is data for the API.
    pub fn is_confirmation(&self, method: Method) -> bool {
        let is_named_so = || {
            let name = names::plain_words(&self.name);
            name == "confirmation" || name.split('_').any(|word| CONFIRMING_WORDS.contains(&word))
        };
        let is_yes_or_no = self.kind == ParamType::Boolean && self.required && self.must_come_from_caller;
        is_yes_or_no && method.writes() && (method == Method::Delete || is_named_so())
    }
}
