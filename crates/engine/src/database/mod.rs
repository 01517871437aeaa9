//! SQLite: what is this user's and not the project's.

mod approvals;
mod calls;
mod drafts;
mod entry;
mod exports;
mod file;
mod log;
mod preferences;
mod test_values;
mod versions;
mod writer;

use std::path::{Path, PathBuf};
use std::sync::Arc;

use parking_lot::Mutex;
use rusqlite::Connection;
use toolbooth_core::{Message, Result};

pub use calls::{CallRow, CallSearch, LoggedCall};
pub use drafts::DraftRow;
pub use entry::LogEntry;
pub use log::{LogSettings, LogUse};
pub use preferences::{RecentProject, Settings, Theme};
pub use versions::VersionRow;
pub use writer::LogWriter;

use file::Fault;

/// Its clones share one connection.
#[derive(Clone)]
pub struct Database(Arc<Mutex<State>>);

struct State {
    connection: Connection,
    place: Place,
    /// That a damaged file was set aside, or that there is none, until someone has been told.
    news: Option<Message>,
}

enum Place {
    File(PathBuf),
    /// With the reason why there is no file.
    Memory(Message),
}

impl State {
    fn lose_file(&mut self, cause: Message) {
        (self.place, self.news) = (Place::Memory(cause.clone()), Some(cause));
    }
}

impl Database {
    /// Always gives one. A damaged file is set aside, and one that cannot be used is left as it is.
    pub fn open(path: &Path) -> Self {
        let opened = match file::open(path) {
            Err(Fault::Damaged(_)) => file::replace(path).map(|(connection, news)| (connection, Some(news))),
            opened => opened.map(|connection| (connection, None)),
        };
        match opened {
            Ok((connection, news)) => {
                Self(Arc::new(State { connection, place: Place::File(path.into()), news }.into()))
            }
            Err(fault) => Self::in_memory(fault.into()),
        }
    }

    pub fn in_memory(cause: Message) -> Self {
        let state = State { connection: file::in_memory(), place: Place::Memory(cause.clone()), news: Some(cause) };
        Self(Arc::new(state.into()))
    }

    /// What the user should know: once that the file was set aside, or each time that there is none.
    pub fn trouble(&self) -> Option<Message> {
        self.news().or_else(|| self.require_file().err())
    }

    /// The same, but only once.
    pub fn news(&self) -> Option<Message> {
        self.0.lock().news.take()
    }

    pub fn require_file(&self) -> Result<()> {
        if let Place::Memory(cause) = &self.0.lock().place { Err(cause.clone()) } else { Ok(()) }
    }

    /// Damage only shows when its page is read, so any query can be the one that finds it.
    fn with<T>(&self, mut work: impl FnMut(&mut Connection) -> rusqlite::Result<T>) -> Result<T> {
        let mut state = self.0.lock();
        let mut attempt = |connection: &mut Connection| work(connection).map_err(Fault::from);
        let path = match (attempt(&mut state.connection), &state.place) {
            (Err(Fault::Damaged(_)), Place::File(path)) => path.clone(),
            (outcome, _) => return Ok(outcome?),
        };
        // Another process may have replaced the file already.
        state.connection = file::in_memory();
        match file::open(&path).and_then(|mut connection| Ok((attempt(&mut connection)?, connection))) {
            Ok((outcome, connection)) => {
                state.connection = connection;
                return Ok(outcome);
            }
            Err(Fault::Damaged(_)) => match file::replace(&path) {
                Ok((connection, news)) => (state.connection, state.news) = (connection, Some(news)),
                Err(fault) => state.lose_file(fault.into()),
            },
            Err(fault) => state.lose_file(fault.into()),
        }
        Ok(attempt(&mut state.connection)?)
    }

    /// Leaves no trace of deleted rows, in the file or in its journal, and gives their room back.
    fn scrub(&self) -> Result<()> {
        self.with(|db| db.execute_batch("VACUUM; PRAGMA wal_checkpoint(TRUNCATE)"))
    }
}

fn failure(error: impl std::fmt::Display) -> Message {
    Message::Database { detail: format!("{error}") }
}

fn now() -> i64 {
    jiff::Timestamp::now().as_millisecond()
}
