//! A project file, and the environment that it is used in.

use std::path::{Path, PathBuf};

use toolbooth_core::project::{Environment, Project};
use toolbooth_core::{Message, Result, limits};

use crate::files;

#[derive(Debug, Clone)]
pub struct OpenProject {
    path: PathBuf,
    project: Project,
    environment: Option<String>,
    offline: bool,
}

impl OpenProject {
    /// Opens in the default environment.
    pub fn read(path: &Path) -> Result<Self> {
        Ok(Self::new(path, Project::from_bytes(&files::read(path)?)?))
    }

    pub(crate) fn new(path: &Path, project: Project) -> Self {
        Self {
            path: std::path::absolute(path).unwrap_or_else(|_| path.to_owned()),
            project,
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
        if self.project.id.is_empty() {
            self.path.canonicalize().as_ref().unwrap_or(&self.path).display().to_string()
        } else {
            self.project.id.clone()
        }
    }

    pub(crate) fn reread(&self) -> Result<Self> {
        Ok(Self { environment: self.environment.clone(), offline: self.offline, ..Self::read(&self.path)? })
    }

    /// Changes the file as it is on disk now, so that edits made elsewhere stay and a broken file is never saved over.
    pub(crate) fn edit<T>(&self, change: impl FnOnce(&mut Project) -> Result<T>) -> Result<(Self, T)> {
        let mut edited = self.reread()?;
        let outcome = change(&mut edited.project)?;
        edited.save()?;
        Ok((edited, outcome))
    }

    pub(crate) fn save(&self) -> Result<()> {
        let text = self.project.to_text();
        if text.len() > limits::FILE_BYTES {
            return Err(files::too_large(&self.path));
        }
        // What is saved must open again: a schema can be too deep only once it is inside the file.
        Project::from_bytes(text.as_bytes())?;
        files::write(&self.path, &text)
    }
}
