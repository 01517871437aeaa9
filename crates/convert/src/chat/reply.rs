//! What a model answered.

use std::sync::Arc;

use serde_json::{Value, json};
use toolbooth_core::call::Answer;
use toolbooth_core::conversation::ModelReply;
use toolbooth_core::project::Extra;
use toolbooth_core::{Message, Result, json, limits};

use super::{Endpoint, Listening, NOTE_VALUES};

#[derive(Debug)]
pub struct Reply {
    pub text: Option<String>,
    pub calls: Vec<Call>,
    pub received: Arc<ModelReply>,
}

#[derive(Debug)]
pub struct Call {
    pub name: String,
    pub arguments: Result<Value>,
}

impl Reply {
    pub fn read(answer: &Answer, endpoint: &Endpoint) -> Result<Self> {
        let body = answer.json().unwrap_or(&Value::Null);
        if !answer.is_success() || !body["error"].is_null() {
            let detail = body["error"]["message"].as_str().unwrap_or(&answer.text);
            let detail = json::cut(detail.trim(), limits::QUOTED_CHARS).into();
            return Err(Message::ModelRefused { status: answer.status_line(), detail });
        }
        let message = body.pointer("/choices/0/message").filter(|message| message.is_object());
        let message = message.ok_or(Message::ModelReplyUnreadable)?;
        Ok(Self {
            text: Some(said_in(message)).filter(|text| !text.is_empty()),
            calls: json::children(&message["tool_calls"]).map(Call::read).collect(),
            received: Arc::new(ModelReply { sender: endpoint.sender(), message: message.clone() }),
        })
    }

    /// The values in a reply to [`Endpoint::listening`]. None when the model did something else.
    pub fn heard(self, how: Listening) -> Option<Extra> {
        let noted = match how {
            Listening::ByCall => self.calls.into_iter().find(|call| call.name == NOTE_VALUES)?.arguments.ok(),
            Listening::ByJson => json::parse(&self.text?).ok(),
        };
        let Value::Object(mut values) = noted? else { return None };
        values.retain(|_, value| !value.is_null() && value != "");
        Some(values)
    }
}

/// What the caller hears of a message.
pub(super) fn said_in(message: &Value) -> String {
    let content = &message["content"];
    let parts = json::children(content).filter_map(|part| part["text"].as_str());
    let text: String = content.as_str().or(message["refusal"].as_str()).into_iter().chain(parts).collect();
    // A reasoning model may put its thoughts first.
    text.rsplit("</think>").next().unwrap_or_default().trim().into()
}

impl Call {
    fn read(call: &Value) -> Self {
        let arguments = match &call["function"]["arguments"] {
            blank if json::text(blank).trim().is_empty() => Ok(json!({})),
            Value::String(text) => {
                serde_json::from_str(text).map_err(|error| Message::ArgumentsNotJson { detail: error.to_string() })
            }
            parsed => Ok(parsed.clone()),
        };
        Self { name: call["function"]["name"].as_str().unwrap_or("unnamed").into(), arguments }
    }
}
