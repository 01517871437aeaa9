//! What the model gets. Only this file can build a [`ModelView`], and it hides as it builds.

use serde::Serialize;
use serde_json::{Map, Value};
use ts_rs::TS;

use super::envelope::{self, ErrorType};
use super::{Answer, Body};
use crate::mapping::{Hidden, Mapped};
use crate::project::{Function, Tool};
use crate::{Message, json, limits, template};

#[derive(Debug, Clone, PartialEq)]
pub struct ModelView {
    value: Value,
    basis: Basis,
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
    pub fn value(&self) -> &Value {
        &self.value
    }

    pub fn basis(&self) -> Basis {
        self.basis
    }

    /// As it goes into the conversation.
    pub fn text(&self) -> String {
        self.value.as_str().map_or_else(|| self.value.to_string(), str::to_owned)
    }

    pub(super) fn template(function: &Function, arguments: &Value) -> Self {
        let text =
            template::fill(&function.template, |name| Some(arguments.get(name).map(json::text).unwrap_or_default()));
        Self { value: text.into(), basis: Basis::Template }
    }

    pub(super) fn whole(answer: &Answer, hidden: &Hidden<'_>, basis: Basis) -> Self {
        let value = match &answer.body {
            Body::Empty => None,
            Body::Json(root) => {
                hidden.strip(root).filter(|left| hidden.count() == 0 || json::children(left).next().is_some())
            }
            _ => Some(answer.text.as_str().into()),
        };
        value.map_or_else(Self::empty, |value| Self { value, basis })
    }

    pub(super) fn mapped(mapped: &mut Mapped<'_>) -> Self {
        let values: Map<_, _> = std::mem::take(&mut mapped.seen);
        if values.is_empty() { Self::empty() } else { Self { value: values.into(), basis: Basis::Mapped } }
    }

    fn empty() -> Self {
        Self { value: envelope::ok(), basis: Basis::Empty }
    }

    /// A failure that the studio describes, with nothing of the answer's body.
    pub(super) fn explained(tool: Tool<'_>, kind: ErrorType, status: Option<u16>, causes: &[Message]) -> Self {
        let error = causes.iter().map(Message::to_string).collect::<Vec<_>>().join(" ");
        let value = match tool {
            Tool::Function(_) if kind != ErrorType::InvalidArguments => envelope::function_error(status, &error.into()),
            _ => envelope::failed(kind, &error),
        };
        Self { value, basis: Basis::Error }
    }

    pub(crate) fn not_run(cause: &Message) -> Self {
        Self { value: envelope::failed(ErrorType::NotRun, &cause.to_string()), basis: Basis::Error }
    }

    /// A 4xx or a 5xx, which quotes the body.
    pub(super) fn refused(tool: Tool<'_>, url: &str, answer: &Answer, hidden: &Hidden<'_>) -> Self {
        let Some(action) = tool.action() else {
            let body = answer.json().cloned().unwrap_or_else(|| answer.text.as_str().into());
            return Self { value: envelope::function_error(Some(answer.status), &body), basis: Basis::Error };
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
        Self { value: envelope::failed(kind, &error), basis: Basis::Error }
    }
}
