//! Reading the call log.

use std::collections::HashMap;

use indexmap::IndexMap;
use regex::RegexBuilder;
use rusqlite::functions::FunctionFlags;
use rusqlite::types::Type;
use rusqlite::{OptionalExtension, Row};
use serde::de::{DeserializeOwned, IntoDeserializer};
use serde::{Deserialize, Serialize};
use toolbooth_core::call::{Answer, Input};
use toolbooth_core::project::{Outcome, Project, Renames, StoredTool};
use toolbooth_core::request::Shown;
use toolbooth_core::secret::Redactor;
use toolbooth_core::state::Turn;
use toolbooth_core::{Message, Result, json, names};
use ts_rs::TS;

use super::entry::outline;
use super::{Database, failure};
use crate::OpenProject;

const PAGE: u32 = 100;
const ROW: &str = "id, started_at, tool, environment, outcome, status, duration_ms, saved_response, substr(parameters, 1, 300) AS preview";

#[derive(Debug, Clone, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct CallRow {
    pub id: i64,
    /// Milliseconds since 1970.
    pub at: i64,
    pub tool: String,
    pub environment: Option<String>,
    pub outcome: Outcome,
    pub status: Option<u16>,
    pub reason: String,
    pub duration_ms: f64,
    /// The saved response that stood in for the API.
    pub saved_response: Option<String>,
    /// The start of the arguments' JSON.
    pub parameters: String,
}

#[derive(Debug, Default, Deserialize, TS)]
pub struct CallSearch {
    pub text: String,
    /// Those whose name in the window starts with the text.
    pub outcomes: Vec<Outcome>,
}

impl From<&str> for CallSearch {
    fn from(text: &str) -> Self {
        Self { text: text.into(), ..Self::default() }
    }
}

#[derive(Debug)]
pub struct LoggedCall {
    pub row: CallRow,
    pub input: Input,
    /// Those that its request read. The clock and the caller's number may be among them.
    pub variables: IndexMap<String, String>,
    pub transcript: Vec<Turn>,
    pub causes: Vec<Message>,
    pub request: Option<Shown>,
    pub answer: Option<Answer>,
    pub model: String,
    pub spoken: Option<String>,
    /// Without them, it has no arguments, model's view or spoken text either.
    pub has_bodies: bool,
}

impl Database {
    /// Newest first, a page at a time. Letter case does not matter, in any alphabet.
    pub fn search_calls(&self, open: &OpenProject, search: &CallSearch, before: Option<i64>) -> Result<Vec<CallRow>> {
        let query = &search.text;
        let (tools, outcomes) = (json::compact(&tools_titled(open.project(), query)), json::compact(&search.outcomes));
        let pattern =
            RegexBuilder::new(&regex::escape(query.trim())).case_insensitive(true).build().map_err(failure)?;
        self.with(|db| {
            let pattern = pattern.clone();
            db.create_scalar_function("holds_query", 1, FunctionFlags::SQLITE_UTF8, move |call| {
                Ok(call.get_raw(0).as_str().is_ok_and(|text| pattern.is_match(text)))
            })?;
            db.create_scalar_function("reason_of", 1, FunctionFlags::SQLITE_UTF8, |call| {
                Ok(call.get::<Option<u16>>(0)?.map(Answer::reason_of))
            })?;
            let sql = format!(
                "SELECT {ROW} FROM calls WHERE project = ? AND id < ? AND (
                    tool IN (SELECT value FROM json_each(?)) OR outcome IN (SELECT value FROM json_each(?))
                    OR holds_query(concat_ws(
                        ' ', tool, environment, outcome, status, reason_of(status), saved_response, parameters, error, spoken
                    ))
                    OR holds_query(response_body)
                ) ORDER BY id DESC LIMIT {PAGE}"
            );
            db.prepare(&sql)?.query_map((open.key(), before.unwrap_or(i64::MAX), &tools, &outcomes), call_row)?.collect()
        })
    }

    /// Each tool's latest live call in the current environment.
    pub fn last_calls(&self, open: &OpenProject) -> Result<HashMap<String, CallRow>> {
        let sql = format!(
            "SELECT {ROW} FROM calls WHERE id IN
                (SELECT max(id) FROM calls WHERE project = ? AND environment IS ? AND saved_response IS NULL GROUP BY tool)"
        );
        self.with(|db| {
            let mut query = db.prepare_cached(&sql)?;
            let rows = query.query_map((open.key(), open.environment_name()), call_row)?;
            rows.map(|row| row.map(|row| (row.tool.clone(), row))).collect()
        })
    }

    /// Like [`Self::last_calls`], but only of the request that each tool now makes.
    pub fn last_results(&self, open: &OpenProject) -> Result<HashMap<String, CallRow>> {
        let sql = format!(
            "SELECT {ROW}, outline FROM calls WHERE id IN (
                SELECT max(id) FROM calls WHERE project = ? AND environment IS ? AND saved_response IS NULL GROUP BY tool, outline
            ) ORDER BY id"
        );
        let rows: Vec<(CallRow, Option<String>)> = self.with(|db| {
            let mut query = db.prepare_cached(&sql)?;
            query
                .query_map((open.key(), open.environment_name()), |row| Ok((call_row(row)?, row.get("outline")?)))?
                .collect()
        })?;
        // Calls that were logged before database 4 have no outline.
        let is_current = |(row, tested): &(CallRow, Option<String>)| {
            open.toolbox()
                .tool(&row.tool)
                .is_ok_and(|tool| tested.as_ref().is_none_or(|tested| *tested == outline(tool)))
        };
        Ok(rows.into_iter().filter(is_current).map(|(row, _)| (row.tool.clone(), row)).collect())
    }

    /// A name for the calls of a deleted tool, which no later tool of its name will have.
    pub fn name_of_deleted(&self, open: &OpenProject, tool: &str) -> Result<Option<String>> {
        let sql = "SELECT max(id) FROM calls WHERE project = ? AND tool = ?";
        let last: Option<i64> =
            self.with(|db| db.prepare_cached(sql)?.query_one((open.key(), tool), |row| row.get(0)))?;
        Ok(last.map(|id| format!("{tool}~{id}")))
    }

    pub fn call(&self, open: &OpenProject, id: i64) -> Result<LoggedCall> {
        let sql = format!("SELECT {ROW}, * FROM calls WHERE project = ? AND id = ?");
        self.with(|db| db.query_one(&sql, (open.key(), id), logged_call).optional())?.ok_or(Message::UnknownCall)
    }

    /// Exports follow a renamed environment too. They do not follow a tool, whose old name is still on the dashboard.
    pub fn follow(&self, open: &OpenProject, tools: &Renames, environments: &Renames) -> Result<()> {
        let moves = [
            ("calls", "tool", tools),
            ("calls", "environment", environments),
            ("exports", "environment", environments),
        ];
        for (table, column, renames) in moves.into_iter().filter(|(.., renames)| !renames.is_empty()) {
            let sql = format!(
                "UPDATE {table} SET {column} = renames.value FROM json_each(?2) AS renames
                 WHERE {table}.project = ?1 AND {table}.{column} = renames.key"
            );
            self.with(|db| db.execute(&sql, (open.key(), json::compact(renames))))?;
        }
        Ok(())
    }
}

/// The references of the tools whose title, or whose service's, holds the words of `query`, accents aside.
fn tools_titled(project: &Project, query: &str) -> Vec<String> {
    let words = names::plain_words(query);
    let holds = |title: &str| !words.is_empty() && names::plain_words(title).contains(&words);
    let is_titled = |tool: &StoredTool<'_>| match tool {
        StoredTool::Function(function) => holds(&function.name),
        StoredTool::Action(service, action) => holds(&format!("{} {}", service.title(), action.title())),
    };
    project.tools().filter(is_titled).map(StoredTool::reference).collect()
}

fn call_row(row: &Row<'_>) -> rusqlite::Result<CallRow> {
    let (status, outcome): (Option<u16>, String) = (row.get("status")?, row.get("outcome")?);
    Ok(CallRow {
        id: row.get("id")?,
        at: row.get("started_at")?,
        tool: row.get("tool")?,
        environment: row.get("environment")?,
        outcome: Outcome::deserialize(outcome.into_deserializer()).map_err(unreadable::<serde::de::value::Error>)?,
        status,
        reason: status.map(Answer::reason_of).unwrap_or_default().into(),
        duration_ms: row.get("duration_ms")?,
        saved_response: row.get("saved_response")?,
        parameters: row.get("preview")?,
    })
}

fn logged_call(row: &Row<'_>) -> rusqlite::Result<LoggedCall> {
    let summary = call_row(row)?;
    let (headers, body): (_, Option<String>) = (from_json(row, "response_headers")?, row.get("response_body")?);
    Ok(LoggedCall {
        input: Input {
            arguments: from_json(row, "parameters")?,
            skip_validation: row.get("skipped_validation")?,
            skip_caller_check: row.get("skipped_caller_check")?,
        },
        variables: from_json(row, "variables")?,
        transcript: from_json(row, "transcript")?,
        causes: from_json(row, "causes")?,
        request: from_json(row, "request")?,
        answer: summary
            .status
            .map(|status| Answer::new(status, headers, &body.unwrap_or_default(), &Redactor::default())),
        model: row.get("model")?,
        spoken: row.get("spoken")?,
        has_bodies: row.get("has_bodies")?,
        row: summary,
    })
}

fn from_json<T: DeserializeOwned>(row: &Row<'_>, column: &str) -> rusqlite::Result<T> {
    json::parse(row.get_ref(column)?.as_str()?).map_err(unreadable)
}

fn unreadable<E: std::error::Error + Send + Sync + 'static>(error: E) -> rusqlite::Error {
    rusqlite::Error::FromSqlConversionFailure(0, Type::Text, error.into())
}
