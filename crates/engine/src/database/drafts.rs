//! Edits that are not saved yet. Their editor and their content are JSON that `studio/drafts.rs` reads.

use rusqlite::OptionalExtension;
use toolbooth_core::Result;

use super::{Database, now};
use crate::OpenProject;

pub struct DraftRow {
    /// Milliseconds since 1970.
    pub at: i64,
    pub revision: String,
    pub edits: String,
}

impl Database {
    pub fn keep_draft(&self, open: &OpenProject, editor: &str, revision: &str, edits: &str) -> Result<()> {
        let sql = "REPLACE INTO drafts (file, editor, kept_at, revision, edits) VALUES (?, ?, ?, ?, ?)";
        self.with(|db| db.execute(sql, (open.file_key(), editor, now(), revision, edits)).map(drop))
    }

    pub fn drop_draft(&self, open: &OpenProject, editor: &str) -> Result<()> {
        let sql = "DELETE FROM drafts WHERE file = ? AND editor = ?";
        self.with(|db| db.execute(sql, (open.file_key(), editor)).map(drop))
    }

    /// The revision and the edits of one editor.
    pub fn draft(&self, open: &OpenProject, editor: &str) -> Result<Option<(String, String)>> {
        let sql = "SELECT revision, edits FROM drafts WHERE file = ? AND editor = ?";
        self.with(|db| db.query_one(sql, (open.file_key(), editor), |row| row.try_into()).optional())
    }

    /// Newest first.
    pub fn drafts(&self, open: &OpenProject) -> Result<Vec<DraftRow>> {
        let sql = "SELECT kept_at, revision, edits FROM drafts WHERE file = ? ORDER BY kept_at DESC";
        let draft =
            |row: &rusqlite::Row<'_>| Ok(DraftRow { at: row.get(0)?, revision: row.get(1)?, edits: row.get(2)? });
        self.with(|db| db.prepare(sql)?.query_map([open.file_key()], draft)?.collect())
    }
}
