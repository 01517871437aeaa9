//! Recorded phone calls in the window: summed up, or opened as a rehearsal.

use std::path::Path;
use std::sync::atomic::Ordering;

use serde::Deserialize;
use toolbooth_convert::record::{RecordPlace, Tally};
use toolbooth_core::{Message, Result};
use ts_rs::TS;

use super::session::Session;
use super::{RehearsalView, Studio};
use crate::{files, records};

#[derive(Debug, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum RecordChoice {
    File(RecordPlace),
    /// The id of a call that the local gateway has served.
    Served(String),
}

impl Studio {
    /// Files, and folders of them. A lone file that is no record is an error.
    pub fn tally_records(&self, paths: &[String]) -> Result<Tally> {
        let files = records::files_at(&paths.iter().map(|path| files::typed_path(path)).collect::<Result<Vec<_>>>()?)?;
        let mut done = 0;
        self.replayed.store(0, Ordering::Relaxed);
        let tally = records::tally(&*self.open()?, &files, || {
            done += 1;
            self.replayed.store(100 * done / files.len(), Ordering::Relaxed);
        });
        match &tally.skipped[..] {
            [(_, fault)] if files.len() == 1 => Err(fault.clone()),
            _ => Ok(tally),
        }
    }

    pub fn records_progress(&self) -> usize {
        self.replayed.load(Ordering::Relaxed)
    }

    /// Fails with `rehearsal_unsaved` until the user `discards` what that would lose.
    pub async fn open_record(&self, choice: &RecordChoice, discards: bool) -> Result<RehearsalView> {
        let record = match choice {
            RecordChoice::File(place) => records::read(Path::new(&place.file))?.into_iter().nth(place.index),
            RecordChoice::Served(id) => self.recent_calls.record(id),
        };
        let mut session = self.session().await?;
        if session.is_unsaved() && !discards {
            return Err(Message::RehearsalUnsaved);
        }
        *session = Session::of_record(session.open.clone(), &record.ok_or(Message::NotARecord)?);
        Ok(self.view(&session))
    }
}
