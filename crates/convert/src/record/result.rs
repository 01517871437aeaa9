//! From what a model got back to what the API answered, as far as that can be known.

use std::sync::LazyLock;

use regex::Regex;
use serde_json::Value;
use toolbooth_core::path::Step;
use toolbooth_core::project::{FailedStage, SavedFailure, SavedResponse};
use toolbooth_core::tool::Tool;
use toolbooth_core::{Message, json};

use super::RecordedResult;

/// The gateway's errors that come with no request.
const NOTHING_SENT: [&str; 3] = ["invalid_arguments", "not_said_by_caller", "not_run"];

/// A platform may keep its own error where the result would be.
static PLATFORM_ERROR: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"(?i)\berror\b|\btimeout\b|timed out|no result returned").expect("a valid pattern"));

impl RecordedResult {
    /// None when the API was not asked.
    pub(super) fn as_answer(&self, tool: &Tool) -> Option<SavedResponse> {
        let (text, is_error) = match self {
            Self::Answer(answer) => return Some((**answer).clone()),
            Self::ForModel { text, is_error } => (text, *is_error),
        };
        let whole: Value = json::parse(text).unwrap_or_default();
        let is_wrapped = is_reply_of_gateway(&whole, tool);
        let seen = if is_wrapped { &whole["result"] } else { &whole };
        match (seen["status"].as_str(), seen["error_type"].as_str(), seen["status_code"].as_u64()) {
            (Some("FAILED"), Some(kind), _) => {
                (!NOTHING_SENT.contains(&kind)).then(|| failure(&json::text(&seen["error"])))
            }
            (Some("error"), _, Some(status)) if let Ok(status) = status.try_into() => {
                Some(SavedResponse::of_text(status, json::text(&seen["body"]).into()))
            }
            _ if is_error || whole.is_null() && PLATFORM_ERROR.is_match(text) => Some(failure(text)),
            _ => Some(SavedResponse::of_text(200, if is_wrapped { json::text(seen).into() } else { text.clone() })),
        }
    }
}

pub(super) fn failure(detail: &str) -> SavedResponse {
    let cause = Message::RecordedFailure { detail: detail.into() };
    SavedResponse { failure: Some(SavedFailure { at: FailedStage::Connection, cause }), ..SavedResponse::default() }
}

/// An API may have a `result` of its own, which a row then reads.
fn is_reply_of_gateway(seen: &Value, tool: &Tool) -> bool {
    let has_its_keys = seen.as_object().is_some_and(|fields| fields.keys().all(|key| key == "result" || key == "say"));
    let mut paths = tool.rows.iter().filter_map(|row| row.path.as_ref());
    let is_read =
        paths.any(|path| path.steps().first() == Some(&Step::Key("result".into())) && !path.find(seen).is_empty());
    has_its_keys && json::is_container(&seen["result"]) && !is_read
}
