//! Imports: reading the source, saving the project, and storing the secrets that came with it.

use std::io;
use std::path::{Path, PathBuf};

use serde::Serialize;
use toolbooth_convert::import::{Applied, Choices, Destination, Import, NeededSecret, ReadCounter};
use toolbooth_core::project::{Language, Project};
use toolbooth_core::secret::Secret;
use toolbooth_core::{Message, Result, json, limits, names};
use ts_rs::TS;
use walkdir::{DirEntry, WalkDir};

use crate::secrets::{self, SecretSource, Slot};
use crate::{Engine, OpenProject, files};

/// What an import did, to tell the user.
#[derive(Debug, Serialize, TS)]
#[ts(rename = "ImportReport")]
pub struct Report {
    /// Tools, by reference.
    pub added: Vec<String>,
    pub updated: Vec<String>,
    /// Those that the document no longer has. They are flagged, and stay.
    pub gone: Vec<String>,
    /// The services, by id, that took a new base URL.
    pub moved: Vec<String>,
    /// One for each credential that the ticked tools use.
    pub secrets: Vec<SecretReport>,
}

#[derive(Debug, Serialize, TS)]
#[ts(rename = "ImportedSecret")]
pub struct SecretReport {
    pub credential: String,
    pub label: String,
    /// The environment variable that can supply it.
    pub variable: String,
    pub state: SecretState,
    /// The source has another secret than the one that was kept.
    pub differs: bool,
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
    /// It already had a secret, which an import never replaces unasked.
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

/// What became of one secret of a source.
pub(crate) struct Settled {
    pub report: SecretReport,
    /// The slot that was empty, and now has it.
    pub filled: Option<Slot>,
    /// The source's, when the slot has another.
    pub refused: Option<Secret>,
}

impl Report {
    pub(crate) fn new(Applied { added, updated, gone, moved, .. }: Applied, secrets: Vec<SecretReport>) -> Self {
        Self { added, updated, gone, moved, secrets }
    }
}

/// `-` is standard input. A folder stands for the JSON files in it and in its own folders, but for projects.
pub fn read(paths: &[PathBuf], progress: &ReadCounter) -> Result<Import> {
    if let [path] = paths
        && !path.is_dir()
    {
        let is_piped = path == Path::new("-");
        let bytes = if is_piped { files::read_from(Ok(io::stdin()), Path::new("stdin")) } else { files::read(path) }?;
        return Import::read(&json::decode(&bytes)?, progress);
    }
    let (mut texts, mut size) = (Vec::new(), 0);
    for root in paths {
        let is_shown = |entry: &DirEntry| entry.depth() == 0 || !entry.file_name().to_string_lossy().starts_with('.');
        for entry in WalkDir::new(root).max_depth(2).sort_by_file_name().into_iter().filter_entry(is_shown) {
            let entry = entry
                .map_err(|error| Message::CannotRead { path: root.display().to_string(), detail: error.to_string() })?;
            let (path, is_named) = (entry.path(), entry.depth() == 0);
            if path.is_dir() || !is_named && !path.extension().is_some_and(|it| it.eq_ignore_ascii_case("json")) {
                continue;
            }
            let (bytes, name) = (files::read(path)?, path.display().to_string());
            size += bytes.len();
            if size > limits::FILE_BYTES {
                return Err(files::too_large(root));
            } else if is_named || !Project::is_in(&bytes) {
                let text = json::decode(&bytes)
                    .map_err(|fault| Message::InFile { path: name.clone(), fault: fault.translated() })?;
                texts.push((name, text.into_owned()));
            }
        }
    }
    Import::read_files(&texts)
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
        choices: &Choices,
    ) -> Result<Report> {
        let apply = |project: &mut Project, open: Option<&OpenProject>| {
            let applied = import.apply(project, destination, choices)?;
            self.adopt(&applied, project, open, environment)?;
            project.environment(environment).map(|_| applied)
        };
        let (mut open, mut applied) = if path.exists() {
            let open = OpenProject::read(path)?.in_environment(environment)?;
            self.edit(&open, |project| apply(project, Some(&open))).map(|((open, _), applied)| (open, applied))?
        } else {
            let mut project = project_at(path)?;
            let applied = apply(&mut project, None)?;
            match OpenProject::create(path, &project) {
                // Another import has just created it.
                Err(Message::FileExists { .. }) if path.exists() => {
                    return self.import(path, environment, import, destination, choices);
                }
                created => (created?, applied),
            }
        };
        if import.has_secret() {
            // It fails on a locked vault, which the report then names for each secret.
            open = self.owning_secrets(&open).unwrap_or(open);
        }
        let open = open.in_environment(environment)?;
        self.database.keep_test_values(&open, import.test_values(choices));
        let settle = |need: NeededSecret| {
            let origins = Vec::from_iter(open.project().origins_of(&need.credential, open.environment()));
            self.settle_secret(&open, need, &origins, Lifetime::Command).report
        };
        let secrets = applied.needs.drain(..).map(settle).collect();
        Ok(Report::new(applied, secrets))
    }

    /// Only a secret that the source itself gave is approved for `origins`: a source cannot redirect a stored one.
    /// The project is saved by now, so a secret that cannot be stored is only one more to supply.
    pub(crate) fn settle_secret(
        &self,
        open: &OpenProject,
        NeededSecret { credential, secret }: NeededSecret,
        origins: &[String],
        lifetime: Lifetime,
    ) -> Settled {
        let slot = Slot::new(open, open.environment_name(), &credential);
        let (mut filled, mut refused) = (None, None);
        let store = || {
            let stored = self.secrets.get(&slot)?.map(|(stored, _)| stored);
            let supplied = stored.clone().or_else(|| secrets::from_variable(&credential));
            let Some(secret) = secret else {
                return Ok(if supplied.is_some() { SecretState::Kept } else { SecretState::Missing });
            };
            let no_home = self.secrets.require_lasting().err().filter(|_| lifetime == Lifetime::Command);
            if stored.as_ref().is_some_and(|stored| *stored != secret) || no_home.is_some() && supplied.is_some() {
                refused = Some(secret).filter(|secret| supplied.as_ref() != Some(secret));
                return Ok(SecretState::Kept);
            }
            no_home.map_or(Ok(()), Err)?;
            let source = self.fill_slot(&slot, &secret, origins)?;
            if source == SecretSource::Memory && lifetime == Lifetime::Command {
                self.empty_slot(&slot).and_then(|()| self.secrets.require_lasting())?;
            }
            filled = stored.is_none().then_some(slot);
            Ok(if source == SecretSource::Memory { SecretState::InMemory } else { SecretState::Stored })
        };
        let (state, failure) =
            store().map_or_else(|failure| (SecretState::Missing, Some(failure)), |state| (state, None));
        let label = open.project().credential(&credential).map_or(credential.as_str(), |it| it.title()).to_owned();
        let (variable, differs) = (names::secret_variable(&credential), refused.is_some());
        Settled { report: SecretReport { credential, label, variable, state, differs, failure }, filled, refused }
    }
}
