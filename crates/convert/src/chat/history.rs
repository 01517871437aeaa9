//! A conversation as chat messages. A model gets its own replies back as it sent them, but for hidden values.

use std::borrow::Cow;
use std::collections::HashSet;
use std::sync::Arc;

use serde_json::{Value, json};
use toolbooth_core::conversation::{
    Arrival, Author, CallOrigin, Conversation, Entry, Event, Line, ModelReply, ToolStep,
};
use toolbooth_core::hiding::HiddenValues;
use toolbooth_core::secret::Redactor;
use toolbooth_core::state::Role;
use toolbooth_core::tool::Scope;
use toolbooth_core::{json, names};

use super::Endpoint;
use super::reply::said_in;

/// Mistral's models take no history that opens with the agent's greeting.
const FIRST_TURN: &str = "(The call connects.)";
/// What Gemini documents in place of a signature, for a call that it did not make.
const UNSIGNED: &str = "skip_thought_signature_validator";
/// Keys of a reply that hold no words. A short hidden value could be in one by chance, and masking would spoil it.
const OPAQUE: [&str; 7] = ["role", "type", "id", "format", "data", "signature", "thought_signature"];

struct History<'a> {
    conversation: &'a Conversation,
    endpoint: &'a Endpoint,
    scope: Scope<'a>,
    /// The user may also have typed a hidden value straight into a line of the agent's, or into a call.
    hidden: HiddenValues,
    messages: Vec<Value>,
    ids: HashSet<String>,
    /// The model's last reply, and the index of its message.
    last_reply: Option<(&'a Arc<ModelReply>, usize)>,
}

pub fn history(prompt: &str, conversation: &Conversation, endpoint: &Endpoint) -> Vec<Value> {
    let mut history = History {
        conversation,
        endpoint,
        scope: conversation.scope(),
        hidden: conversation.unknown_to_model(),
        messages: Vec::new(),
        ids: HashSet::new(),
        last_reply: None,
    };
    history.say("system", prompt);
    for event in conversation.events() {
        match event {
            Event::Line(line) if line.role == Role::Caller => history.say("user", &line.spoken.to_string()),
            Event::Line(line) => history.add_agent_line(line),
            Event::Step(step) if step.call.origin != CallOrigin::Startup => history.add_call(step),
            Event::Node(Arrival { made_in: Some((reply, place)), .. }) => history.add_move(reply, *place),
            Event::Step(_) | Event::Node(_) | Event::Leak(_) => {}
        }
    }
    history.finish()
}

impl<'a> History<'a> {
    /// Lines in a row become one message, since some servers insist that roles alternate.
    fn say(&mut self, role: &str, text: &str) {
        match self.messages.last_mut().filter(|last| last["role"] == role).map(|last| &mut last["content"]) {
            _ if text.trim().is_empty() => {}
            Some(Value::Array(parts)) => parts.push(json!({ "type": "text", "text": text })),
            Some(content) => *content = format!("{}\n{text}", json::text(content)).into(),
            None => self.messages.push(json!({ "role": role, "content": text })),
        }
    }

    fn add_agent_line(&mut self, line: &Line) {
        let text = self.hidden.mask(&line.spoken.masked_text()).into_owned();
        if let Author::Entry(entry) = line.author
            && let Entry::Model { text: said, reply: Some(reply) } = &self.conversation.entries()[entry]
        {
            let at = self.message_of(reply);
            // The user may have edited the line since.
            if !self.is_own(reply) || said_in(&reply.message) != *said || self.messages[at]["content"].is_null() {
                self.messages[at]["content"] = text.into();
            }
        } else {
            self.say("assistant", &text);
        }
    }

    fn add_call(&mut self, step: &'a ToolStep) {
        let made_in = step.call.made_in.as_ref();
        let at = match (made_in, self.messages.last()) {
            (Some((reply, _)), _) => self.message_of(reply),
            (None, Some(last)) if last["role"] == "assistant" => self.messages.len() - 1,
            (None, _) => self.push(json!({ "role": "assistant", "content": null })),
        };
        let own = made_in.filter(|(reply, _)| self.is_own(reply));
        let received = own.map(|(reply, place)| &reply.message["tool_calls"][place]);
        let received = received.filter(|call| call["function"]["name"].is_string());
        let call = received.map_or_else(|| self.written_call(step), |call| received_call(call, &arguments_of(step)));
        let result = step.masked.text();
        let result = if received.is_none() && !step.call.origin.is_automatic() {
            self.hidden.mask(result)
        } else {
            result.into()
        };
        self.answer(at, call, &result);
    }

    /// The model's own call of a link. A result has to follow its call, so it is left out once a line has come between.
    fn add_move(&mut self, reply: &'a Arc<ModelReply>, place: usize) {
        if self.is_own(reply) {
            let at = self.message_of(reply);
            if self.messages[at + 1..].iter().all(|message| message["role"] == "tool") {
                self.answer(at, received_call(&reply.message["tool_calls"][place], &json!({})), r#"{"status":"OK"}"#);
            }
        }
    }

    /// Adds `call` to the message at `at`, and then its result.
    fn answer(&mut self, at: usize, mut call: Value, result: &str) {
        let id = self.unused_id(call["id"].as_str().unwrap_or_default());
        call["id"] = id.as_str().into();
        match &mut self.messages[at]["tool_calls"] {
            Value::Array(calls) => calls.push(call),
            none => *none = json!([call]),
        }
        self.messages.push(json!({ "role": "tool", "tool_call_id": id, "content": result }));
    }

    /// A call that this model did not send itself.
    fn written_call(&self, step: &ToolStep) -> Value {
        let tool = &step.call.tool;
        let name = self.scope.name_of(tool).map_or_else(|| names::snake_case(tool), str::to_owned);
        let mut arguments = arguments_of(step);
        if !step.call.origin.is_automatic() {
            mask_scalars(&mut arguments, &self.hidden);
        }
        let mut call = json!({ "type": "function", "function": { "name": name, "arguments": arguments.to_string() } });
        if self.endpoint.is_of_family("gemini") {
            call["extra_content"] = json!({ "google": { "thought_signature": UNSIGNED } });
        }
        call
    }

    /// The index of the one message that holds a reply. Its calls are added as the conversation has them.
    fn message_of(&mut self, reply: &'a Arc<ModelReply>) -> usize {
        if let Some((_, at)) = self.last_reply.filter(|(last, _)| Arc::ptr_eq(last, reply)) {
            return at;
        }
        let mut message = if self.is_own(reply) { reply.message.clone() } else { json!({ "content": null }) };
        message.as_object_mut().and_then(|fields| fields.shift_remove("tool_calls"));
        message["role"] = "assistant".into();
        json::visit_named_texts("", &mut message, &mut |key, text| {
            if !OPAQUE.contains(&key) {
                *text = self.hidden.mask(text).into_owned();
            }
        });
        let at = self.push(message);
        self.last_reply = Some((reply, at));
        at
    }

    /// Another model's server could refuse the fields of a reply.
    fn is_own(&self, reply: &ModelReply) -> bool {
        reply.sender == self.endpoint.sender()
    }

    fn push(&mut self, message: Value) -> usize {
        self.messages.push(message);
        self.messages.len() - 1
    }

    /// Mistral takes only nine letters or digits.
    fn unused_id(&mut self, received: &str) -> String {
        let (mut id, mut number) = (received.to_owned(), self.ids.len());
        while id.is_empty() || !self.ids.insert(id.clone()) {
            number += 1;
            id = format!("call{number:05}");
        }
        id
    }

    fn finish(mut self) -> Vec<Value> {
        let first = self.messages.iter().position(|message| message["role"] != "system");
        if let Some(first) = first.filter(|first| self.messages[*first]["role"] != "user") {
            self.messages.insert(first, json!({ "role": "user", "content": FIRST_TURN }));
        }
        // A token that an API hands out is not for the model's provider, whether an answer or a prompt holds it.
        let mut sign_ins = Redactor::default();
        self.conversation.steps().for_each(|step| sign_ins.learn_sign_ins_among(step.masked.value()));
        for message in &mut self.messages {
            sign_ins.json(message);
            // When it thinks, DeepSeek wants this of every turn of the agent's, also of those that it did not write.
            if self.endpoint.is_of_family("deepseek")
                && message["role"] == "assistant"
                && message["reasoning_content"].is_null()
            {
                message["reasoning_content"] = " ".into();
            }
        }
        self.messages
    }
}

/// Servers parse the arguments in a history, so they must be the text of an object.
fn received_call(received: &Value, meant: &Value) -> Value {
    let mut call = received.clone();
    call["type"] = "function".into();
    let arguments = &mut call["function"]["arguments"];
    if arguments.as_str().and_then(|text| json::parse(text).ok()).as_ref() != Some(meant) {
        *arguments = meant.to_string().into();
    }
    call
}

fn arguments_of(step: &ToolStep) -> Value {
    let arguments = step.exchange.as_ref().map_or(&step.call.arguments, |exchange| &exchange.input.arguments);
    if arguments.is_object() { arguments.clone() } else { json!({}) }
}

fn mask_scalars(value: &mut Value, hidden: &HiddenValues) {
    match json::scalar_text(value).map(|text| hidden.mask(text)) {
        Some(Cow::Owned(masked)) => *value = masked.into(),
        _ => json::children_mut(value).for_each(|child| mask_scalars(child, hidden)),
    }
}
