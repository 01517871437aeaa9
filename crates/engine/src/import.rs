//! Imports: reading the source, saving the project, and storing the secrets that came with it.

use std::collections::BTreeSet;
use std::io;
use std::path::Path;

use serde::Serialize;
use toolbooth_convert::import::{Applied, Destination, Import, NeededSecret, ReadCounter};
use toolbooth_core::project::{Language, Project};
use toolbooth_core::{Message, Result, json, names};
use ts_rs::TS;

use crate::secrets::{self, SecretSource, Slot};
use crate::{Engine, OpenProject, files};

/// What an import did, to tell the user.
#[derive(Debug, Serialize, TS)]
#[ts(rename = "ImportReport")]
pub struct Report {
    /// Tools, by reference.
    pub added: Vec<String>,
    pub updated: Vec<String>,
    /// One for each credential that the ticked tools use.
    pub secrets: Vec<SecretReport>,
}

#[derive(Debug, Serialize, TS)]
#[ts(rename = "ImportedSecret")]
pub struct SecretReport {
    pub credential: String,
    /// The environment variable that can supply it.
    pub variable: String,
    pub state: SecretState,
    /// Why the source's secret was not stored.
    pub failure: Option<Message>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "ImportedSecretState")]
pub enum SecretState {
    /// The source's secret is now in the keyring or the vault.
    Stored,
    /// There is no keyring: the source's secret lasts until the window closes.
    InMemory,
    /// It already had a secret, which an import never replaces.
    Kept,
    /// The user has to supply it.
    Missing,
}

/// Whether a secret that is only in memory is of any use.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Lifetime {
    Command,
    Window,
}

/// `-` is standard input.
pub fn read(path: &Path, progress: &ReadCounter) -> Result<Import> {
    let is_piped = path == Path::new("-");
    let bytes = if is_piped { files::read_from(Ok(io::stdin()), Path::new("stdin")) } else { files::read(path) }?;
    Import::read(&json::decode(&bytes)?, progress)
}

/// The project at `path`, or the empty one that an import would create there.
pub fn project_at(path: &Path) -> Result<Project> {
    match OpenProject::read(path) {
        Err(Message::FileNotFound { .. }) => {
            let file = path.file_name().unwrap_or_default().to_string_lossy();
            let name = file.trim_end_matches(".json").trim_end_matches(".toolbooth");
            Ok(crate::open_project::new_project(name.into(), Language::default()))
        }
        read => Ok(read?.project().clone()),
    }
}

impl Engine {
    /// For a command that ends at once. Creates the project if need be, and leaves alone one that would not change.
    pub fn import(
        &self,
        path: &Path,
        environment: Option<&str>,
        import: &Import,
        destination: &Destination,
        ticked: &BTreeSet<usize>,
    ) -> Result<Report> {
        let apply = |project: &mut Project| {
            let applied = import.apply(project, destination, ticked)?;
            project.environment(environment).map(|_| applied)
        };
        let (open, applied) = if path.exists() {
            self.edit(&OpenProject::read(path)?, apply).map(|((open, _), applied)| (open, applied))?
        } else {
            let mut project = project_at(path)?;
            let applied = apply(&mut project)?;
            match OpenProject::create(path, &project) {
                // Another import has just created it.
                Err(Message::FileExists { .. }) if path.exists() => {
                    return self.import(path, environment, import, destination, ticked);
                }
                created => (created?, applied),
            }
        };
        let open = open.in_environment(environment)?;
        Ok(self.report_import(&open, applied, Lifetime::Command))
    }

    /// The project is saved by now, so a secret that cannot be stored is only one more to supply.
    pub(crate) fn report_import(&self, open: &OpenProject, applied: Applied, lifetime: Lifetime) -> Report {
        let settle = |need: NeededSecret| {
            let origins = open.project().origins_of(&need.credential, open.environment());
            self.settle_secret(open, need, origins, lifetime)
        };
        Report {
            secrets: applied.needs.into_iter().map(settle).collect(),
            added: applied.added,
            updated: applied.updated,
        }
    }

    /// Only a secret that the source itself gave is approved for `origins`: a source cannot redirect a stored one.
    pub(crate) fn settle_secret(
        &self,
        open: &OpenProject,
        NeededSecret { credential, secret }: NeededSecret,
        origins: impl IntoIterator<Item = String>,
        lifetime: Lifetime,
    ) -> SecretReport {
        let slot = Slot::new(open, open.environment_name(), &credential);
        let store = || {
            let stored = self.secrets.get(&slot)?.map(|(stored, _)| stored);
            let is_supplied = stored.is_some() || secrets::from_variable(&credential).is_some();
            let Some(secret) = secret.filter(|secret| stored.as_ref().is_none_or(|stored| stored == secret)) else {
                return Ok(if is_supplied { SecretState::Kept } else { SecretState::Missing });
            };
            if lifetime == Lifetime::Command
                && let Err(no_home) = self.secrets.require_lasting()
            {
                return if is_supplied { Ok(SecretState::Kept) } else { Err(no_home) };
            }
            let source = self.fill_slot(&slot, &secret, &Vec::from_iter(origins))?;
            Ok(if source == SecretSource::Memory { SecretState::InMemory } else { SecretState::Stored })
        };
        let (state, failure) =
            store().map_or_else(|failure| (SecretState::Missing, Some(failure)), |state| (state, None));
        SecretReport { variable: names::secret_variable(&credential), credential, state, failure }
    }
}
