use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{Extra, is_default};
use crate::Message;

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
            extra: Extra::new(),
        }
    }
}

impl SavedResponse {
    /// Whether it stands for an API that refuses, breaks down or never answers.
    pub fn is_failure(&self) -> bool {
        !self.has_answer() || !(200..300).contains(&self.status)
    }

    pub fn has_answer(&self) -> bool {
        !self.timeout && self.failure.is_none()
    }

    pub fn content_type(&self) -> &str {
        super::or(&self.content_type, "application/json")
    }
}
