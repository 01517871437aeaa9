//! What the model gets. Only this file can build a [`ModelView`], and it hides as it builds.

use std::sync::{Arc, OnceLock};

use serde::Serialize;
use serde_json::value::RawValue;
use serde_json::{Value, json};
use ts_rs::TS;

use super::envelope::{self, ErrorType};
use super::verdict::Material;
use super::{Answer, Body};
use crate::hiding::{self, Masks, Seen, Sight};
use crate::mapping::{Mapped, RowValues};
use crate::tool::{Envelope, Tool};
use crate::variables::{Variable, Variables};
use crate::{Message, json, limits, secret};

#[derive(Debug, Clone)]
pub struct ModelView {
    /// Read from the text when it is first wanted, since it takes ten times the memory.
    value: Arc<OnceLock<Value>>,
    text: Arc<str>,
    basis: Basis,
    is_the_answer: bool,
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
    /// With the variables that the call sets, since each knows what a prompt may have of it.
    pub(super) fn new(
        tool: &Tool,
        material: &Material<'_>,
        mapped: &Mapped<'_>,
        masks: &Masks,
        url: &str,
    ) -> (Self, Variables) {
        let sight = Sight { hidden: &mapped.hidden, masks };
        let is_withheld = material.withheld(tool).is_some();
        let view = match material {
            Material::Success(answer) => return Self::succeeded(tool, answer, mapped, sight, is_withheld),
            Material::Refusal(answer) => Self::refused(tool, answer, sight, is_withheld, url),
            Material::Explanation { kind, status, text } => {
                let text = masks.text.as_ref().unwrap_or(text);
                let is_bare = tool.conventions.envelope == Envelope::Bare && *kind != ErrorType::InvalidArguments;
                let value = if is_bare {
                    envelope::bare(*status, &text.as_str().into())
                } else {
                    envelope::failed(*kind, text)
                };
                Self::of(value, Basis::Error)
            }
            Material::Template(text) => Self::of(masks.text.as_ref().unwrap_or(text).as_str().into(), Basis::Template),
        };
        (view, Variables::new())
    }

    pub fn not_run(cause: &Message) -> Self {
        Self::of(envelope::failed(ErrorType::NotRun, &cause.to_string()), Basis::Error)
    }

    pub fn outcome_unknown() -> Self {
        Self::of(envelope::failed(ErrorType::OutcomeUnknown, &Message::OutcomeUnknown.to_string()), Basis::Error)
    }

    /// Unlike [`Self::text`], it has quotes around a plain text.
    pub fn to_raw(&self) -> Box<RawValue> {
        let json = self.value.get().filter(|it| it.is_string()).map_or_else(|| self.text.to_string(), json::compact);
        RawValue::from_string(json).expect("it was written from a value")
    }

    /// A text, when the levels that a mapping adds take it past the limit of nesting.
    pub fn value(&self) -> &Value {
        self.value.get_or_init(|| serde_json::from_str(&self.text).unwrap_or_else(|_| self.text().into()))
    }

    /// The same, sparing a copy of `answer`, which this is the view of.
    pub fn value_beside<'a>(&'a self, answer: Option<&'a Answer>) -> &'a Value {
        answer.and_then(Answer::json).filter(|_| self.is_the_answer).unwrap_or_else(|| self.value())
    }

    pub fn basis(&self) -> Basis {
        self.basis
    }

    /// As it goes into the conversation.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// The fields in which the model gets something like one of the `texts` that were hidden in `answer`.
    pub(super) fn lookalikes(&self, answer: Option<&Answer>, sight: Sight<'_>, texts: Vec<&str>) -> Vec<String> {
        let Some(root) = answer.and_then(Answer::json).filter(|_| !texts.is_empty()) else { return Vec::new() };
        let (root, sight) = match self.basis {
            Basis::Whole | Basis::Fallback | Basis::Error => (root, sight),
            _ if self.is_huge() => (root, sight),
            Basis::Mapped | Basis::Empty | Basis::Template => (self.value(), Sight::clear()),
        };
        hiding::lookalikes(root, sight, texts.into_iter())
    }

    /// The name of a secret that `answer` hands out, and that the model gets.
    pub(super) fn sign_in(&self, answer: Option<&Answer>, sight: Sight<'_>) -> Option<String> {
        let (root, sight) = match answer.and_then(Answer::json) {
            Some(root) if matches!(self.basis, Basis::Whole | Basis::Fallback) || self.is_huge() => (root, sight),
            _ => (self.value(), Sight::clear()),
        };
        let is_seen = |node: &Value| !sight.removes(node) && sight.mask(node).is_none();
        secret::sign_ins_among(root, is_seen).next().map(|(name, _)| name)
    }

    /// No model could take it. Warnings then look in the answer that it came from, which spares a second tree.
    fn is_huge(&self) -> bool {
        self.text.len() > 4 * limits::MIB
    }

    fn written(container: &impl Serialize, basis: Basis) -> Self {
        Self { value: Arc::default(), text: json::compact(container).into(), basis, is_the_answer: false }
    }

    fn of(value: Value, basis: Basis) -> Self {
        let text = value.as_str().map_or_else(|| json::compact(&value).into(), Arc::from);
        Self { value: Arc::new(value.into()), text, basis, is_the_answer: false }
    }

    fn empty() -> Self {
        Self::of(envelope::ok(), Basis::Empty)
    }

    fn succeeded(
        tool: &Tool,
        answer: &Answer,
        mapped: &Mapped<'_>,
        sight: Sight<'_>,
        is_withheld: bool,
    ) -> (Self, Variables) {
        let RowValues { mut variables, seen } = mapped.values(&tool.rows, sight);
        let view = match (tool.keeps_full_response, mapped.is_anything_found()) {
            _ if is_withheld => Self::empty(),
            (true, _) => Self::whole(answer, sight, Basis::Whole),
            (false, false) if tool.settings.runs_on.is_gateway() && tool.hides_something() => Self::empty(),
            (false, false) => Self::whole(answer, sight, Basis::Fallback),
            (false, true) if seen.is_empty() => Self::empty(),
            (false, true) => Self::written(&seen, Basis::Mapped),
        };
        if let Some(name) = &tool.output_variable {
            let whole = || answer.json().map_or_else(|| answer.text.as_str().into(), json::text);
            let variable = if view.is_the_answer {
                Variable::visible(view.text.clone())
            } else if sight.is_clear() && sight.masks.is_empty() && !is_withheld {
                Variable::visible(whole())
            } else {
                Variable::new(whole().into(), Some(view.text.clone()))
            };
            variables
                .entry(name.clone())
                .or_insert(variable.typed(answer.json().is_some_and(|root| !root.is_string())));
        }
        (view, variables)
    }

    fn whole(answer: &Answer, sight: Sight<'_>, basis: Basis) -> Self {
        let seen = match &answer.body {
            Body::Empty => None,
            Body::Json(root) => sight.of(root).filter(|left| sight.hidden.count() == 0 || left.has_children()),
            _ => Some(Seen::Text(sight.masks.text.as_ref().unwrap_or(&answer.text))),
        };
        match seen {
            None => Self::empty(),
            Some(Seen::Text(text)) => Self::of(text.into(), basis),
            Some(Seen::Node(root, _)) => {
                Self { is_the_answer: sight.is_clear() && json::is_container(root), ..Self::written(&seen, basis) }
            }
        }
    }

    /// It quotes the body.
    fn refused(tool: &Tool, answer: &Answer, sight: Sight<'_>, is_withheld: bool, url: &str) -> Self {
        let text = if is_withheld { "" } else { sight.masks.text.as_ref().unwrap_or(&answer.text) };
        if tool.conventions.envelope == Envelope::Bare {
            let body = answer.json().map_or_else(|| text.into(), |root| json!(sight.of(root)));
            return Self::of(envelope::bare(Some(answer.status), &body), Basis::Error);
        }
        let body = match answer.json() {
            Some(root) if !sight.is_clear() => &sight.of(root).map(|left| json::compact(&left)).unwrap_or_default(),
            _ => text,
        };
        let (side, kind) =
            if answer.status < 500 { ("Client", ErrorType::RejectedArguments) } else { ("Server", ErrorType::Network) };
        let (status, url) = (answer.status_line(), sight.masks.url.as_deref().unwrap_or(url));
        let quoted = json::cut(body, limits::QUOTED_CHARS);
        let error = format!("{side} error '{status}' for url '{url}' | response_body: {quoted}");
        Self::of(envelope::failed(kind, &error), Basis::Error)
    }
}
