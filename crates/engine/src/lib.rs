//! The desk: project files and their history, SQLite, stored secrets and voices. It knows nothing of Tauri or of a
//! terminal, and leaves the sending of a request to the runtime.
//!
//! [`Engine`] makes calls, for every shell alike. [`studio::Studio`] adds the state of one window.

mod call;
mod chat;
mod credentials;
mod database;
mod drift;
mod example;
mod export;
pub mod files;
mod history;
pub mod import;
mod open_project;
mod ownership;
mod personal;
pub mod records;
mod rehearsal;
mod scenario;
mod script;
mod secrets;
pub mod serving;
pub mod studio;
mod transfer;
mod voice;

use std::path::{Path, PathBuf};
use std::sync::OnceLock;

use toolbooth_core::secret::Secret;
use toolbooth_core::{Message, Result, limits};
use toolbooth_runtime::{NetworkSettings, Runtime};

pub use call::{Via, new_phone_call};
pub use credentials::{CredentialRow, SecretSlot};
pub use drift::{Probe, Supplies, Updated, drift_tools};
pub use example::{Example, write_example};
pub use export::{ExportPreview, ExportRequest, WrittenExport};
pub use open_project::OpenProject;
pub use personal::reportable_checks;
pub use scenario::RunMode;
pub use script::WrittenScript;
pub use secrets::{SecretHome, SecretSource, VaultState};

use database::Database;
use secrets::Secrets;

pub struct Engine {
    /// An account with no home folder has none, and stores nothing.
    home: Option<PathBuf>,
    database: Database,
    secrets: Secrets,
    runtime: Runtime,
    /// What the variables set. It comes before the stored settings.
    network: NetworkSettings,
    /// Of the stand-ins for personal values.
    salt: OnceLock<String>,
}

impl Engine {
    /// Uses the data folder that `TOOLBOOTH_HOME` names, or the system's, and what the other variables set.
    pub fn for_user() -> Self {
        let chosen = std::env::var_os("TOOLBOOTH_HOME").filter(|home| !home.is_empty()).map(PathBuf::from);
        let home = chosen.or_else(|| Some(dirs::data_local_dir()?.join("toolbooth")));
        Self::new(home.as_deref(), secrets::variable("TOOLBOOTH_PASSPHRASE"), NetworkSettings::from_variables())
    }

    /// Calls work whatever the state of the database.
    pub fn at(home: &Path) -> Self {
        Self::new(Some(home), None, NetworkSettings::default())
    }

    fn new(home: Option<&Path>, passphrase: Option<Secret>, network: NetworkSettings) -> Self {
        let folder =
            home.ok_or(Message::NoDataFolder).and_then(|home| files::create_private_folder(home).map(|()| home));
        let database = folder.map_or_else(Database::in_memory, |home| Database::open(&home.join("toolbooth.sqlite")));
        Self {
            home: home.map(Path::to_owned),
            secrets: Secrets::new(home, passphrase),
            runtime: Runtime::new(
                network.clone().over(database.network_settings()),
                files::read_typed,
                limits::ANSWER_BYTES,
            ),
            network,
            salt: OnceLock::new(),
            database,
        }
    }

    /// The data folder.
    pub fn home(&self) -> Result<&Path> {
        self.home.as_deref().ok_or(Message::NoDataFolder)
    }

    /// What went wrong with the database, unless a trace or a preview has said so.
    pub fn untold_trouble(&self) -> Option<Message> {
        self.database.news()
    }

    /// Never touches the keyring. Secrets stay in memory until a vault is unlocked.
    pub fn without_keyring(self) -> Self {
        Self { secrets: self.secrets.without_keyring(), ..self }
    }
}
