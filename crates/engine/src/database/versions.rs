//! Earlier states of project files.

use rusqlite::OptionalExtension;
use serde::Serialize;
use toolbooth_core::{Message, Result, json, limits};
use ts_rs::TS;

use super::{Database, now};
use crate::OpenProject;
use crate::history::{Packed, Summary};

/// For each file. Past either limit, the oldest versions go.
const MOST_VERSIONS: usize = 200;
const MOST_BYTES: usize = 64 * limits::MIB;

#[derive(Debug, Serialize, TS)]
pub struct VersionRow {
    pub id: i64,
    /// Milliseconds since 1970.
    pub at: i64,
    pub summary: Summary,
    /// Whether the file is like this now.
    pub current: bool,
}

impl Database {
    /// The latest version's id and fingerprint.
    pub fn latest_version(&self, open: &OpenProject) -> Result<Option<(i64, String)>> {
        let sql = "SELECT id, fingerprint FROM versions WHERE file = ? ORDER BY id DESC LIMIT 1";
        self.with(|db| db.query_one(sql, [open.file_key()], |row| row.try_into()).optional())
    }

    pub fn keep_version(&self, open: &OpenProject, content: &Packed, summary: &Summary) -> Result<()> {
        let insert = "INSERT INTO versions (file, made_at, fingerprint, summary, content) VALUES (?, ?, ?, ?, ?)";
        let trim = format!(
            "DELETE FROM versions WHERE id IN (SELECT id FROM (
                SELECT id, row_number() OVER newer AS rank, sum(length(content)) OVER newer AS bytes
                FROM versions WHERE file = ? WINDOW newer AS (ORDER BY id DESC)
            ) WHERE rank > {MOST_VERSIONS} OR bytes > {MOST_BYTES})"
        );
        let file = open.file_key();
        self.with(|db| {
            let change = db.transaction()?;
            change.execute(insert, (file, now(), &content.fingerprint, json::compact(summary), &content.bytes))?;
            change.execute(&trim, [file])?;
            change.commit()
        })
    }

    /// Newest first.
    pub fn versions(&self, open: &OpenProject, on_disk: Option<&str>) -> Result<Vec<VersionRow>> {
        let sql = "SELECT id, made_at, summary, fingerprint FROM versions WHERE file = ? ORDER BY id DESC";
        let rows: Vec<(i64, i64, String, String)> =
            self.with(|db| db.prepare(sql)?.query_map([open.file_key()], |row| row.try_into())?.collect())?;
        let current = rows.iter().find(|(.., fingerprint)| Some(fingerprint.as_str()) == on_disk).map(|(id, ..)| *id);
        let row = |(id, at, summary, _): (_, _, String, _)| {
            Ok(VersionRow { id, at, summary: json::parse(&summary)?, current: current == Some(id) })
        };
        rows.into_iter().map(row).collect()
    }

    pub fn version(&self, open: &OpenProject, id: i64) -> Result<Packed> {
        let sql = "SELECT fingerprint, content FROM versions WHERE file = ? AND id = ?";
        let packed = |row: &rusqlite::Row<'_>| Ok(Packed { fingerprint: row.get(0)?, bytes: row.get(1)? });
        self.with(|db| db.query_one(sql, (open.file_key(), id), packed).optional())?.ok_or(Message::UnknownVersion)
    }

    pub fn clear_versions(&self, open: &OpenProject) -> Result<()> {
        self.with(|db| db.execute("DELETE FROM versions WHERE file = ?", [open.file_key()]))?;
        self.scrub()
    }
}
