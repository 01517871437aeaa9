use std::time::Duration;

use jiff::Timestamp;
use serde::Deserialize;
use serde_json::Value;
use toolbooth_core::state::{Role, Turn};
use toolbooth_core::{Result, json};

use super::{Moments, Record, RecordSource, RecordedCall, typed};

#[derive(Default, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Call {
    pub id: Option<String>,
    pub customer: Option<Customer>,
    started_at: Option<String>,
}

#[derive(Deserialize)]
pub struct Customer {
    pub number: Option<String>,
}

#[derive(Default, Deserialize)]
pub struct Artifact {
    messages: Option<Vec<Item>>,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Item {
    role: String,
    message: Value,
    content: Value,
    tool_calls: Option<Vec<ToolCall>>,
    tool_call_id: String,
    result: Value,
    error: Value,
    time: Value,
}

/// The SDK has the name and the arguments under `function`, and a sample in the docs has them beside the id.
#[derive(Default, Deserialize)]
#[serde(default)]
pub struct ToolCall {
    id: String,
    function: Option<Box<Self>>,
    name: String,
    #[serde(alias = "parameters")]
    arguments: Value,
}

impl ToolCall {
    /// Its id, its tool and its arguments.
    pub fn into_parts(self) -> (String, String, Value) {
        let Self { id, function, name, arguments } = self;
        let (name, arguments) = function.map_or((name, arguments), |function| (function.name, function.arguments));
        (id, name, arguments)
    }
}

impl Artifact {
    pub fn transcript(self) -> Vec<Turn> {
        self.moments().transcript()
    }

    fn moments(self) -> Moments {
        let (mut moments, mut called_at) = (Moments::default(), None);
        for item in self.messages.into_iter().flatten() {
            let text = item.message.as_str().or(item.content.as_str()).unwrap_or_default();
            match item.role.as_str() {
                "user" => moments.say(Role::Caller, text),
                "bot" | "assistant" => moments.say(Role::Agent, text),
                "tool_call_result" => {
                    let is_error = !json::text(&item.error).is_empty();
                    let wait = item.time.as_f64().zip(called_at).map(|(end, start)| (end - start) / 1000.0);
                    let result = if is_error { &item.error } else { &item.result };
                    if let Some(call) = moments.answer(&item.tool_call_id, result, is_error) {
                        call.wait = wait.and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
                    }
                }
                _ => {}
            }
            for (id, tool, arguments) in item.tool_calls.into_iter().flatten().map(ToolCall::into_parts) {
                called_at = item.time.as_f64();
                moments.call(RecordedCall::new(id, tool, arguments));
            }
        }
        moments
    }
}

pub(super) fn read(root: &Value) -> Option<Result<Record>> {
    let holder = [&root["artifact"], root].into_iter().find(|holder| holder["messages"].is_array());
    let is_vapi = holder.is_some() || root.get("orgId").is_some();
    is_vapi.then(|| {
        let (own, inner): (Call, Option<Call>) = (typed(root)?, typed(&root["call"])?);
        let inner = inner.unwrap_or_default();
        let started = own.started_at.or(inner.started_at).and_then(|time| time.parse::<Timestamp>().ok());
        let moments = holder.map(typed::<Artifact>).transpose()?.unwrap_or_default().moments();
        Ok(moments.into_record(RecordSource::Vapi, started, own.customer.or(inner.customer).and_then(|it| it.number)))
    })
}
