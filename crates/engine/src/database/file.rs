//! Opening the database's file, migrating it, and replacing it when it is damaged.

use std::collections::BTreeSet;
use std::fs;
use std::io::ErrorKind;
use std::path::Path;

use rusqlite::{Connection, ErrorCode};
use rusqlite_migration::{Error as MigrationError, M, MigrationDefinitionError, Migrations};
use toolbooth_core::Message;

use super::failure;
use crate::files;

/// A released migration never changes: add the next one.
const STEPS: &[M<'_>] = &[
    M::up(include_str!("../../migrations/1.sql")),
    M::up(include_str!("../../migrations/2.sql")),
    M::up(include_str!("../../migrations/3.sql")),
    M::up(include_str!("../../migrations/4.sql")),
];
const MIGRATIONS: Migrations<'_> = Migrations::from_slice(STEPS);

/// With WAL, the window and the command line can write at once, and a logged call costs no wait for the disk.
const SET_UP: &str = "PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL; PRAGMA secure_delete = ON";

/// All but the call log, which is most of the file and the likeliest place of the damage.
const WORTH_SAVING: [&str; 6] = ["settings", "recent_projects", "approvals", "exports", "drafts", "versions"];

pub enum Fault {
    Damaged(Message),
    Other(Message),
}

impl From<rusqlite::Error> for Fault {
    fn from(error: rusqlite::Error) -> Self {
        match error.sqlite_error_code() {
            Some(ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase) => Self::Damaged(failure(error)),
            _ => Self::Other(failure(error)),
        }
    }
}

impl From<MigrationError> for Fault {
    fn from(error: MigrationError) -> Self {
        match error {
            MigrationError::RusqliteError { err, .. } => err.into(),
            MigrationError::MigrationDefinition(MigrationDefinitionError::DatabaseTooFarAhead) => {
                Self::Other(Message::NewerDatabase)
            }
            other => Self::Other(failure(other)),
        }
    }
}

impl From<Fault> for Message {
    fn from(fault: Fault) -> Self {
        let (Fault::Damaged(message) | Fault::Other(message)) = fault;
        message
    }
}

pub fn open(path: &Path) -> Result<Connection, Fault> {
    files::create_private_file(path);
    let mut connection = Connection::open(path)?;
    connection.execute_batch(SET_UP)?;
    // Two first starts at once both migrate. The one that loses finds the work done when it tries again.
    MIGRATIONS.to_latest(&mut connection).or_else(|_| MIGRATIONS.to_latest(&mut connection))?;
    Ok(connection)
}

pub fn in_memory() -> Connection {
    let mut connection = Connection::open_in_memory().expect("memory is there to be used");
    MIGRATIONS.to_latest(&mut connection).expect("the migrations are tested");
    connection
}

/// Renames a damaged file, and starts a new one with the tables that can still be read. Says where the old one is.
pub fn replace(path: &Path) -> Result<(Connection, Message), Fault> {
    let aside = files::dated(path, "damaged");
    for suffix in ["-shm", "-wal", ""] {
        let [from, to] = [path, &aside].map(|path| [path.as_os_str(), suffix.as_ref()].join("".as_ref()));
        match fs::rename(from, to) {
            Err(error) if error.kind() != ErrorKind::NotFound => return Err(Fault::Other(failure(error))),
            _ => {}
        }
    }
    let connection = open(path)?;
    if connection.execute("ATTACH ? AS damaged", [aside.to_string_lossy()]).is_ok() {
        for table in WORTH_SAVING {
            let _ = salvage(&connection, table);
        }
        connection.execute("DETACH damaged", [])?;
    }
    Ok((connection, Message::DatabaseSetAside { path: aside.display().to_string() }))
}

/// Row by row and from both ends, since a query stops at the first bad page.
fn salvage(connection: &Connection, table: &str) -> rusqlite::Result<()> {
    let mut ids = BTreeSet::<i64>::new();
    for order in ["ASC", "DESC"] {
        let mut query = connection.prepare(&format!("SELECT rowid FROM damaged.{table} ORDER BY rowid {order}"))?;
        ids.extend(query.query_map([], |row| row.get::<_, i64>(0))?.map_while(Result::ok));
    }
    let mut copy =
        connection.prepare(&format!("INSERT INTO main.{table} SELECT * FROM damaged.{table} WHERE rowid = ?"))?;
    for id in ids {
        let _ = copy.execute([id]);
    }
    Ok(())
}
