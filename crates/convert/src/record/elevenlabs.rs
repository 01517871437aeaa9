use std::time::Duration;

use jiff::Timestamp;
use serde_json::Value;
use toolbooth_core::state::{Role, Turn};
use toolbooth_core::{Result, json};

use super::{Moments, Record, RecordSource, RecordedCall};

/// The properties through which an exported tool tells the gateway of its phone call.
pub const BOUND_CALL_ID: &str = "toolbooth_call_id";
pub const BOUND_CALLER: &str = "toolbooth_caller";
pub const BOUND_HISTORY: &str = "toolbooth_history";

/// The history comes as JSON text or as a value, and with its `entries` inside or as the whole.
pub fn transcript_of_history(history: Value) -> Vec<Turn> {
    let history = history.as_str().and_then(|text| serde_json::from_str(text).ok()).unwrap_or(history);
    moments(history.get("entries").unwrap_or(&history)).transcript()
}

fn moments(entries: &Value) -> Moments {
    let mut moments = Moments::default();
    for entry in entries.as_array().into_iter().flatten() {
        let text = json::text(&entry["message"]);
        match entry["role"].as_str() {
            Some("user") if entry["source_medium"] == "dtmf" => moments.press(&text),
            Some("user") => moments.say(Role::Caller, &text),
            Some("agent") => moments.say(Role::Agent, &text),
            _ => {}
        }
        let id = |item: &Value| json::text(&item["request_id"]).into_owned();
        for item in json::children(&entry["tool_calls"]).filter(|item| item["type"] != "system") {
            let mut call =
                RecordedCall::new(id(item), json::text(&item["tool_name"]).into(), item["params_as_json"].clone());
            if let Ok(Value::Object(arguments)) = &mut call.arguments {
                arguments.retain(|name, _| ![BOUND_CALL_ID, BOUND_CALLER, BOUND_HISTORY].contains(&name.as_str()));
            }
            moments.call(call);
        }
        for item in json::children(&entry["tool_results"]) {
            if let Some(call) = moments.answer(&id(item), &item["result_value"], item["is_error"] == true) {
                call.wait =
                    item["tool_latency_secs"].as_f64().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
            }
        }
    }
    moments
}

pub(super) fn read(root: &Value) -> Option<Result<Record>> {
    root.get("conversation_id")?;
    let started = root["metadata"]["start_time_unix_secs"].as_i64().and_then(|at| Timestamp::from_second(at).ok());
    let number = root["metadata"]["phone_call"]["external_number"].as_str().map(String::from);
    Some(Ok(moments(&root["transcript"]).into_record(RecordSource::ElevenLabs, started, number)))
}
