//! Retell's custom functions, and the events of its webhook.

use axum::Json;
use axum::body::Bytes;
use axum::extract::State;
use axum::response::{IntoResponse, Response};
use serde::Deserialize;
use serde_json::{Value, json};
use toolbooth_convert::record::retell::Call;
use toolbooth_core::state::Role;

use super::{Context, Refusal, Route, ToolCall, parse, refusal};
use crate::Gateway;

#[derive(Deserialize)]
struct Body {
    name: Option<String>,
    #[serde(default)]
    args: Value,
    event: Option<String>,
    call: Option<Call>,
}

pub async fn handle(State(gateway): State<Gateway>, body: Bytes) -> Result<Response, Refusal> {
    let Body { name, args, event, call } = parse(&body)?;
    let mut call = call.unwrap_or_default();
    let (id, number) = (call.call_id.take(), call.caller_number());
    if let Some(event) = event {
        gateway.end_call(id.filter(|_| matches!(&*event, "call_ended" | "call_analyzed"))).await;
        return Ok(Json(json!({})).into_response());
    }
    let name = name.ok_or_else(|| refusal("a function call with a name. Leave args_at_root off"))?;
    let context = Context::new(Route::Retell, id, number, call.into_transcript());
    Ok(Json(gateway.answer_one(context, ToolCall::new(name, args)).await.through_model()).into_response())
}

pub fn request(context: &Context, tool: &str, arguments: &Value) -> Value {
    let turns = context.transcript.iter();
    let turns =
        turns.map(|it| json!({ "role": if it.role == Role::Caller { "user" } else { "agent" }, "content": it.text }));
    let call = json!({
        "call_id": context.id,
        "direction": "inbound",
        "from_number": context.caller_number,
        "transcript_with_tool_calls": turns.collect::<Value>(),
    });
    json!({ "name": tool, "args": arguments, "call": call })
}
