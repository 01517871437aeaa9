//! Logs the calls of a run beside it, so that none waits for the disk. Those that follow closely share a transaction.

use std::sync::mpsc::{self, Sender};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use super::{Database, LogEntry};

/// A process that is killed loses the calls of this long, at most.
const LONGEST_WAIT: Duration = Duration::from_millis(20);

/// Writes what it still holds when it is dropped, so a cancelled run loses nothing.
pub struct LogWriter {
    database: Database,
    /// From the first call on.
    running: Option<(Sender<LogEntry>, JoinHandle<()>)>,
}

impl LogWriter {
    pub fn new(database: &Database) -> Self {
        Self { database: database.clone(), running: None }
    }

    pub fn add(&mut self, entry: LogEntry) {
        let (entries, _) = self.running.get_or_insert_with(|| {
            let (database, (sender, entries)) = (self.database.clone(), mpsc::channel());
            let write = move || {
                while let Ok(first) = entries.recv() {
                    thread::park_timeout(LONGEST_WAIT);
                    let batch: Vec<_> = [first].into_iter().chain(entries.try_iter()).collect();
                    // A log that cannot be written must not fail a call.
                    let _ = database.log(&batch);
                }
            };
            (sender, thread::spawn(write))
        });
        let _ = entries.send(entry);
    }
}

impl Drop for LogWriter {
    fn drop(&mut self) {
        if let Some((entries, writer)) = self.running.take() {
            drop(entries);
            writer.thread().unpark();
            let _ = writer.join();
        }
    }
}

#[cfg(test)]
mod tests {
    use toolbooth_core::Message;
    use toolbooth_core::call::{Ending, Exchange, Input, conclude};
    use toolbooth_core::state::CallState;

    use super::*;
    use crate::OpenProject;

    #[tokio::test]
    async fn calls_are_written_while_the_run_lasts_and_when_it_is_dropped() {
        let example = concat!(env!("CARGO_MANIFEST_DIR"), "/../../examples/repair-shop.en.toolbooth.json");
        let (open, database) = (OpenProject::read(example.as_ref()).unwrap(), Database::in_memory(Message::Cancelled));
        let tool = open.toolbox().tools().next().unwrap();
        let state = CallState::default();
        let exchange = Exchange::new(Input::default(), Ending::NoAnswer(Message::Cancelled));
        let entry = || LogEntry::new(&open, tool, &state, &conclude(tool, &state, &exchange));
        let logged = || database.search_calls(&open, &"".into(), None).unwrap().len();

        let mut writer = LogWriter::new(&database);
        writer.add(entry());
        let slow_call = async {
            while logged() == 0 {
                tokio::time::sleep(LONGEST_WAIT).await;
            }
        };
        tokio::time::timeout(Duration::from_mins(1), slow_call).await.unwrap();

        writer.add(entry());
        drop(writer);
        assert_eq!(logged(), 2);
    }
}
