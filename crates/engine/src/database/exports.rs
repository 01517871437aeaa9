//! The latest export to each target.

use rusqlite::OptionalExtension;
use toolbooth_convert::export::{ExportBaseline, Target};
use toolbooth_core::{Result, json};

use super::{Database, now};
use crate::OpenProject;

const SAME_PLACE: &str = "project = ?1 AND environment IS ?2 AND target = ?3";

pub struct LastExport {
    /// Milliseconds since 1970.
    pub at: i64,
    pub baseline: ExportBaseline,
}

impl Database {
    pub fn last_export(&self, open: &OpenProject, target: Target) -> Result<Option<LastExport>> {
        let sql = format!("SELECT exported_at, forms FROM exports WHERE {SAME_PLACE} ORDER BY id DESC");
        let place = (open.key(), open.environment_name(), target.name());
        let found: Option<(i64, String)> =
            self.with(|db| db.query_row(&sql, place.clone(), |row| row.try_into()).optional())?;
        found.map(|(at, forms)| Ok(LastExport { at, baseline: json::parse(&forms)? })).transpose()
    }

    pub fn remember_export(&self, open: &OpenProject, target: Target, baseline: &ExportBaseline) -> Result<()> {
        let (project, environment, target) = (open.key(), open.environment_name(), target.name());
        self.with(|db| {
            let change = db.transaction()?;
            change.execute(&format!("DELETE FROM exports WHERE {SAME_PLACE}"), (&project, environment, target))?;
            change.execute(
                "INSERT INTO exports (project, environment, target, exported_at, forms) VALUES (?, ?, ?, ?, ?)",
                (&project, environment, target, now(), json::compact(baseline)),
            )?;
            change.commit()
        })
    }
}
