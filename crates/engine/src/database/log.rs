//! Writing to the call log, and holding it to its size.

use std::ops::RangeInclusive;
use std::sync::LazyLock;

use rusqlite::{Connection, params_from_iter};
use serde::{Deserialize, Serialize};
use toolbooth_core::{Message, Result, limits};
use ts_rs::TS;

use super::Database;
use super::entry::{COLUMNS, LogEntry};
use crate::OpenProject;

const LIMITS: RangeInclusive<u32> = 1..=10_000;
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

impl Default for LogSettings {
    fn default() -> Self {
        Self { limit_mebibytes: 256, keep_bodies: true }
    }
}

impl Database {
    /// Gives the id of the last one.
    pub fn log(&self, entries: &[LogEntry]) -> Result<i64> {
        let settings = self.log_settings();
        let rows: Vec<_> = entries.iter().map(|entry| entry.row(settings)).collect();
        self.with(|db| {
            let change = db.transaction()?;
            for row in &rows {
                change.prepare_cached(&INSERT)?.execute(params_from_iter(row.values()))?;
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
