//! Starting, and opening or creating a project.

use std::path::{Path, PathBuf};
use std::time::SystemTime;

use serde::{Deserialize, Serialize};
use toolbooth_core::project::{CallSettings, CallerWords, Language, RunsOn};
use toolbooth_core::{Locale, Message, Result, names};
use ts_rs::TS;

use super::{Overview, RecentProject, Settings, Studio};
use crate::open_project::new_project;
use crate::{Example, OpenProject, files};

#[derive(Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Startup {
    pub settings: Settings,
    pub project: Option<Overview>,
    /// Why the project did not open, or else what is wrong with the database when no project is open.
    pub failure: Option<Message>,
    /// Where to offer to put new projects.
    pub folder: String,
}

#[derive(Debug, Clone, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct ProjectDetails {
    pub name: String,
    pub language: Language,
    pub runs_on: RunsOn,
    /// Empty for UTC.
    pub time_zone: String,
    pub region: String,
    pub caller_words: CallerWords,
}

#[derive(Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct PlaceChoices {
    pub time_zones: Vec<String>,
    /// Countries, by their two letters.
    pub regions: Vec<String>,
}

/// What has happened behind the window's back.
#[derive(Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct DiskStatus {
    /// Whether the project file has been written or removed since the window last asked.
    pub file_changed: bool,
    pub database: Option<Message>,
}

/// The file's date and size when the window last asked, or as this window wrote it.
pub(super) type Watch = Option<(SystemTime, u64)>;

impl Studio {
    /// Opens the project named on the command line, or else the one that was open last.
    pub fn startup(&self) -> Result<Startup> {
        let database = &self.engine.database;
        let last = database.last_project()?.map(PathBuf::from).filter(|path| path.exists());
        let opened = self.asked_for.lock().take().or(last).map(|path| self.open_path(&path)).transpose();
        Ok(Startup {
            settings: database.settings(),
            failure: match &opened {
                Err(failure) => Some(failure.clone()),
                Ok(None) => database.trouble(),
                // The first status of the disk will tell.
                Ok(Some(_)) => None,
            },
            project: opened.ok().flatten(),
            folder: dirs::document_dir().or_else(dirs::home_dir).unwrap_or_default().display().to_string(),
        })
    }

    /// Cheap enough to ask every second.
    pub fn disk_status(&self) -> Result<DiskStatus> {
        let open = self.open()?;
        let now = open.stamp();
        let is_touched = std::mem::replace(&mut *self.watch.lock(), now) != now;
        Ok(DiskStatus { file_changed: is_touched, database: self.engine.database.trouble() })
    }

    pub fn open_project(&self, path: &str) -> Result<Overview> {
        self.open_path(&files::typed_path(path)?)
    }

    pub fn create_project(&self, name: &str, language: Language, folder: &str) -> Result<Overview> {
        let name = required(name)?;
        let stem = Some(names::snake_case(&name).replace('_', "-")).filter(|stem| !stem.is_empty());
        let path = files::typed_path(folder)?.join(format!("{}.toolbooth.json", stem.as_deref().unwrap_or("project")));
        OpenProject::create(&path, &new_project(name, language))?;
        self.open_path(&path)
    }

    /// The user's own copy, made at the first opening.
    pub fn open_example(&self, example: Example, locale: Locale) -> Result<Overview> {
        let (name, text) = example.file(locale);
        let path = self.engine.home()?.join("examples").join(name);
        if !path.exists() {
            files::create(&path, text)?;
        }
        self.open_path(&path)
    }

    pub fn close_project(&self) -> Result<()> {
        self.leave_project();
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

    pub fn save_project_details(&self, details: &ProjectDetails) -> Result<Overview> {
        let ProjectDetails { name, language, runs_on, time_zone, region, caller_words } = details;
        self.edit(|project| {
            (project.name, project.language, project.runs_on) = (required(name)?, *language, *runs_on);
            (project.time_zone, project.region) = (time_zone.trim().into(), region.trim().into());
            let words =
                |typed: &[String]| typed.iter().map(|it| it.trim().to_owned()).filter(|it| !it.is_empty()).collect();
            project.caller_words = CallerWords { yes: words(&caller_words.yes), no: words(&caller_words.no) };
            project.settings().faults().next().map_or(Ok(()), |(_, fault)| Err(fault))
        })?;
        self.remember()
    }

    pub fn place_choices() -> PlaceChoices {
        PlaceChoices { time_zones: CallSettings::time_zones(), regions: CallSettings::regions() }
    }

    pub fn set_offline(&self, offline: bool) -> Result<Overview> {
        self.update(|open| Ok((open.clone().with_offline(offline), ())))?;
        self.remember()
    }

    fn open_path(&self, path: &Path) -> Result<Overview> {
        let open = OpenProject::read(path)?;
        *self.watch.lock() = open.stamp();
        let (last, offline) = self.engine.database.last_use(open.path())?;
        let environment = last.filter(|name| open.project().environment(Some(name)).is_ok());
        *self.open.lock() = Some(open.in_environment(environment.as_deref())?.with_offline(offline).into());
        *self.steps.lock() = super::history::Steps::default();
        self.leave_project();
        self.renamed.lock().clear();
        self.remember()
    }

    fn leave_project(&self) {
        self.stop_gateway();
        self.recent_calls.clear();
        *self.drift.lock() = None;
    }

    pub(super) fn remember(&self) -> Result<Overview> {
        // A project must open on a full disk too.
        let _ = self.engine.database.remember(&*self.open()?);
        self.describe()
    }
}

fn required(name: &str) -> Result<String> {
    Some(name.trim().to_owned()).filter(|name| !name.is_empty()).ok_or(Message::MissingName)
}
