//! The second half of a call: from an exchange to what the model and the caller get.

use std::collections::HashSet;

use serde_json::Value;
use url::Url;

use super::envelope::ErrorType;
use super::spoken::dotted;
use super::{Answer, Basis, Body, Ending, Exchange, ModelView, Outcome, Spoken};
use crate::mapping::{Hidden, Mapped};
use crate::project::{Action, Tool};
use crate::secret::REDACTED;
use crate::variables::{Variable, Variables};
use crate::{Message, json, limits};

pub struct Trace<'a> {
    pub exchange: &'a Exchange,
    pub outcome: Outcome,
    /// Why the outcome is not ok.
    pub causes: Vec<Message>,
    pub model: ModelView,
    pub mapped: Mapped<'a>,
    /// What this call set.
    pub variables: Variables,
    /// All variables as this call leaves them.
    pub after: Variables,
    pub spoken: Option<Spoken>,
    pub warnings: Vec<Message>,
}

pub fn conclude<'a>(tool: Tool<'_>, exchange: &'a Exchange) -> Trace<'a> {
    conclude_after(tool, exchange, &exchange.input.variables)
}

/// `before` are the variables that earlier calls left.
pub(crate) fn conclude_after<'a>(tool: Tool<'_>, exchange: &'a Exchange, before: &Variables) -> Trace<'a> {
    let explained = |outcome, kind, status, causes: Vec<Message>| {
        Trace::new(exchange, outcome, ModelView::explained(tool, kind, status, &causes), causes)
    };
    let failed = |kind, status, cause: &Message| explained(Outcome::Failed, kind, status, vec![cause.clone()]);
    let mut trace = match (&exchange.ending, tool) {
        (Ending::Invalid(faults), _) => explained(Outcome::Invalid, ErrorType::InvalidArguments, None, faults.clone()),
        (Ending::Blocked(misses), _) => explained(Outcome::Blocked, ErrorType::NotSaidByCaller, None, misses.clone()),
        (Ending::NoToken(cause), _) => {
            explained(Outcome::Failed, ErrorType::Authentication, None, vec![Message::TokenStepFailed, cause.clone()])
        }
        (Ending::NoAnswer(cause), _) => failed(ErrorType::Network, None, cause),
        (Ending::Unreadable { status, cause }, _) => failed(ErrorType::UnusableResponse, Some(*status), cause),
        (Ending::Template, Tool::Function(function)) => {
            let model = ModelView::template(function, &exchange.input.arguments);
            Trace { warnings: vec![Message::TemplateOnly], ..Trace::new(exchange, Outcome::Ok, model, Vec::new()) }
        }
        (Ending::Template, Tool::Action(..)) => failed(ErrorType::Network, None, &Message::MissingUrl),
        (Ending::Answered(answer), _) => match unusable(tool, exchange, answer) {
            Some(cause) => failed(ErrorType::UnusableResponse, Some(answer.status), &cause),
            None if answer.is_success() => succeeded(tool, exchange, answer),
            None => refused(tool, exchange, answer),
        },
    };
    if exchange.answer().is_some_and(|answer| answer.echoed_secret) {
        trace.warnings.push(Message::SecretEchoed);
    }
    trace.leave_variables(tool, before);
    trace.speak(tool);
    let mut seen = HashSet::new();
    trace.warnings.retain(|warning| seen.insert(warning.clone()));
    trace
}

fn unusable(tool: Tool<'_>, exchange: &Exchange, answer: &Answer) -> Option<Message> {
    match &answer.body {
        _ if answer.status >= 400 => None,
        _ if !answer.is_success() => Some(unfollowed(exchange, answer)),
        Body::TooDeep(cause) => Some(cause.clone()),
        Body::Broken(_) if tool.action().is_some_and(Action::hides_something) => Some(Message::CannotHideInBrokenJson),
        _ => None,
    }
}

/// Why an answer in the 300s was the last one.
fn unfollowed(exchange: &Exchange, answer: &Answer) -> Message {
    let from = Url::parse(exchange.url()).ok();
    match from.zip(answer.header("location")).and_then(|(from, to)| Some((from.join(to).ok()?.origin(), from.origin())))
    {
        Some((to, from)) if to != from => Message::RedirectElsewhere { origin: to.ascii_serialization() },
        Some(_) if matches!(answer.status, 301..=303 | 307 | 308) => {
            Message::TooManyRedirects { limit: limits::REDIRECTS }
        }
        _ => Message::HttpStatus { status: answer.status_line() },
    }
}

fn succeeded<'a>(tool: Tool<'_>, exchange: &'a Exchange, answer: &'a Answer) -> Trace<'a> {
    let action = tool.action();
    let mut warnings = exchange.notes.clone();
    if matches!(answer.body, Body::Text | Body::Broken(_)) {
        let hides = action.is_some_and(Action::hides_something);
        warnings.push(if hides { Message::CannotHideInText } else { Message::NotJson });
    }
    let mut mapped = Mapped::new(action.map_or(&[], |action| &action.mappings), answer.json(), &mut warnings);
    let model = match action {
        Some(action) if !action.keeps_full_response() && mapped.is_anything_found() => ModelView::mapped(&mut mapped),
        Some(action) if !action.keeps_full_response() => ModelView::whole(answer, &mapped.hidden, Basis::Fallback),
        _ => ModelView::whole(answer, &mapped.hidden, Basis::Whole),
    };
    let seen = model.shared_text();
    if seen.len() >= limits::LONG_ANSWER_BYTES {
        warnings.push(Message::LongAnswer { kilobytes: seen.len() / 1000 });
    }
    let seen_value = model.value_beside(Some(answer));
    warnings.extend(mapped.echoes(seen_value, model.basis() == Basis::Mapped));

    let mut variables = std::mem::take(&mut mapped.variables);
    if let Some(name) = action.and_then(Action::output_variable) {
        let variable = match answer.json() {
            Some(root) if mapped.hidden.count() > 0 => Variable::new(json::text(root).into(), Some(seen.clone())),
            Some(root) if std::ptr::eq(root, seen_value) => Variable::new(seen.clone(), Some(seen.clone())),
            Some(root) => Variable::visible(json::text(root)),
            None => Variable::visible(&answer.text),
        };
        variables.entry(name).or_insert(variable);
    }
    Trace { mapped, variables, warnings, ..Trace::new(exchange, Outcome::Ok, model, Vec::new()) }
}

fn refused<'a>(tool: Tool<'_>, exchange: &'a Exchange, answer: &'a Answer) -> Trace<'a> {
    let hidden = tool.action().zip(answer.json()).map(|(action, root)| Hidden::of(&action.mappings, root));
    let mapped = Mapped { hidden: hidden.unwrap_or_default(), ..Mapped::default() };
    let model = ModelView::refused(tool, exchange.url(), answer, &mapped.hidden);
    let mut trace =
        Trace::new(exchange, Outcome::Failed, model, vec![Message::HttpStatus { status: answer.status_line() }]);
    if let Some(action) = tool.action() {
        if matches!(answer.status, 401 | 403 | 429) {
            trace.warnings.push(Message::NotAboutArguments { status: answer.status });
        }
        if exchange.url().contains(REDACTED) {
            trace.warnings.push(Message::KeyInQuotedUrl);
        }
        match &answer.body {
            Body::Json(root) if mapped.hidden.count() > 0 => {
                trace.warnings.push(Message::HiddenInErrorBody);
                trace.warnings.extend(mapped.hidden.strip(root).iter().flat_map(|left| mapped.echoes(left, false)));
            }
            Body::Broken(_) | Body::TooDeep(_) if action.hides_something() => {
                trace.warnings.push(Message::CannotHideInBrokenJson);
            }
            _ => {}
        }
    }
    Trace { mapped, ..trace }
}

impl<'a> Trace<'a> {
    /// A trace that sets no variable.
    fn new(exchange: &'a Exchange, outcome: Outcome, model: ModelView, causes: Vec<Message>) -> Self {
        Self {
            exchange,
            outcome,
            causes,
            model,
            mapped: Mapped::default(),
            variables: Variables::new(),
            after: Variables::new(),
            spoken: None,
            warnings: exchange.notes.clone(),
        }
    }

    /// What the model gets.
    pub fn seen(&self) -> &Value {
        self.model.value_beside(self.exchange.answer())
    }

    fn leave_variables(&mut self, tool: Tool<'_>, before: &Variables) {
        self.after.clone_from(before);
        // A row that found nothing also unsets what an earlier call left under its name.
        for name in tool.action().filter(|_| self.outcome == Outcome::Ok).into_iter().flat_map(Action::variables) {
            self.after.shift_remove(&name);
        }
        self.after.extend(self.variables.clone());
    }

    fn speak(&mut self, tool: Tool<'_>) {
        let message = match self.outcome {
            Outcome::Ok => tool.say(),
            Outcome::Failed => tool.say_on_failure(),
            Outcome::Invalid | Outcome::Blocked => return,
        };
        let (after, model, arguments) = (&self.after, self.seen(), &self.exchange.input.arguments);
        let lookup = |name: &str| {
            let variable = || after.get(name).cloned();
            let read = |root, path| dotted(root, path).map(|value| Variable::visible(json::text(value)));
            // A Function tool's message stands for the model's reply, and the model knows the answer and its arguments.
            match (tool, name.strip_prefix("response").filter(|rest| rest.is_empty() || rest.starts_with(['.', '[']))) {
                (Tool::Function(_), Some(path)) => read(model, path),
                (Tool::Function(_), None) => variable().or_else(|| read(arguments, name)),
                (Tool::Action(..), _) => variable(),
            }
        };
        let spoken = Spoken::render(message, lookup);
        self.warnings.extend(spoken.unset.iter().map(|name| Message::SpokenVariableUnset { name: name.clone() }));
        self.spoken = Some(spoken).filter(|spoken| !spoken.is_silent());
    }
}
