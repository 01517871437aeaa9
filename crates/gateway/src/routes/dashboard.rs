//! The dashboard keeps the phone call itself. It checks the caller, and maps and hides the variables of a reply.

use axum::Json;
use axum::body::Bytes;
use axum::extract::{Path, State};
use serde_json::{Map, Value, json};
use toolbooth_convert::export::SENT_VARIABLES;
use toolbooth_core::json;

use super::{Context, Refusal, Route, ToolCall, is_filled, parse, refusal};
use crate::Gateway;

pub async fn handle(
    State(gateway): State<Gateway>,
    Path(tool): Path<String>,
    body: Bytes,
) -> Result<Json<Value>, Refusal> {
    let mut arguments: Map<String, Value> = parse(&body)?;
    let sent = arguments.shift_remove(SENT_VARIABLES).unwrap_or_default();
    let sent: Option<Map<String, Value>> = json::parse(&sent.as_str().map_or_else(|| sent.to_string(), String::from))
        .map_err(|_| refusal("variables by name"))?;
    let variables = sent.into_iter().flatten().map(|(name, value)| (name, json::text(&value).into_owned()));
    let variables = variables.filter(|(_, text)| is_filled(text)).collect();
    let context = Context { variables, ..Context::new(Route::Dashboard, None, None, Vec::new()) };
    let reply = gateway.answer_one(context, ToolCall::new(tool, arguments.into())).await;
    Ok(Json(json!({ "result": reply.model, "say": reply.say.unwrap_or_default(), "variables": reply.variables })))
}

pub fn request(context: &Context, arguments: &Value) -> Value {
    let mut body = arguments.as_object().cloned().unwrap_or_default();
    body.insert(SENT_VARIABLES.into(), json!(context.variables));
    body.into()
}
