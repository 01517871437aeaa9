//! Starting, and opening or creating a project.

use std::path::{Path, PathBuf};

use serde::Serialize;
use toolbooth_core::project::{Language, Project};
use toolbooth_core::{Locale, Message, Result, names};
use ts_rs::TS;

use super::{Overview, RecentProject, Settings, Studio};
use crate::{OpenProject, example, files, secrets};

#[derive(Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Startup {
    pub settings: Settings,
    pub recent: Vec<RecentProject>,
    /// Why secrets stay in memory, if they do.
    pub no_keyring: Option<Message>,
    pub project: Option<Overview>,
    /// Why the project or the database did not open.
    pub failure: Option<Message>,
    /// Where to offer to put new projects.
    pub folder: String,
}

impl Studio {
    /// Opens the project named on the command line, or else the one that was open last.
    pub fn startup(&self) -> Result<Startup> {
        let database = &self.engine.database;
        let last = database.last_project()?.map(PathBuf::from).filter(|path| path.exists());
        let opened = self.asked_for.lock().take().or(last).map(|path| self.open_path(&path)).transpose();
        Ok(Startup {
            settings: database.settings()?,
            recent: database.recent_projects()?,
            no_keyring: secrets::no_keyring(),
            failure: opened.as_ref().err().or(self.engine.database_failure.as_ref()).cloned(),
            project: opened.ok().flatten(),
            folder: dirs::document_dir().or_else(dirs::home_dir).unwrap_or_default().display().to_string(),
        })
    }

    pub fn open_project(&self, path: &str) -> Result<Overview> {
        self.open_path(&files::typed_path(path)?)
    }

    pub fn create_project(&self, name: &str, language: Language, folder: &str) -> Result<Overview> {
        let name = required(name)?;
        let stem = Some(names::snake_case(&name).replace('_', "-")).filter(|stem| !stem.is_empty());
        let path = files::typed_path(folder)?.join(format!("{}.toolbooth.json", stem.as_deref().unwrap_or("project")));
        files::create(&path, &Project::new(uuid::Uuid::new_v4().to_string(), name, language).to_text())?;
        self.open_path(&path)
    }

    /// The user's own copy, made at the first opening.
    pub fn open_example(&self, locale: Locale) -> Result<Overview> {
        let name = match locale {
            Locale::En => "repair-shop.en.toolbooth.json",
            Locale::Fr => "repair-shop.fr.toolbooth.json",
        };
        let path = self.engine.home.join("examples").join(name);
        if !path.exists() {
            files::create(&path, example::project(locale))?;
        }
        self.open_path(&path)
    }

    pub fn close_project(&self) -> Result<()> {
        *self.open.lock() = None;
        self.engine.database.forget_last_project()
    }

    pub fn recent_projects(&self) -> Result<Vec<RecentProject>> {
        self.engine.database.recent_projects()
    }

    pub fn forget_project(&self, path: &str) -> Result<Vec<RecentProject>> {
        self.engine.database.forget_project(path)?;
        self.recent_projects()
    }

    pub fn save_project_details(&self, name: &str, language: Language) -> Result<Overview> {
        self.edit(|project| {
            (project.name, project.language) = (required(name)?, language);
            Ok(())
        })?;
        self.remember()
    }

    pub fn set_offline(&self, offline: bool) -> Result<Overview> {
        self.update(|open| Ok((open.clone().with_offline(offline), ())))?;
        self.remember()
    }

    fn open_path(&self, path: &Path) -> Result<Overview> {
        let open = OpenProject::read(path)?;
        let (last, offline) = self.engine.database.last_use(open.path())?;
        let environment = last.filter(|name| open.project().environment(Some(name)).is_ok());
        *self.open.lock() = Some(open.in_environment(environment.as_deref())?.with_offline(offline).into());
        self.remember()
    }

    pub(super) fn remember(&self) -> Result<Overview> {
        self.engine.database.remember(&*self.open()?)?;
        self.describe()
    }
}

fn required(name: &str) -> Result<String> {
    Some(name.trim().to_owned()).filter(|name| !name.is_empty()).ok_or(Message::MissingName)
}
