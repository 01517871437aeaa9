//! A call, as a row of the log.

use std::borrow::Cow;

use rusqlite::ToSql;
use rusqlite::types::Value as Sql;
use serde_json::{Value, json};
use toolbooth_core::call::{Exchange, ModelView, Trace};
use toolbooth_core::project::Outcome;
use toolbooth_core::request::Shown;
use toolbooth_core::secret::Redactor;
use toolbooth_core::state::{CallState, Turn};
use toolbooth_core::template::CallValue;
use toolbooth_core::tool::{RequestPlan, Tool};
use toolbooth_core::wire::Header;
use toolbooth_core::{Message, json};

use super::{LogSettings, now};
use crate::OpenProject;
use crate::history::fingerprint;

/// The caller check reads three caller turns. This leaves room for the agent's between them.
const KEPT_TURNS: usize = 12;
pub(super) const COLUMNS: [&str; 22] = [
    "project",
    "environment",
    "tool",
    "outline",
    "started_at",
    "outcome",
    "status",
    "duration_ms",
    "saved_response",
    "skipped_validation",
    "skipped_caller_check",
    "causes",
    "error",
    "request",
    "response_headers",
    "has_bodies",
    "parameters",
    "variables",
    "transcript",
    "spoken",
    "model",
    "response_body",
];

/// Quick to take. Redacting and writing it out are left to whoever logs it.
pub struct LogEntry {
    project: String,
    environment: Option<String>,
    tool: String,
    outline: String,
    ended_at: i64,
    exchange: Exchange,
    /// The URL, with the template of its path.
    url_without_values: String,
    outcome: Outcome,
    causes: Vec<Message>,
    /// Those that its request read.
    variables: Value,
    transcript: Vec<Turn>,
    spoken: Option<String>,
    model: ModelView,
}

/// It borrows the bodies, which may be large.
pub(super) struct LogRow<'a> {
    facts: [Sql; 16],
    bodies: [Option<Cow<'a, str>>; 6],
}

impl LogRow<'_> {
    /// One for each of [`COLUMNS`].
    pub fn values(&self) -> impl Iterator<Item = &dyn ToSql> {
        self.facts.iter().map(|it| it as &dyn ToSql).chain(self.bodies.iter().map(|it| it as &dyn ToSql))
    }
}

impl LogEntry {
    /// `state` is the one that the call found.
    pub fn new(open: &OpenProject, tool: &Tool, state: &CallState, trace: &Trace<'_>) -> Self {
        // With the clock and the caller's number where the tool reads them, so that it can be run again as it was.
        let of_call =
            [(CallValue::Now, tool.reads_clock()), (CallValue::CallerNumber, tool.reads(CallValue::CallerNumber))];
        let needed =
            tool.needed_variables().into_iter().chain(of_call.iter().filter(|it| it.1).map(|(value, _)| value.name()));
        let read = needed.filter_map(|name| Some((name, state.read(&tool.settings, name).ok()?.text().to_owned())));
        let turns = state.turns();
        Self {
            project: open.key(),
            environment: open.environment_name().map(str::to_owned),
            tool: tool.reference.clone(),
            outline: outline(tool),
            ended_at: now(),
            exchange: trace.exchange.clone(),
            url_without_values: without_values(trace.exchange.url(), tool),
            outcome: trace.outcome,
            causes: trace.causes.clone(),
            variables: read.collect(),
            transcript: turns[turns.len().saturating_sub(KEPT_TURNS)..].to_vec(),
            spoken: trace.spoken.as_ref().map(ToString::to_string),
            model: trace.model.clone(),
        }
    }

    pub(super) fn row(&self, LogSettings { keep_bodies, .. }: LogSettings) -> LogRow<'_> {
        let (exchange, answer) = (&self.exchange, self.exchange.answer());
        // Why nothing was sent is told with the arguments' values.
        let causes = if keep_bodies || self.outcome == Outcome::Failed { &self.causes[..] } else { &[] };
        let error: Vec<_> = causes.iter().map(Message::to_string).collect();
        let redactor = if keep_bodies { exchange.redactor_with_handed_out() } else { Redactor::default() };
        let request = exchange.request.as_ref().map(|request| {
            let (method, url) = (request.method, self.url_without_values.clone());
            let bare = Shown { method, url, headers: Vec::new(), body: None, curl: String::new() };
            if keep_bodies { redacted(request, &redactor) } else { bare }
        });
        let headers = answer.filter(|_| keep_bodies).map_or(&[][..], |answer| &answer.headers);
        let nothing = [Some("{}"), Some("{}"), Some("[]"), None, Some(""), None];
        let bodies = if keep_bodies { self.bodies(&redactor) } else { nothing.map(|text| text.map(Into::into)) };
        let facts = [
            self.project.clone().into(),
            self.environment.clone().into(),
            self.tool.clone().into(),
            self.outline.clone().into(),
            (self.ended_at - i64::try_from(exchange.duration.as_millis()).unwrap_or(0)).into(),
            self.outcome.as_str().to_owned().into(),
            answer.map(|answer| answer.status).into(),
            exchange.duration_ms().into(),
            exchange.saved_response.clone().into(),
            exchange.input.skip_validation.into(),
            exchange.input.skip_caller_check.into(),
            json::compact(&causes).into(),
            (!error.is_empty()).then(|| error.join(" ")).into(),
            json::compact(&request).into(),
            json::compact(&headers).into(),
            keep_bodies.into(),
        ];
        LogRow { facts, bodies }
    }

    /// The bodies, and all that is made from them.
    fn bodies(&self, redactor: &Redactor) -> [Option<Cow<'_, str>>; 6] {
        let redacted = |mut value: Value| {
            redactor.json(&mut value);
            value.to_string().into()
        };
        [
            Some(redacted(self.exchange.input.arguments.clone())),
            Some(redacted(self.variables.clone())),
            Some(redacted(json!(self.transcript))),
            self.spoken.as_ref().map(|spoken| redactor.text(spoken)),
            Some(redactor.text(self.model.text())),
            self.exchange.answer().map(|answer| redactor.text(&answer.text)),
        ]
    }
}

pub(super) fn outline(tool: &Tool) -> String {
    fingerprint(tool.plan().map(RequestPlan::outline).unwrap_or_default().as_bytes())
}

fn redacted(request: &Shown, redactor: &Redactor) -> Shown {
    let text = |text: &String| redactor.text(text).into_owned();
    Shown {
        method: request.method,
        url: text(&request.url),
        headers: request.headers.iter().map(|header| Header::new(&header.name, text(&header.value))).collect(),
        body: request.body.as_ref().map(text),
        curl: text(&request.curl),
    }
}

/// An argument can stand in the path, the query and any header, so only the path's template is left.
fn without_values(url: &str, tool: &Tool) -> String {
    match tool.plan().and_then(|plan| Some((plan.path_in(url), plan.path.as_ref()?.as_str()))) {
        Some((filled, template)) => {
            format!("{}/{}", &url[..url.len() - filled.len()], template.trim_start_matches('/'))
        }
        None => url.into(),
    }
}
