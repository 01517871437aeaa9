//! The OpenAI-compatible chat protocol, in which a model plays the agent.
//!
//! Everything here is built from a masked [`ModelView`](toolbooth_core::call::ModelView) or from text rendered for the model.

use std::borrow::Cow;
use std::collections::HashSet;
use std::time::Duration;

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use toolbooth_core::call::Answer;
use toolbooth_core::conversation::{CallOrigin, Conversation, Event, ToolStep};
use toolbooth_core::hiding::HiddenValues;
use toolbooth_core::project::Method;
use toolbooth_core::request::{Request, Scheme, SignIn, Source};
use toolbooth_core::secret::Redactor;
use toolbooth_core::state::Role;
use toolbooth_core::tool::{Scope, Tool};
use toolbooth_core::wire::{Header, url};
use toolbooth_core::{Message, Result, json, limits, names};
use ts_rs::TS;

/// A model on this computer can be slow to load.
const TIMEOUT: Duration = Duration::from_mins(2);
const ROUTE: &str = "/chat/completions";
const LISTENING_PROMPT: &str = "You listen to a phone call. Call the tool with only the values that the caller has \
    given so far, and leave out every other. Never guess.";

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(default)]
#[ts(rename = "ChatSettings")]
pub struct Endpoint {
    /// Such as `http://localhost:11434/v1`.
    pub url: String,
    pub model: String,
}

#[derive(Debug)]
pub struct Reply {
    pub text: Option<String>,
    pub calls: Vec<Call>,
}

#[derive(Debug)]
pub struct Call {
    pub id: Option<String>,
    pub name: String,
    pub arguments: Result<Value>,
}

impl Endpoint {
    pub fn is_set(&self) -> bool {
        !self.url.trim().is_empty() && !self.model.trim().is_empty()
    }

    pub fn origin(&self) -> Result<String> {
        Ok(url::parse(&self.url)?.origin().ascii_serialization())
    }

    /// Asks for the agent's next move.
    pub fn turn(&self, conversation: &Conversation) -> Result<Request> {
        let scope = conversation.scope();
        let mut body = json!({ "messages": history(&conversation.prompt_for_model(), conversation, &scope) });
        let tools: Vec<_> = scope.definitions().map(|tool| json!({ "type": "function", "function": tool })).collect();
        if !tools.is_empty() {
            body["tools"] = tools.into();
        }
        self.request(body)
    }

    /// Asks which of `tool`'s values the caller has given, as the platform must before it runs an action by itself.
    pub fn listening(&self, conversation: &Conversation, tool: &Tool) -> Result<Request> {
        let mut definition = tool.definition();
        definition.name = "note_values".into();
        definition.parameters["required"] = json!([]);
        self.request(json!({
            "messages": history(&format!("{LISTENING_PROMPT}\n\n{}", conversation.clock_for_model()), conversation, &conversation.scope()),
            "tools": [{ "type": "function", "function": definition }],
            "tool_choice": "required",
        }))
    }

    fn request(&self, mut body: Value) -> Result<Request> {
        if !self.is_set() {
            return Err(Message::NoModel);
        }
        body["model"] = self.model.trim().into();
        let mut url = url::parse(&self.url)?;
        url.set_path(&format!("{}{ROUTE}", url.path().trim_end_matches('/').trim_end_matches(ROUTE)));
        Ok(Request {
            method: Method::Post,
            url,
            headers: vec![Header::new("content-type", "application/json")],
            body: Some(body.to_string()),
            timeout: TIMEOUT,
            auth: Some(SignIn { source: Source::Credential("model".into()), scheme: Scheme::Bearer }),
            blanks: Vec::new(),
        })
    }
}

fn history(prompt: &str, conversation: &Conversation, scope: &Scope<'_>) -> Vec<Value> {
    // The user may also have typed a hidden value straight into a line of the agent's, or into a call.
    let hidden = conversation.unknown_to_model();
    let mut messages = Vec::new();
    say(&mut messages, "system", prompt);
    let mut ids = HashSet::new();
    for event in conversation.events() {
        match event {
            Event::Line(line) if line.role == Role::Caller => say(&mut messages, "user", &line.spoken.to_string()),
            Event::Line(line) => say(&mut messages, "assistant", &hidden.mask(&line.spoken.masked_text())),
            Event::Step(step) if step.call.origin != CallOrigin::Startup => {
                let id = names::unique(step.call.id.as_deref().unwrap_or("call"), |id| ids.contains(id));
                call(&mut messages, &id, step, scope, &hidden);
                ids.insert(id);
            }
            Event::Step(_) | Event::Node(_) | Event::Leak(_) => {}
        }
    }
    without_sign_ins(messages, conversation)
}

/// A token that an API hands out is not for the model's provider, whether an answer or a prompt holds it.
fn without_sign_ins(mut messages: Vec<Value>, conversation: &Conversation) -> Vec<Value> {
    let mut redactor = Redactor::default();
    conversation.steps().for_each(|step| redactor.learn_sign_ins_among(step.masked.value()));
    for message in &mut messages {
        redactor.json(message);
    }
    messages
}

/// Lines in a row become one message, since some servers insist that roles alternate.
fn say(messages: &mut Vec<Value>, role: &str, text: &str) {
    match messages.last_mut().filter(|last| last["role"] == role) {
        _ if text.trim().is_empty() => {}
        Some(last) => last["content"] = format!("{}\n{text}", json::text(&last["content"])).into(),
        None => messages.push(json!({ "role": role, "content": text })),
    }
}

fn call(messages: &mut Vec<Value>, id: &str, step: &ToolStep, scope: &Scope<'_>, hidden: &HiddenValues) {
    let name = scope.name_of(&step.call.tool).map_or_else(|| names::snake_case(&step.call.tool), str::to_owned);
    let mut arguments =
        step.exchange.as_ref().map_or(&step.call.arguments, |exchange| &exchange.input.arguments).clone();
    let mut result = Cow::Borrowed(step.masked.text());
    // What the user typed in the model's place, the model has not sent itself.
    if step.call.origin == CallOrigin::User {
        mask_scalars(&mut arguments, hidden);
        result = hidden.mask(step.masked.text());
    }
    let arguments = if arguments.is_object() { arguments.to_string() } else { "{}".into() };
    let calls = json!([{ "id": id, "type": "function", "function": { "name": name, "arguments": arguments } }]);
    match messages.last_mut().filter(|last| last["role"] == "assistant") {
        Some(last) => last["tool_calls"] = calls,
        None => messages.push(json!({ "role": "assistant", "content": null, "tool_calls": calls })),
    }
    messages.push(json!({ "role": "tool", "tool_call_id": id, "content": result }));
}

fn mask_scalars(value: &mut Value, hidden: &HiddenValues) {
    match json::scalar_text(value).map(|text| hidden.mask(text)) {
        Some(Cow::Owned(masked)) => *value = masked.into(),
        _ => json::children_mut(value).for_each(|child| mask_scalars(child, hidden)),
    }
}

impl Reply {
    pub fn read(answer: &Answer) -> Result<Self> {
        let body = answer.json().unwrap_or(&Value::Null);
        if !answer.is_success() || !body["error"].is_null() {
            let detail = body["error"]["message"].as_str().unwrap_or(&answer.text);
            let detail = json::cut(detail.trim(), limits::QUOTED_CHARS).into();
            return Err(Message::ModelRefused { status: answer.status_line(), detail });
        }
        let message = body.pointer("/choices/0/message").ok_or(Message::ModelReplyUnreadable)?;
        let content = &message["content"];
        let parts = json::children(content).filter_map(|part| part["text"].as_str());
        let text: String = content.as_str().or(message["refusal"].as_str()).into_iter().chain(parts).collect();
        // A reasoning model may put its thoughts first. The caller does not hear them.
        let text = text.rsplit("</think>").next().unwrap_or_default().trim();
        let calls = json::children(&message["tool_calls"]).map(Call::read).collect();
        Ok(Self { text: (!text.is_empty()).then(|| text.into()), calls })
    }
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
        let id = call["id"].as_str().filter(|id| !id.is_empty()).map(str::to_owned);
        Self { id, name: call["function"]["name"].as_str().unwrap_or("unnamed").into(), arguments }
    }
}
