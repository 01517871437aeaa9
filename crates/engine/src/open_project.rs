//! A project file, and the environment that it is used in.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use toolbooth_core::project::{Environment, Project};
use toolbooth_core::{Message, Result};

use crate::files;
use crate::history::{FileState, fingerprint};

#[derive(Debug, Clone)]
pub struct OpenProject {
    path: PathBuf,
    /// The path with its links resolved.
    file_key: String,
    project: Arc<Project>,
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
            project: project.into(),
            fingerprint: fingerprint(&bytes),
            environment: None,
            offline: false,
        }
    }

    pub fn in_environment(self, name: Option<&str>) -> Result<Self> {
        self.project.environment(name)?;
        Ok(Self { environment: name.map(str::to_owned), ..self })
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
        &self.project
    }

    /// The chosen one, or the default when the file no longer has it.
    pub fn environment(&self) -> Option<&Environment> {
        self.project.environment(self.environment.as_deref()).unwrap_or(self.project.environments.first())
    }

    pub fn environment_name(&self) -> Option<&str> {
        self.environment().map(|environment| environment.name.as_str())
    }

    /// What its secrets and its call log are filed under.
    pub(crate) fn key(&self) -> String {
        if self.project.id.is_empty() { self.file_key.clone() } else { self.project.id.clone() }
    }

    /// What its versions and drafts are filed under: two checkouts of one project have different pasts.
    pub(crate) fn file_key(&self) -> &str {
        &self.file_key
    }

    pub(crate) fn fingerprint(&self) -> &str {
        &self.fingerprint
    }

    pub(crate) fn reread(&self) -> Result<Self> {
        let bytes = files::read(&self.path)?;
        if fingerprint(&bytes) == self.fingerprint {
            Ok(self.clone())
        } else {
            Ok(self.showing(FileState::parse(bytes)?))
        }
    }

    pub(crate) fn showing(&self, FileState { bytes, project }: FileState) -> Self {
        Self { project: project.into(), fingerprint: fingerprint(&bytes), ..self.clone() }
    }
}
