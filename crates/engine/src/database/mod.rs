//! SQLite: what is this user's and not the project's.

mod approvals;
mod calls;
mod exports;
mod preferences;

use std::path::Path;

use parking_lot::Mutex;
use rusqlite::Connection;
use rusqlite_migration::{Error as MigrationError, M, MigrationDefinitionError, Migrations};
use toolbooth_core::{Message, Result};

pub use calls::{CallRow, LoggedCall};
pub use preferences::{RecentProject, Settings};

/// A released migration never changes: add the next one.
const STEPS: &[M<'_>] = &[M::up(include_str!("../../migrations/1.sql")), M::up(include_str!("../../migrations/2.sql"))];
const MIGRATIONS: Migrations<'_> = Migrations::from_slice(STEPS);

pub struct Database(Mutex<Connection>);

impl Database {
    pub fn open(path: &Path) -> Result<Self> {
        let connection = Connection::open(path).map_err(failure)?;
        // The window and the command line can then write at once, and a logged call costs no wait for the disk.
        connection.execute_batch("PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL").map_err(failure)?;
        Self::migrated(connection)
    }

    pub fn in_memory() -> Self {
        Connection::open_in_memory().map_err(failure).and_then(Self::migrated).expect("memory is there to be used")
    }

    fn migrated(mut connection: Connection) -> Result<Self> {
        // Two first starts at once both migrate. The one that loses finds the work done when it tries again.
        let migrated = MIGRATIONS.to_latest(&mut connection).or_else(|_| MIGRATIONS.to_latest(&mut connection));
        match migrated {
            Ok(()) => Ok(Self(Mutex::new(connection))),
            Err(MigrationError::MigrationDefinition(MigrationDefinitionError::DatabaseTooFarAhead)) => {
                Err(Message::NewerDatabase)
            }
            Err(error) => Err(failure(error)),
        }
    }

    fn with<T>(&self, work: impl FnOnce(&mut Connection) -> rusqlite::Result<T>) -> Result<T> {
        work(&mut self.0.lock()).map_err(failure)
    }
}

fn failure(error: impl std::fmt::Display) -> Message {
    Message::Database { detail: format!("{error}") }
}

fn now() -> i64 {
    jiff::Timestamp::now().as_millisecond()
}
