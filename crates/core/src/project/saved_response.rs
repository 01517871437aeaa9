use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{Extra, is_default};
use crate::{Message, json};

/// An answer that stands in for the API's.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default, rename_all = "camelCase")]
pub struct SavedResponse {
    pub name: String,
    pub status: u16,
    #[serde(skip_serializing_if = "is_default")]
    pub body: String,
    /// `application/json` when left out.
    #[serde(skip_serializing_if = "is_default")]
    pub content_type: String,
    #[serde(skip_serializing_if = "is_default")]
    pub delay_ms: u32,
    /// Stands for an API that never answers.
    #[serde(skip_serializing_if = "is_default")]
    pub timeout: bool,
    /// Stands for a call that gets no usable answer, for another reason than a timeout.
    #[serde(skip_serializing_if = "is_default")]
    pub failure: Option<SavedFailure>,
    /// The arguments that select it.
    #[serde(skip_serializing_if = "is_default")]
    pub when: Extra,
    /// The values of `when` that stand in for personal ones. `drift` sends none of them.
    #[serde(skip_serializing_if = "is_default")]
    pub stand_ins: Vec<String>,
    #[serde(flatten)]
    pub extra: Extra,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
pub struct SavedFailure {
    pub at: FailedStage,
    /// The `code` and the `params` of what the studio said.
    #[schemars(with = "Extra")]
    pub cause: Message,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(rename_all = "camelCase")]
pub enum FailedStage {
    Token,
    Connection,
    Answer,
}

impl Default for SavedResponse {
    fn default() -> Self {
        Self {
            name: String::new(),
            status: 200,
            body: String::new(),
            content_type: String::new(),
            delay_ms: 0,
            timeout: false,
            failure: None,
            when: Extra::new(),
            stand_ins: Vec::new(),
            extra: Extra::new(),
        }
    }
}

impl SavedResponse {
    /// For a body that came with no label.
    pub fn of_text(status: u16, body: String) -> Self {
        let is_json = body.trim().is_empty() || serde_json::from_str::<serde::de::IgnoredAny>(&body).is_ok();
        Self {
            status,
            body,
            content_type: if is_json { String::new() } else { "text/plain".into() },
            ..Self::default()
        }
    }

    /// Whether it stands for an API that refuses, breaks down or never answers.
    pub fn is_failure(&self) -> bool {
        !self.has_answer() || !(200..300).contains(&self.status)
    }

    /// The names of its arguments that stand in for personal ones.
    pub fn invented_arguments(&self) -> impl Iterator<Item = &String> {
        let is_invented = |value| self.stand_ins.iter().any(|stand_in| *stand_in == json::text(value));
        self.when.iter().filter(move |(_, value)| is_invented(value)).map(|(name, _)| name)
    }

    pub fn has_answer(&self) -> bool {
        !self.timeout && self.failure.is_none()
    }

    pub fn content_type(&self) -> &str {
        super::or(&self.content_type, "application/json")
    }
}
