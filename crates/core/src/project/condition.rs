use std::fmt;

use schemars::JsonSchema;
use serde::{Deserialize, Deserializer, Serialize};
use serde_json::Value;

use super::{Extra, Outcome, is_default};
use crate::json;

/// Has one subject: `path`, `variable`, `status` or `outcome`. The first two take `equals` or `empty`, and with
/// neither they hold when they are not empty.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
pub struct Condition {
    /// A JSONPath into the answer.
    #[serde(skip_serializing_if = "is_default")]
    pub path: Option<String>,
    /// One that this call sets.
    #[serde(skip_serializing_if = "is_default")]
    pub variable: Option<String>,
    #[serde(skip_serializing_if = "is_default")]
    pub status: Option<u16>,
    #[serde(skip_serializing_if = "is_default")]
    pub outcome: Option<Outcome>,
    /// Compared as text, so `0` equals `"0"`.
    #[serde(skip_serializing_if = "is_default", deserialize_with = "even_null")]
    pub equals: Option<Value>,
    /// Not found, null, false, `""` or `[]`.
    #[serde(skip_serializing_if = "is_default")]
    pub empty: bool,
    #[serde(flatten)]
    pub extra: Extra,
}

fn even_null<'de, D: Deserializer<'de>>(value: D) -> Result<Option<Value>, D::Error> {
    Value::deserialize(value).map(Some)
}

/// Short enough for a message: `$.ok = false`.
impl fmt::Display for Condition {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.path.as_ref().or(self.variable.as_ref()), &self.equals) {
            (Some(subject), Some(value)) => write!(f, "{subject} = {value}"),
            (Some(subject), None) => write!(f, "{subject} {} ∅", if self.empty { '=' } else { '≠' }),
            (None, _) => f.write_str(json::compact(self).trim_matches(['{', '}'])),
        }
    }
}
