//! A scenario's expectations, held against what happened. One that cannot be evaluated fails.

use serde_json::{Value, json};

use super::{Check, CheckId, CheckKind, compare};
use crate::call::Ending;
use crate::conversation::{Conversation, ToolStep};
use crate::project::Expect;
use crate::secret::Redactor;
use crate::template::Template;
use crate::variables::Variable;
use crate::{Message, json};

/// Of the call at `event`, which is the conversation's last.
pub(super) fn call_checks(step: usize, expect: &Expect, conversation: &Conversation, event: usize) -> Vec<Check> {
    let Some(done) = conversation.events()[event].step() else { return Vec::new() };
    let line = conversation.message_after(event).map_or(event, |(index, _)| index);
    let judge = |(id, expected): (CheckId, Value)| {
        let (actual, kind) = (observed(&id, conversation, done), id.kind);
        let is_of_request = matches!(kind, CheckKind::Method | CheckKind::Path | CheckKind::Header | CheckKind::Body);
        let is_unsent = is_of_request && done.exchange.as_ref().is_none_or(|exchange| exchange.request.is_none());
        let passed = match kind {
            _ if is_unsent => false,
            CheckKind::ModelLacks => actual.is_none(),
            CheckKind::MaxDurationMs => actual
                .as_ref()
                .and_then(Value::as_f64)
                .zip(expected.as_f64())
                .is_some_and(|(waited, most)| waited <= most),
            _ => compare::holds(kind, &expected, actual.as_ref()),
        };
        let cause = match kind {
            CheckKind::Outcome => done.causes.last().cloned(),
            CheckKind::ModelLacks => {
                let text = Template::new(id.name.as_deref().unwrap_or_default());
                let unset = text.holes().find(|name| !conversation.state().variables.contains_key(*name));
                unset.map(|name| Message::VariableNotSet { name: name.into() })
            }
            _ => is_unsent.then_some(Message::NoRequestSent),
        };
        let (tool, event) = (Some(done.call.tool.clone()), Some(if kind == CheckKind::Spoken { line } else { event }));
        Check { id, tool, event, expected: Some(expected), actual, passed, cause, leak: None }
    };
    let mut checks: Vec<_> = expect.checks(step).into_iter().map(judge).collect();
    let unset = done.warnings.iter().filter_map(|warning| match warning {
        Message::SpokenVariableUnset { name } if done.is_heard() => Some(name),
        _ => None,
    });
    checks.extend(gaps(step, Some(&done.call.tool), line, unset, &checks));
    // An outcome that was not expected already fails with this cause.
    let obstacle = obstacle(done).filter(|_| done.outcome == expect.outcome);
    checks.extend(
        obstacle
            .map(|cause| Check::failed(CheckId::new(step, CheckKind::Run), Some(&done.call.tool), Some(event), cause)),
    );
    checks.extend(row_checks(step, done, event));
    checks
}

/// Why the call says nothing of the tool: it stopped at the project's own settings, or never reached the API.
fn obstacle(done: &ToolStep) -> Option<Message> {
    // A saved failure is one that the scenario means.
    match &done.exchange.as_ref().filter(|exchange| exchange.saved_response.is_none())?.ending {
        Ending::Invalid(faults) => {
            let is_of_project = |fault: &&Message| {
                matches!(
                    fault,
                    Message::UnsetEnvValue { .. }
                        | Message::MissingUrl
                        | Message::UrlNeedsScheme
                        | Message::InvalidUrl { .. }
                        | Message::UrlHoldsLogin
                        | Message::TokenUrlNotHttps
                )
            };
            faults.iter().find(is_of_project).cloned()
        }
        Ending::NoAnswer(cause) => Some(cause.clone()).filter(|cause| !matches!(cause, Message::TimedOut { .. })),
        Ending::NoToken(cause) => Some(cause.clone()),
        Ending::Blocked(_) | Ending::Template | Ending::Unreadable { .. } | Ending::Answered(_) => None,
    }
}

/// One failed check for each row that gave up, or that may no longer hide what it did.
pub(super) fn row_checks(step: usize, done: &ToolStep, event: usize) -> impl Iterator<Item = Check> {
    done.warnings.iter().filter_map(move |warning| {
        let (Message::PathTooCostly { path } | Message::HiddenRowMissed { path, .. }) = warning else { return None };
        let id = CheckId::named(step, CheckKind::Mapping, path);
        Some(Check::failed(id, Some(&done.call.tool), Some(event), warning.clone()))
    })
}

/// Of the greeting or the transition message of the node at `event`. None is for a project without nodes.
pub(super) fn message_checks(
    id: CheckId,
    expected: Option<&Value>,
    conversation: &Conversation,
    event: Option<usize>,
) -> Vec<Check> {
    let (step, message) = (id.step, event.and_then(|event| conversation.message_after(event)));
    let actual = message.filter(|(_, line)| !line.spoken.is_silent()).map(|(_, line)| line.spoken.to_string().into());
    let mut checks = Vec::from_iter(expected.map(|expected| Check {
        passed: compare::holds(id.kind, expected, actual.as_ref()),
        id,
        tool: None,
        event: message.map(|(index, _)| index).or(event),
        expected: Some(expected.clone()),
        actual,
        cause: None,
        leak: None,
    }));
    if let Some((event, line)) = message {
        checks.extend(gaps(step, None, event, line.spoken.unset.iter(), &checks));
    }
    checks
}

/// One failed check for each leak from the event `first` on. `step_of` numbers an event.
pub fn leak_checks(conversation: &Conversation, first: usize, step_of: impl Fn(usize) -> usize) -> Vec<Check> {
    let mut checks = Vec::new();
    for (index, event) in conversation.events().iter().enumerate().skip(first) {
        for leak in event.leaks() {
            let id = CheckId::named(step_of(index), CheckKind::Leak, &leak.variable);
            let check =
                Check::failed(id, event.step().map(|step| step.call.tool.as_str()), Some(index), leak.message());
            checks.push(Check { leak: Some(leak.clone()), ..check });
        }
    }
    checks
}

/// A sentence with an unset variable fails, unless that very text is expected.
fn gaps<'a>(
    step: usize,
    tool: Option<&str>,
    event: usize,
    unset: impl Iterator<Item = &'a String>,
    others: &[Check],
) -> Vec<Check> {
    let is_meant =
        |check: &Check| check.id.kind.is_speech() && check.passed && !check.expected.iter().any(Value::is_object);
    let gap = |name: &String| {
        let cause = Message::SpokenVariableUnset { name: name.clone() };
        Check::failed(CheckId::named(step, CheckKind::Gap, name), tool, Some(event), cause)
    };
    if others.iter().any(is_meant) { Vec::new() } else { unset.map(gap).collect() }
}

/// What a check looks at in a call.
pub(super) fn observed(id: &CheckId, conversation: &Conversation, done: &ToolStep) -> Option<Value> {
    let name = id.name.as_deref().unwrap_or_default();
    let request = || done.exchange.as_ref()?.request.as_ref();
    Some(match id.kind {
        CheckKind::Outcome => json!(done.outcome),
        CheckKind::Method => json!(request()?.method),
        CheckKind::Path => conversation.toolbox().tool(&done.call.tool).ok()?.plan()?.path_in(&request()?.url).into(),
        CheckKind::Header => request()?.header(name.trim())?.into(),
        CheckKind::Body => request()?.parsed_body()?,
        CheckKind::Variable => done.variables.get(name).or(conversation.state().variables.get(name))?.text().into(),
        CheckKind::Model => done.model.value().clone(),
        CheckKind::Spoken => done.spoken.as_ref()?.to_string().into(),
        CheckKind::ModelLacks => {
            let variables = &conversation.state().variables;
            let text = Template::new(name).try_fill(|hole| variables.get(hole).map(Variable::text).ok_or(()));
            // With an unset variable there is no telling.
            text.ok().is_none_or(|text| is_in(done.model.value(), &text)).then(|| done.model.text())?.into()
        }
        CheckKind::MaxDurationMs => json::parse(&done.exchange.as_ref()?.duration_ms().to_string()).ok()?,
        CheckKind::Run
        | CheckKind::Greeting
        | CheckKind::Transition
        | CheckKind::Leak
        | CheckKind::Gap
        | CheckKind::Mapping => return None,
    })
}

/// Also where the text is escaped, as it is in a quoted error body.
pub(super) fn is_in(view: &Value, text: &str) -> bool {
    let (whole, quoted) = (view.to_string(), json::compact(&text));
    let mut spellings = Redactor::default();
    spellings.learn(&text.to_owned().into());
    whole.contains(text) || whole.contains(&quoted[1..quoted.len() - 1]) || spellings.text(&whole) != whole
}
