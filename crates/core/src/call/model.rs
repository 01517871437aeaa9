//! What the model gets. Only this file can build a [`ModelView`], and it hides as it builds.

use std::borrow::Cow;
use std::sync::{Arc, OnceLock};

use serde::Serialize;
use serde_json::{Map, Value};
use ts_rs::TS;

use super::envelope::{self, ErrorType};
use super::{Answer, Body};
use crate::mapping::{Hidden, Mapped};
use crate::project::{Function, Tool};
use crate::{Message, json, limits, template};

#[derive(Debug, Clone)]
pub struct ModelView {
    /// Left unset when it is the answer's own tree, a copy of which would double the memory of a call.
    value: Arc<OnceLock<Value>>,
    text: Arc<str>,
    basis: Basis,
}

impl PartialEq for ModelView {
    fn eq(&self, other: &Self) -> bool {
        self.basis == other.basis && self.value() == other.value()
    }
}

/// Why the model gets what it gets.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Basis {
    Whole,
    Mapped,
    /// The whole answer, since no row found anything.
    Fallback,
    Empty,
    Template,
    Error,
}

impl ModelView {
    fn new(value: Value, basis: Basis) -> Self {
        let text = value.as_str().map_or_else(|| json::compact(&value).into(), Arc::from);
        Self { value: Arc::new(value.into()), text, basis }
    }

    pub fn value(&self) -> &Value {
        self.value.get_or_init(|| serde_json::from_str(&self.text).expect("it was written from a value"))
    }

    /// The same, sparing a copy of `answer`, which this is the view of.
    pub fn value_beside<'a>(&'a self, answer: Option<&'a Answer>) -> &'a Value {
        self.value.get().or(answer.and_then(Answer::json)).unwrap_or_else(|| self.value())
    }

    pub fn basis(&self) -> Basis {
        self.basis
    }

    /// As it goes into the conversation.
    pub fn text(&self) -> String {
        self.text.to_string()
    }

    /// The same, without a copy.
    pub fn shared_text(&self) -> &Arc<str> {
        &self.text
    }

    pub(super) fn template(function: &Function, arguments: &Value) -> Self {
        let text =
            template::fill(&function.template, |name| Some(arguments.get(name).map(json::text).unwrap_or_default()));
        Self::new(Value::from(text), Basis::Template)
    }

    pub(super) fn whole(answer: &Answer, hidden: &Hidden<'_>, basis: Basis) -> Self {
        let value = match &answer.body {
            Body::Empty => None,
            Body::Json(root) if hidden.count() == 0 && json::is_container(root) => {
                return Self { value: Arc::default(), text: json::compact(root).into(), basis };
            }
            Body::Json(root) => {
                hidden.strip(root).filter(|left| hidden.count() == 0 || json::children(left).next().is_some())
            }
            _ => Some(answer.text.as_str().into()),
        };
        value.map_or_else(Self::empty, |value| Self::new(value, basis))
    }

    pub(super) fn mapped(mapped: &mut Mapped<'_>) -> Self {
        let values: Map<_, _> = std::mem::take(&mut mapped.seen);
        if values.is_empty() { Self::empty() } else { Self::new(Value::Object(values), Basis::Mapped) }
    }

    fn empty() -> Self {
        Self::new(envelope::ok(), Basis::Empty)
    }

    /// A failure that the studio describes, with nothing of the answer's body.
    pub(super) fn explained(tool: Tool<'_>, kind: ErrorType, status: Option<u16>, causes: &[Message]) -> Self {
        let error = causes.iter().map(Message::to_string).collect::<Vec<_>>().join(" ");
        let value = match tool {
            Tool::Function(_) if kind != ErrorType::InvalidArguments => envelope::function_error(status, &error.into()),
            _ => envelope::failed(kind, &error),
        };
        Self::new(value, Basis::Error)
    }

    pub(crate) fn not_run(cause: &Message) -> Self {
        Self::new(envelope::failed(ErrorType::NotRun, &cause.to_string()), Basis::Error)
    }

    /// A 4xx or a 5xx, which quotes the body.
    pub(super) fn refused(tool: Tool<'_>, url: &str, answer: &Answer, hidden: &Hidden<'_>) -> Self {
        let Some(action) = tool.action() else {
            let body = answer.json().map_or_else(|| Cow::Owned(answer.text.as_str().into()), Cow::Borrowed);
            return Self::new(envelope::function_error(Some(answer.status), &body), Basis::Error);
        };
        let body = match &answer.body {
            Body::Json(root) if hidden.count() > 0 => {
                &hidden.strip(root).map(|left| left.to_string()).unwrap_or_default()
            }
            Body::Broken(_) | Body::TooDeep(_) if action.hides_something() => "",
            _ => answer.text.as_str(),
        };
        let (side, kind) =
            if answer.status < 500 { ("Client", ErrorType::RejectedArguments) } else { ("Server", ErrorType::Network) };
        let (status, quoted) = (answer.status_line(), json::cut(body, limits::QUOTED_CHARS));
        let error = format!("{side} error '{status}' for url '{url}' | response_body: {quoted}");
        Self::new(envelope::failed(kind, &error), Basis::Error)
    }
}
