//! All of Toolbooth's I/O: HTTP, OAuth, project files, SQLite and secrets. It knows nothing of Tauri or of a terminal.
//!
//! [`Engine`] makes calls, for every shell alike. [`studio::Studio`] adds the state of one window.

mod call;
mod chat;
mod database;
mod example;
mod export;
pub mod files;
mod http;
pub mod import;
mod open_project;
mod rehearsal;
mod scenario;
mod secrets;
pub mod studio;
mod tokens;
mod voice;

use std::path::{Path, PathBuf};

use toolbooth_core::Message;

pub use call::Via;
pub use export::{ExportPreview, ExportRequest};
pub use open_project::OpenProject;
pub use scenario::Run;

use database::Database;

pub struct Engine {
    home: PathBuf,
    database: Database,
    /// Why the database is only in memory, if it is.
    database_failure: Option<Message>,
    secrets: secrets::Secrets,
    http: http::Http,
    tokens: tokens::Tokens,
}

impl Engine {
    /// Uses the data folder that `TOOLBOOTH_HOME` names, or the system's.
    pub fn for_user() -> Self {
        let chosen = std::env::var_os("TOOLBOOTH_HOME").filter(|home| !home.is_empty()).map(PathBuf::from);
        Self::at(&chosen.unwrap_or_else(|| dirs::data_local_dir().unwrap_or_default().join("toolbooth")))
    }

    /// A database that cannot be opened is left as it is, and calls still work.
    pub fn at(home: &Path) -> Self {
        let opened = files::create_private_folder(home).and_then(|()| Database::open(&home.join("toolbooth.sqlite")));
        let (database, database_failure) = match opened {
            Ok(database) => (database, None),
            Err(failure) => (Database::in_memory(), Some(failure)),
        };
        Self {
            home: home.to_owned(),
            database,
            database_failure,
            secrets: secrets::Secrets::default(),
            http: http::Http::default(),
            tokens: tokens::Tokens::default(),
        }
    }

    /// Keeps secrets in memory, and never touches the keyring.
    pub fn without_keyring(self) -> Self {
        Self { secrets: secrets::Secrets::in_memory(), ..self }
    }
}
