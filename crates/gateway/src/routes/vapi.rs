//! Vapi sends every kind of message to one address, and speaks a reply's `message` word for word.

use axum::Json;
use axum::body::Bytes;
use axum::extract::State;
use serde::Deserialize;
use serde_json::{Value, json};
use toolbooth_convert::record::vapi::{Artifact, Call, Customer, ToolCall as Requested};
use toolbooth_core::project::Outcome;
use toolbooth_core::state::Role;

use super::{Context, Refusal, Reply, Route, ToolCall, parse, refusal};
use crate::Gateway;

#[derive(Deserialize)]
struct Body {
    message: Message,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Message {
    #[serde(rename = "type")]
    kind: String,
    tool_call_list: Option<Vec<Requested>>,
    tool_calls: Option<Vec<Requested>>,
    call: Option<Call>,
    customer: Option<Customer>,
    artifact: Option<Artifact>,
}

pub async fn handle(State(gateway): State<Gateway>, body: Bytes) -> Result<Json<Value>, Refusal> {
    let Body { message } = parse(&body)?;
    let Call { id, customer, .. } = message.call.unwrap_or_default();
    if message.kind != "tool-calls" {
        gateway.end_call(id.filter(|_| message.kind == "end-of-call-report")).await;
        return Ok(Json(json!({})));
    }
    let number = message.customer.or(customer).and_then(|customer| customer.number);
    let context = Context::new(Route::Vapi, id, number, message.artifact.unwrap_or_default().transcript());
    let requested = message.tool_call_list.or(message.tool_calls).ok_or_else(|| refusal("a list of tool calls"))?;
    let (heads, calls): (Vec<_>, _) = requested
        .into_iter()
        .map(Requested::into_parts)
        .map(|(id, name, arguments)| ((id, name.clone()), ToolCall::new(name, arguments)))
        .unzip();
    let results = heads.into_iter().zip(gateway.answer(context, calls).await).map(result);
    Ok(Json(json!({ "results": results.collect::<Value>() })))
}

fn result(((id, name), reply): ((String, String), Reply)) -> Value {
    let (key, kind) =
        if reply.outcome == Outcome::Ok { ("result", "request-complete") } else { ("error", "request-failed") };
    let mut result = json!({ "toolCallId": id, "name": name, key: reply.model.get() });
    if let Some(say) = reply.say {
        result["message"] = json!({ "type": kind, "role": "assistant", "content": say });
    }
    result
}

pub fn request(context: &Context, tool: &str, arguments: &Value) -> Value {
    let messages = context.transcript.iter();
    let messages =
        messages.map(|it| json!({ "role": if it.role == Role::Caller { "user" } else { "bot" }, "message": it.text }));
    let function = json!({ "name": tool, "arguments": arguments.to_string() });
    json!({ "message": {
        "type": "tool-calls",
        "toolCallList": [{ "id": uuid::Uuid::new_v4().to_string(), "type": "function", "function": function }],
        "call": { "id": context.id },
        "customer": { "number": context.caller_number },
        "artifact": { "messages": messages.collect::<Value>() },
    } })
}
