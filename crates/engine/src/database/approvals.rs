//! The origins that the user allowed each stored secret to go to.

use toolbooth_core::Result;

use super::Database;

impl Database {
    pub fn approved_origins(&self, account: &str) -> Result<Vec<String>> {
        self.with(|db| {
            let mut query = db.prepare_cached("SELECT origin FROM approvals WHERE account = ? ORDER BY rowid")?;
            query.query_map([account], |row| row.get(0))?.collect()
        })
    }

    pub fn approve(&self, account: &str, origins: &[String]) -> Result<()> {
        self.with(|db| {
            let mut insert = db.prepare("INSERT OR IGNORE INTO approvals (account, origin) VALUES (?, ?)")?;
            origins.iter().try_for_each(|origin| insert.execute([account, origin]).map(drop))
        })
    }

    /// One origin, or all of them.
    pub fn revoke(&self, account: &str, origin: Option<&str>) -> Result<()> {
        let sql = "DELETE FROM approvals WHERE account = ?1 AND (?2 IS NULL OR origin = ?2)";
        self.with(|db| db.execute(sql, (account, origin)).map(drop))
    }
}
