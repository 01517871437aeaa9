//! Logs calls that follow each other closely in one transaction, which costs far less than one each.

use std::pin::pin;
use std::time::Duration;

use tokio::time::{Instant, timeout_at};
use toolbooth_core::call::Trace;
use toolbooth_core::state::CallState;
use toolbooth_core::tool::Tool;

use super::{Database, LogEntry, LogSettings};
use crate::OpenProject;

/// A process that is killed loses the calls of this long, at most.
const LONGEST_WAIT: Duration = Duration::from_millis(20);

/// Writes what it still holds when it is dropped, so a cancelled run loses nothing.
pub struct LogBatch<'a> {
    database: &'a Database,
    waiting: Option<Waiting>,
}

struct Waiting {
    entries: Vec<LogEntry>,
    settings: LogSettings,
    due: Instant,
}

impl<'a> LogBatch<'a> {
    pub fn new(database: &'a Database) -> Self {
        Self { database, waiting: None }
    }

    pub fn add(&mut self, open: &OpenProject, tool: &Tool, state: &CallState, trace: &Trace<'_>) {
        let Waiting { entries, settings, due } = self.waiting.get_or_insert_with(|| Waiting {
            entries: Vec::new(),
            settings: self.database.log_settings(),
            due: Instant::now() + LONGEST_WAIT,
        });
        entries.push(LogEntry::new(open, tool, state, trace, *settings));
        if Instant::now() >= *due {
            self.write();
        }
    }

    /// Awaits `work`, and does not let a slow one hold back the calls before it.
    pub async fn during<T>(&mut self, work: impl Future<Output = T>) -> T {
        let mut work = pin!(work);
        if let Some(Waiting { due, .. }) = self.waiting {
            match timeout_at(due, &mut work).await {
                Ok(done) => return done,
                Err(_) => self.write(),
            }
        }
        work.await
    }

    fn write(&mut self) {
        if let Some(Waiting { entries, settings, .. }) = self.waiting.take() {
            // A log that cannot be written must not fail a call.
            let _ = self.database.log(&entries, settings);
        }
    }
}

impl Drop for LogBatch<'_> {
    fn drop(&mut self) {
        self.write();
    }
}

#[cfg(test)]
mod tests {
    use toolbooth_core::Message;
    use toolbooth_core::call::{Ending, Exchange, Input, conclude};

    use super::*;

    #[tokio::test]
    async fn calls_are_written_while_a_slow_one_lasts_and_when_the_run_is_dropped() {
        let example = concat!(env!("CARGO_MANIFEST_DIR"), "/../../examples/repair-shop.en.toolbooth.json");
        let (open, database) = (OpenProject::read(example.as_ref()).unwrap(), Database::in_memory(Message::Cancelled));
        let tool = open.toolbox().tools().next().unwrap();
        let state = CallState::default();
        let exchange = Exchange::new(Input::default(), Ending::NoAnswer(Message::Cancelled));
        let logged = || database.search_calls(&open, &"".into(), None).unwrap().len();

        let mut batch = LogBatch::new(&database);
        batch.add(&open, tool, &state, &conclude(tool, &state, &exchange));
        let slow_call = async {
            while logged() == 0 {
                tokio::time::sleep(LONGEST_WAIT).await;
            }
        };
        tokio::time::timeout(Duration::from_mins(1), batch.during(slow_call)).await.unwrap();

        batch.add(&open, tool, &state, &conclude(tool, &state, &exchange));
        drop(batch);
        assert_eq!(logged(), 2);
    }
}
