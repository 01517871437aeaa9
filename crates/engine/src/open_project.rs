//! A project file, and the environment that it is used in.

use std::path::{Path, PathBuf};
use std::sync::{Arc, OnceLock};
use std::time::SystemTime;

use jiff::tz::TimeZone;
use toolbooth_convert::export::platform_losses;
use toolbooth_core::audit::Audit;
use toolbooth_core::project::{Environment, Language, Project};
use toolbooth_core::tool::Toolbox;
use toolbooth_core::{Message, Problem, Result, check};
use toolbooth_editor::script::{Script, Section};

use crate::history::{FileState, fingerprint};
use crate::{files, new_phone_call};

#[derive(Debug, Clone)]
pub struct OpenProject {
    path: PathBuf,
    /// The path with its links resolved.
    file_key: String,
    toolbox: Arc<Toolbox>,
    /// Of the toolbox.
    audit: Arc<OnceLock<Audit>>,
    script: Arc<OnceLock<Vec<Section>>>,
    fingerprint: String,
    environment: Option<String>,
    offline: bool,
}

impl OpenProject {
    /// Opens in the default environment.
    pub fn read(path: &Path) -> Result<Self> {
        Ok(Self::new(path, FileState::read(path)?))
    }

    /// Refuses to replace a file.
    pub(crate) fn create(path: &Path, project: &Project) -> Result<Self> {
        let state = FileState::of(project, path)?;
        files::create_with(path, &state.bytes)?;
        Ok(Self::new(path, state))
    }

    fn new(path: &Path, FileState { bytes, project }: FileState) -> Self {
        let path = std::path::absolute(path).unwrap_or_else(|_| path.to_owned());
        Self {
            file_key: path.canonicalize().as_ref().unwrap_or(&path).display().to_string(),
            path,
            toolbox: Toolbox::new(project, None).into(),
            audit: Arc::default(),
            script: Arc::default(),
            fingerprint: fingerprint(&bytes),
            environment: None,
            offline: false,
        }
    }

    pub fn in_environment(self, name: Option<&str>) -> Result<Self> {
        let is_current = self.project().environment(name)? == self.environment();
        let chosen = Self { environment: name.map(str::to_owned), ..self };
        Ok(if is_current { chosen } else { chosen.compiling(chosen.toolbox.project().clone()) })
    }

    /// Offline, every call is answered by a saved response, and nothing leaves this computer.
    pub fn with_offline(self, offline: bool) -> Self {
        Self { offline, ..self }
    }

    pub fn is_offline(&self) -> bool {
        self.offline
    }

    pub(crate) fn require_online(&self) -> Result<()> {
        if self.offline { Err(Message::Offline) } else { Ok(()) }
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    pub fn project(&self) -> &Project {
        self.toolbox.project()
    }

    /// It stays the same one for as long as the project and its environment do.
    pub fn toolbox(&self) -> &Arc<Toolbox> {
        &self.toolbox
    }

    pub fn audit(&self) -> &Audit {
        self.audit.get_or_init(|| Audit::new(&self.toolbox))
    }

    pub(crate) fn script(&self) -> &[Section] {
        self.script.get_or_init(|| Script::new(&self.toolbox, new_phone_call()).sections())
    }

    /// The worst first.
    pub fn problems(&self) -> Vec<Problem> {
        let mut problems = check::project(&self.toolbox, self.audit());
        problems.extend(self.toolbox.tools().flat_map(platform_losses));
        problems.sort_by_key(Problem::rank);
        problems
    }

    /// The chosen one, or the default when the file no longer has it.
    pub fn environment(&self) -> Option<&Environment> {
        self.toolbox.environment()
    }

    pub fn environment_name(&self) -> Option<&str> {
        self.environment().map(|environment| environment.name.as_str())
    }

    /// What its secrets and its call log are filed under.
    pub(crate) fn key(&self) -> String {
        if self.project().id.is_empty() { self.file_key.clone() } else { self.project().id.clone() }
    }

    /// What its versions and drafts are filed under: two checkouts of one project have different pasts.
    pub(crate) fn file_key(&self) -> &str {
        &self.file_key
    }

    pub fn fingerprint(&self) -> &str {
        &self.fingerprint
    }

    /// The file's date and size, which are cheaper to watch than its bytes.
    pub fn stamp(&self) -> Option<(SystemTime, u64)> {
        self.path.metadata().ok().and_then(|file| Some((file.modified().ok()?, file.len())))
    }

    /// The same when the file has not changed.
    pub fn reread(&self) -> Result<Self> {
        let bytes = files::read(&self.path)?;
        if fingerprint(&bytes) == self.fingerprint {
            Ok(self.clone())
        } else {
            Ok(self.showing(FileState::parse(bytes)?))
        }
    }

    pub(crate) fn showing(&self, FileState { bytes, project }: FileState) -> Self {
        match fingerprint(&bytes) {
            same if same == self.fingerprint => self.clone(),
            fingerprint => Self { fingerprint, ..self.compiling(project.into()) },
        }
    }

    fn compiling(&self, project: Arc<Project>) -> Self {
        Self {
            toolbox: Toolbox::new(project, self.environment.as_deref()).into(),
            audit: Arc::default(),
            script: Arc::default(),
            ..self.clone()
        }
    }
}

/// It runs on the dashboard, in this computer's time zone.
pub fn new_project(name: String, language: Language) -> Project {
    let project = Project::new(uuid::Uuid::new_v4().to_string(), name, language);
    let time_zone = TimeZone::system().iana_name().filter(|name| !name.ends_with("UTC")).unwrap_or_default().into();
    let zoned = Project { time_zone, ..project.clone() };
    // A system can name a zone that the database of zones lacks.
    if zoned.settings().faults().next().is_none() { zoned } else { project }
}
