//! Settings and recent projects.

use std::path::Path;

use rusqlite::OptionalExtension;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use toolbooth_convert::chat::Endpoint;
use toolbooth_core::{Locale, Result, json};
use toolbooth_runtime::NetworkSettings;
use ts_rs::TS;

use super::{Database, now};
use crate::OpenProject;
use crate::voice::VoiceSettings;

const MOST_RECENT: u32 = 12;

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(default)]
pub struct Settings {
    /// None follows the system.
    pub locale: Option<Locale>,
    pub theme: Theme,
    pub voice: VoiceSettings,
    /// The model that can play the agent in a rehearsal.
    pub chat: Endpoint,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Theme {
    #[default]
    System,
    Light,
    Dark,
}

#[derive(Debug, Clone, Serialize, TS)]
pub struct RecentProject {
    pub path: String,
    pub name: String,
    pub missing: bool,
}

impl Database {
    pub fn settings(&self) -> Settings {
        self.stored("interface").unwrap_or_default()
    }

    pub fn save_settings(&self, settings: &Settings) -> Result<()> {
        self.store("interface", settings)
    }

    pub fn network_settings(&self) -> NetworkSettings {
        self.stored("network").unwrap_or_default()
    }

    pub fn save_network_settings(&self, settings: &NetworkSettings) -> Result<()> {
        self.store("network", settings)
    }

    /// The project that was open when the window last closed.
    pub fn last_project(&self) -> Result<Option<String>> {
        Ok(self.setting("last_project")?.filter(|path| !path.is_empty()))
    }

    pub fn forget_last_project(&self) -> Result<()> {
        self.set_setting("last_project", "")
    }

    pub fn remember(&self, open: &OpenProject) -> Result<()> {
        let path = open.path().to_string_lossy();
        let sql = "REPLACE INTO recent_projects (path, name, opened_at, environment, offline) VALUES (?, ?, ?, ?, ?)";
        self.with(|db| {
            db.execute(sql, (&path, &open.project().name, now(), open.environment_name(), open.is_offline()))
        })?;
        self.set_setting("last_project", &path)
    }

    /// The environment that a project was last used in, and whether it was on saved responses.
    pub fn last_use(&self, path: &Path) -> Result<(Option<String>, bool)> {
        let sql = "SELECT environment, offline FROM recent_projects WHERE path = ?";
        Ok(self
            .with(|db| db.query_one(sql, [path.to_string_lossy()], |row| row.try_into()).optional())?
            .unwrap_or_default())
    }

    pub fn recent_projects(&self) -> Result<Vec<RecentProject>> {
        self.with(|db| {
            let mut query =
                db.prepare("SELECT path, name FROM recent_projects ORDER BY opened_at DESC, rowid DESC LIMIT ?")?;
            let projects = query.query_map([MOST_RECENT], |row| {
                let path: String = row.get("path")?;
                Ok(RecentProject { missing: !Path::new(&path).exists(), name: row.get("name")?, path })
            });
            projects?.collect()
        })
    }

    pub fn forget_project(&self, path: &str) -> Result<()> {
        self.with(|db| db.execute("DELETE FROM recent_projects WHERE path = ?", [path]).map(drop))
    }

    /// Random, and made at its first use.
    pub fn salt(&self) -> String {
        self.stored("salt").unwrap_or_else(|| {
            let salt = uuid::Uuid::new_v4().to_string();
            // Unsaved, it still hides as well.
            let _ = self.store("salt", &salt);
            salt
        })
    }

    /// The file that last stored a secret under this project id.
    pub fn owner_of(&self, id: &str) -> Option<String> {
        self.stored(&format!("owner of {id}"))
    }

    pub fn set_owner(&self, open: &OpenProject) -> Result<()> {
        self.store(&format!("owner of {}", open.key()), &open.file_key())
    }

    pub(super) fn stored<T: DeserializeOwned>(&self, name: &str) -> Option<T> {
        json::parse(&self.setting(name).ok()??).ok()
    }

    pub(super) fn store(&self, name: &str, value: &impl Serialize) -> Result<()> {
        self.set_setting(name, &json::compact(value))
    }

    fn setting(&self, name: &str) -> Result<Option<String>> {
        let sql = "SELECT value FROM settings WHERE name = ?";
        self.with(|db| db.prepare_cached(sql)?.query_one([name], |row| row.get(0)).optional())
    }

    fn set_setting(&self, name: &str, value: &str) -> Result<()> {
        self.with(|db| db.execute("REPLACE INTO settings (name, value) VALUES (?, ?)", [name, value]).map(drop))
    }
}
