//! The dashboard's `tool_calls`. They have what the API answered, and no transcript.

use std::time::Duration;

use serde_json::Value;
use toolbooth_core::project::SavedResponse;
use toolbooth_core::{Result, json};

use super::{Moments, Record, RecordSource, RecordedCall, RecordedResult, result};

pub(super) fn read(root: &Value) -> Option<Result<Record>> {
    let calls = root.get("tool_calls").unwrap_or(root).as_array()?;
    let is_theirs = root.is_object() || calls.first()?.get("parameters").is_some();
    let mut moments = Moments::default();
    for item in calls {
        let name = ["tool", "tool_name", "name", "action"].into_iter().find_map(|key| item[key].as_str());
        moments.call(RecordedCall {
            result: answer(item).map(|it| RecordedResult::Answer(it.into())),
            wait: item["duration_ms"].as_f64().and_then(|ms| Duration::try_from_secs_f64(ms / 1000.0).ok()),
            ..RecordedCall::new(String::new(), name.unwrap_or_default().into(), item["parameters"].clone())
        });
    }
    let started = calls.first().and_then(|first| first["started_at"].as_str()?.parse().ok());
    is_theirs.then(|| Ok(moments.into_record(RecordSource::Dashboard, started, None)))
}

fn answer(item: &Value) -> Option<SavedResponse> {
    let body = &item["response_body"];
    let Some(status) = item["status_code"].as_u64().and_then(|status| status.try_into().ok()) else {
        return item["error"].as_str().filter(|it| !it.is_empty()).map(result::failure);
    };
    Some(SavedResponse::of_text(status, json::text(body).into()))
}
