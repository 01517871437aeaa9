//! What one window can ask for, one file per feature. Its functions may block, so a shell calls them off its UI thread.

mod agents;
mod call_log;
mod checks;
mod connection;
mod credentials;
mod drafts;
mod drift;
mod earlier_calls;
mod environments;
mod export;
mod following;
mod history;
mod import;
mod kept_entry;
mod kept_rehearsal;
mod listening;
mod local_gateway;
mod merging;
mod overview;
mod places;
mod projects;
mod recent_calls;
mod records;
mod rehearsal;
mod results;
mod saving;
mod scenarios;
mod script;
mod session;
mod settings;
mod test_pane;
mod tools;
mod way;

use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::AtomicUsize;

use parking_lot::Mutex;
use toolbooth_core::project::{Project, Renamed, Renames};
use toolbooth_core::{Message, Result};

pub use call_log::CallDetail;
pub use checks::CheckChange;
pub use connection::ConnectionTest;
pub use drafts::{Editor, Edits, KeptDraft, OpenedEditor, Seen};
pub use drift::DriftView;
pub use export::ExportTargetRow;
pub use history::Undoable;
pub use import::{Imported, Pasted};
pub use local_gateway::{GatewayCall, GatewayReply, GatewayView};
pub use merging::Questions;
pub use overview::Overview;
pub use places::{Hosting, PlaceView};
pub use projects::{DiskStatus, PlaceChoices, ProjectDetails, Startup};
pub use recent_calls::ServedStep;
pub use records::RecordChoice;
pub use rehearsal::{CallForm, Move, RehearsalView};
pub use results::ScenarioResult;
pub use saving::TakenSecret;
pub use script::{ScriptTally, ScriptView};

pub use crate::database::{CallRow, CallSearch, LogSettings, LogUse, RecentProject, Settings, Theme, VersionRow};
pub use crate::history::ItemChange;
use crate::history::Written;
pub use crate::{CredentialRow, SecretHome, SecretSource};
use crate::{Engine, OpenProject};

pub struct Studio {
    engine: Engine,
    /// The project named on the command line.
    asked_for: Mutex<Option<PathBuf>>,
    open: Mutex<Option<Arc<OpenProject>>>,
    watch: Mutex<projects::Watch>,
    steps: Mutex<history::Steps>,
    tests: test_pane::Tests,
    /// Held while a step of the rehearsal is under way.
    session: tokio::sync::Mutex<Option<session::Session>>,
    results: Mutex<results::Results>,
    earlier_calls: Mutex<earlier_calls::EarlierCalls>,
    import: Mutex<import::Pending>,
    last_save: Mutex<Option<saving::LastSave>>,
    /// What was renamed since the rehearsal last looked.
    renamed: Mutex<Vec<Renamed>>,
    gateway: Mutex<Option<Arc<local_gateway::LocalGateway>>>,
    recent_calls: Arc<recent_calls::RecentCalls>,
    drift: Mutex<Option<drift::LastCheck>>,
    /// How much of a folder of records is replayed, in percent.
    replayed: AtomicUsize,
}

impl Studio {
    pub fn new(engine: Engine, project: Option<PathBuf>) -> Self {
        Self {
            engine,
            asked_for: Mutex::new(project),
            open: Mutex::default(),
            watch: Mutex::default(),
            steps: Mutex::default(),
            tests: test_pane::Tests::default(),
            session: tokio::sync::Mutex::default(),
            results: Mutex::default(),
            earlier_calls: Mutex::default(),
            import: Mutex::default(),
            last_save: Mutex::default(),
            renamed: Mutex::default(),
            gateway: Mutex::default(),
            recent_calls: Arc::default(),
            drift: Mutex::default(),
            replayed: AtomicUsize::default(),
        }
    }

    fn open(&self) -> Result<Arc<OpenProject>> {
        self.open.lock().clone().ok_or(Message::NoProject)
    }

    /// Replaces the open project with a later state of it. One change runs at a time.
    fn update<T>(&self, change: impl FnOnce(&OpenProject) -> Result<(OpenProject, T)>) -> Result<T> {
        let mut slot = self.open.lock();
        let (changed, outcome) = change(slot.as_ref().ok_or(Message::NoProject)?)?;
        *slot = Some(changed.into());
        Ok(outcome)
    }

    fn reread(&self) -> Result<OpenProject> {
        self.update(|open| {
            let now = open.reread()?;
            if now.fingerprint() != open.fingerprint() {
                // Secrets are too dear to move on a guess.
                let renamed =
                    Renamed { environments: Renames::new(), ..Renamed::between(open.project(), now.project()) };
                self.follow(open, &now, &renamed);
            }
            Ok((now.clone(), now))
        })
    }

    /// Writes the file, as a step that can be undone.
    fn write<T>(&self, write: impl FnOnce(&OpenProject) -> Result<(Written, T)>) -> Result<T> {
        self.update(|open| {
            let ((written, replaced), outcome) = write(open)?;
            if let Some(replaced) = replaced {
                self.steps.lock().push(replaced);
                *self.watch.lock() = written.stamp();
            }
            Ok((written, outcome))
        })
    }

    fn edit<T>(&self, change: impl FnOnce(&mut Project) -> Result<T>) -> Result<T> {
        self.write(|open| self.engine.edit(open, change))
    }

    /// An edit that may rename or delete tools.
    fn edit_tools(&self, change: impl FnOnce(&mut Project) -> Result<Renamed>) -> Result<Overview> {
        let before = self.reread()?;
        let renamed = self.edit(change)?;
        self.follow_edit(&before, renamed, Vec::new())?;
        self.describe()
    }
}
