//! `ElevenLabs` posts the arguments and the bound properties side by side, so the tool is named in the path.

use axum::Json;
use axum::body::Bytes;
use axum::extract::{Path, State};
use axum::response::{IntoResponse, Response};
use serde_json::{Map, Value, json};
use toolbooth_convert::record::elevenlabs::{BOUND_CALL_ID, BOUND_CALLER, BOUND_HISTORY, transcript_of_history};
use toolbooth_core::json;
use toolbooth_core::state::Role;

use super::{Context, Refusal, Route, ToolCall, parse, refusal};
use crate::Gateway;

pub async fn handle(
    State(gateway): State<Gateway>,
    Path(tool): Path<String>,
    body: Bytes,
) -> Result<Response, Refusal> {
    let mut arguments: Map<String, Value> = parse(&body)?;
    let mut conversation = None;
    // One vendor source shows the body inside an envelope.
    if arguments.contains_key("tool_name") && arguments.contains_key("tool_call_id") {
        conversation = arguments.shift_remove("conversation_id");
        arguments = arguments.get("parameters").and_then(Value::as_object).cloned().unwrap_or(arguments);
    }
    let [id, number, history] = [BOUND_CALL_ID, BOUND_CALLER, BOUND_HISTORY].map(|name| arguments.shift_remove(name));
    let text = |value: Option<Value>| value.map(|value| json::text(&value).into_owned());
    let transcript = history.map(transcript_of_history).unwrap_or_default();
    let context = Context::new(Route::ElevenLabs, text(id.or(conversation)), text(number), transcript);
    Ok(Json(gateway.answer_one(context, ToolCall::new(tool, arguments.into())).await.through_model()).into_response())
}

/// The post-call webhook.
pub async fn handle_event(State(gateway): State<Gateway>, body: Bytes) -> Result<Json<Value>, Refusal> {
    let event: Value = parse(&body)?;
    let kind = event["type"].as_str().ok_or_else(|| refusal("an event. A tool is called at /elevenlabs/TOOL"))?;
    let id = event["data"]["conversation_id"].as_str().filter(|_| kind.starts_with("post_call"));
    gateway.end_call(id.map(String::from)).await;
    Ok(Json(json!({})))
}

pub fn request(context: &Context, arguments: &Value) -> Value {
    let entries = context.transcript.iter();
    let entries =
        entries.map(|it| json!({ "role": if it.role == Role::Caller { "user" } else { "agent" }, "message": it.text }));
    let history = json!({ "x-elevenlabs-history": true, "entries": entries.collect::<Value>() });
    let mut body = arguments.as_object().cloned().unwrap_or_default();
    let bound = [json!(context.id), json!(context.caller_number), history.to_string().into()];
    body.extend([BOUND_CALL_ID, BOUND_CALLER, BOUND_HISTORY].map(String::from).into_iter().zip(bound));
    body.into()
}
