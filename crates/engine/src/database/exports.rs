//! The forms of the latest export to the dashboard, which earlier releases kept here.

use rusqlite::OptionalExtension;
use toolbooth_convert::export::entered_from_database;
use toolbooth_core::Result;
use toolbooth_core::project::EnteredForms;

use super::Database;
use crate::OpenProject;

impl Database {
    pub fn exported_forms(&self, open: &OpenProject) -> Result<Option<EnteredForms>> {
        let sql = "SELECT forms FROM exports WHERE project = ? AND environment IS ? AND target = 'dashboard' \
                   ORDER BY id DESC";
        let place = (open.key(), open.environment_name());
        let found: Option<String> = self.with(|db| db.query_row(sql, place.clone(), |row| row.get(0)).optional())?;
        found.map(|forms| entered_from_database(&forms, open.project())).transpose()
    }
}
