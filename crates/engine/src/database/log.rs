//! Writing to the call log, and holding it to its size.

use std::ops::RangeInclusive;
use std::sync::LazyLock;

use rusqlite::types::Value as Sql;
use rusqlite::{Connection, params_from_iter};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use toolbooth_core::call::Trace;
use toolbooth_core::project::Outcome;
use toolbooth_core::request::Shown;
use toolbooth_core::secret::Redactor;
use toolbooth_core::state::CallState;
use toolbooth_core::template::CallValue;
use toolbooth_core::tool::{RequestPlan, Tool};
use toolbooth_core::wire::Header;
use toolbooth_core::{Message, Result, json, limits};
use ts_rs::TS;

use super::{Database, now};
use crate::OpenProject;
use crate::history::fingerprint;

const LIMITS: RangeInclusive<u32> = 1..=10_000;
/// The caller check reads three caller turns. This leaves room for the agent's between them.
const KEPT_TURNS: usize = 12;
const COLUMNS: [&str; 22] = [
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
static INSERT: LazyLock<String> = LazyLock::new(|| {
    format!("INSERT INTO calls ({}) VALUES ({})", COLUMNS.join(", "), COLUMNS.map(|_| "?").join(", "))
});

/// They hold for all projects together.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(default, rename_all = "camelCase")]
pub struct LogSettings {
    /// Past it, the oldest calls go.
    pub limit_mebibytes: u32,
    pub keep_bodies: bool,
}

#[derive(Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct LogUse {
    pub settings: LogSettings,
    /// In all projects.
    pub bytes: i64,
    /// How many of those calls were logged with their arguments and bodies.
    pub with_bodies: i64,
}

/// A call, ready to be written: one value for each of `COLUMNS`.
pub struct LogEntry(Vec<Sql>);

impl Default for LogSettings {
    fn default() -> Self {
        Self { limit_mebibytes: 256, keep_bodies: true }
    }
}

impl LogEntry {
    pub fn new(open: &OpenProject, tool: &Tool, state: &CallState, trace: &Trace<'_>, settings: LogSettings) -> Self {
        let (exchange, answer) = (trace.exchange, trace.exchange.answer());
        // Why nothing was sent is told with the arguments' values.
        let causes = if settings.keep_bodies || trace.outcome == Outcome::Failed { &trace.causes[..] } else { &[] };
        let error: Vec<_> = causes.iter().map(Message::to_string).collect();
        let redactor = if settings.keep_bodies { exchange.redactor_with_handed_out() } else { Redactor::default() };
        let request = exchange.request.as_ref().map(|request| {
            if settings.keep_bodies { redacted(request, &redactor) } else { without_values(request, tool) }
        });
        let headers = answer.filter(|_| settings.keep_bodies).map_or(&[][..], |answer| &answer.headers);
        let facts = [
            open.key().into(),
            open.environment_name().map(str::to_owned).into(),
            tool.reference.clone().into(),
            outline(tool).into(),
            (now() - i64::try_from(exchange.duration.as_millis()).unwrap_or(0)).into(),
            trace.outcome.as_str().to_owned().into(),
            answer.map(|answer| answer.status).into(),
            exchange.duration_ms().into(),
            exchange.saved_response.clone().into(),
            exchange.input.skip_validation.into(),
            exchange.input.skip_caller_check.into(),
            json::compact(&causes).into(),
            (!error.is_empty()).then(|| error.join(" ")).into(),
            json::compact(&request).into(),
            json::compact(&headers).into(),
            settings.keep_bodies.into(),
        ];
        let nothing = [Some("{}"), Some("{}"), Some("[]"), None, Some(""), None];
        let bodies = if settings.keep_bodies {
            bodies(tool, state, trace, &redactor)
        } else {
            nothing.map(|text| text.map(Into::into))
        };
        Self(facts.into_iter().chain(bodies.map(Sql::from)).collect())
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
fn without_values(request: &Shown, tool: &Tool) -> Shown {
    let path = tool.plan().and_then(|plan| Some((plan.path_in(&request.url), plan.path.as_ref()?.as_str())));
    let url = match path {
        Some((filled, template)) => {
            format!("{}/{}", &request.url[..request.url.len() - filled.len()], template.trim_start_matches('/'))
        }
        None => request.url.clone(),
    };
    Shown { method: request.method, url, headers: Vec::new(), body: None, curl: String::new() }
}

/// The bodies, and all that is made from them.
fn bodies(tool: &Tool, state: &CallState, trace: &Trace<'_>, redactor: &Redactor) -> [Option<String>; 6] {
    let (exchange, input) = (trace.exchange, &trace.exchange.input);
    // With the clock and the caller's number where the tool reads them, so that it can be run again as it was.
    let of_call =
        [(CallValue::Now, tool.reads_clock()), (CallValue::CallerNumber, tool.reads(CallValue::CallerNumber))];
    let needed =
        tool.needed_variables().into_iter().chain(of_call.iter().filter(|it| it.1).map(|(value, _)| value.name()));
    let read = needed.filter_map(|name| Some((name, state.read(&tool.settings, name).ok()?.text().to_owned())));
    let (read, turns): (Value, _) = (read.collect(), state.turns());
    let redacted = |mut value: Value| {
        redactor.json(&mut value);
        value.to_string()
    };
    [
        Some(redacted(input.arguments.clone())),
        Some(redacted(read)),
        Some(redacted(json!(turns[turns.len().saturating_sub(KEPT_TURNS)..]))),
        trace.spoken.as_ref().map(|spoken| redactor.text(&spoken.to_string()).into_owned()),
        Some(redactor.text(trace.model.text()).into()),
        exchange.answer().map(|answer| redactor.text(&answer.text).into()),
    ]
}

impl Database {
    /// Gives the id of the last one.
    pub fn log(&self, entries: &[LogEntry], settings: LogSettings) -> Result<i64> {
        self.with(|db| {
            let change = db.transaction()?;
            for entry in entries {
                change.prepare_cached(&INSERT)?.execute(params_from_iter(&entry.0))?;
            }
            let id = change.last_insert_rowid();
            trim(&change, settings)?;
            change.commit().map(|()| id)
        })
    }

    pub fn log_settings(&self) -> LogSettings {
        self.stored("call_log").unwrap_or_default()
    }

    pub fn log_use(&self) -> Result<LogUse> {
        let with_bodies =
            self.with(|db| db.query_one("SELECT count(*) FROM calls WHERE has_bodies", [], |row| row.get(0)))?;
        Ok(LogUse { settings: self.log_settings(), bytes: self.with(|db| size(db))?, with_bodies })
    }

    pub fn save_log_settings(&self, settings: LogSettings) -> Result<()> {
        if !LIMITS.contains(&settings.limit_mebibytes) {
            return Err(Message::LogLimitOutOfRange { least: *LIMITS.start(), most: *LIMITS.end() });
        }
        self.store("call_log", &settings)?;
        if self.with(|db| trim(db, settings))? { self.scrub() } else { Ok(()) }
    }

    /// In all projects.
    pub fn clear_calls_with_bodies(&self) -> Result<()> {
        self.with(|db| db.execute("DELETE FROM calls WHERE has_bodies", []))?;
        self.scrub()
    }

    pub fn clear_log(&self, open: &OpenProject) -> Result<()> {
        self.with(|db| db.execute("DELETE FROM calls WHERE project = ?", [open.key()]))?;
        self.scrub()
    }
}

fn size(db: &Connection) -> rusqlite::Result<i64> {
    db.prepare_cached("SELECT bytes FROM log_size")?.query_one([], |row| row.get(0))
}

/// Drops the oldest calls until the rest fit. The latest always stays. Tells whether any went.
fn trim(db: &Connection, settings: LogSettings) -> rusqlite::Result<bool> {
    let limit = i64::from(settings.limit_mebibytes) * i64::try_from(limits::MIB).expect("a mebibyte is small");
    let (mut excess, mut last_to_go) = (size(db)? - limit, None);
    if excess > 0 {
        let mut oldest =
            db.prepare_cached("SELECT id, bytes FROM calls WHERE id < (SELECT max(id) FROM calls) ORDER BY id")?;
        let mut rows = oldest.query([])?;
        while excess > 0
            && let Some(row) = rows.next()?
        {
            (last_to_go, excess) = (Some(row.get::<_, i64>(0)?), excess - row.get::<_, i64>(1)?);
        }
    }
    last_to_go.map_or(Ok(false), |id| db.execute("DELETE FROM calls WHERE id <= ?", [id]).map(|_| true))
}
