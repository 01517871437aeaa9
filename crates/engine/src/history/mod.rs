//! The one way in which a project file is written. Its state before and after is kept as a version.

mod items;
mod state;

use toolbooth_core::project::{Project, Renamed};
use toolbooth_core::{Message, Result};

pub use items::{Cause, ItemChange, ItemChangeKind, Summary, compare, without_actions};
pub use state::{FileState, Packed, fingerprint};

use crate::{Engine, OpenProject, files};

/// A write that happened, with what it takes to undo it.
pub struct Replaced {
    pub before: Packed,
    /// The fingerprint of what was written.
    pub after: String,
    pub summary: Summary,
}

/// A project after an attempt to change it. Nothing is replaced when nothing changed.
pub type Written = (OpenProject, Option<Replaced>);

impl Engine {
    /// Changes the file as it is on disk now, so that edits made elsewhere stay and a broken file is never saved over.
    pub(crate) fn edit<T>(
        &self,
        open: &OpenProject,
        change: impl FnOnce(&mut Project) -> Result<T>,
    ) -> Result<(Written, T)> {
        self.edit_renaming(open, None, change)
    }

    /// [`Self::edit`], for an editor: it saw the names being typed, so the summary need not guess.
    pub(crate) fn edit_renaming<T>(
        &self,
        open: &OpenProject,
        renamed: Option<&Renamed>,
        change: impl FnOnce(&mut Project) -> Result<T>,
    ) -> Result<(Written, T)> {
        let mut outcome = None;
        let written = self.rewrite(open, Cause::Edited, renamed, |before| {
            let mut project = before.project.clone();
            outcome = Some(change(&mut project)?);
            // Equal projects can still differ in the order of a schema's properties.
            let is_same = project == before.project && project.to_text() == before.project.to_text();
            (!is_same).then(|| FileState::of(&project, open.path())).transpose()
        })?;
        Ok((written, outcome.expect("the change has run")))
    }

    /// Puts earlier bytes back. With `expected`, only if the file still has that fingerprint.
    /// Without, a file that is gone is made again, and a broken one is kept under another name.
    pub(crate) fn restore(&self, open: &OpenProject, version: &Packed, expected: Option<&str>) -> Result<Written> {
        if expected.is_none() && FileState::read(open.path()).is_err() {
            let state = version.unpack()?;
            if open.path().exists() {
                files::set_aside(open.path(), "broken")?;
            }
            files::create_with(open.path(), &state.bytes)?;
            return Ok((open.showing(state), None));
        }
        self.rewrite(open, Cause::Restored, None, |before| match fingerprint(&before.bytes) {
            now if expected.is_some_and(|expected| expected != now) => Err(Message::FileChanged),
            now if now == version.fingerprint => Ok(None),
            _ => version.unpack().map(Some),
        })
    }

    fn rewrite(
        &self,
        open: &OpenProject,
        cause: Cause,
        renamed: Option<&Renamed>,
        next: impl FnOnce(&FileState) -> Result<Option<FileState>>,
    ) -> Result<Written> {
        // Other windows and commands wait for their turn. Other programs do not, hence the second reading.
        let _turn = files::lock_to_rewrite(open.path());
        let before = FileState::read(open.path())?;
        let Some(after) = next(&before)? else { return Ok((open.showing(before), None)) };
        // A database that is full must not stop a save.
        let packed = before.pack();
        let _ = self.keep_found(open, &before.project, &packed);
        files::replace(open.path(), &after.bytes, |current| current == before.bytes)?;
        let summary = Summary::new(cause, &before.project, &after.project, renamed);
        let replaced = Replaced { before: packed, after: fingerprint(&after.bytes), summary };
        let _ = self.database.keep_version(open, &after.pack(), &replaced.summary);
        Ok((open.showing(after), Some(replaced)))
    }

    /// Keeps a state that the studio did not write, unless it is already the latest version.
    pub(crate) fn keep_found(&self, open: &OpenProject, project: &Project, found: &Packed) -> Result<()> {
        let summary = match self.database.latest_version(open)? {
            Some((_, fingerprint)) if fingerprint == found.fingerprint => return Ok(()),
            Some((id, _)) => {
                let latest = self.database.version(open, id)?.unpack();
                Summary::new(Cause::Elsewhere, latest.as_ref().map_or(project, |state| &state.project), project, None)
            }
            None => Summary::new(Cause::First, project, project, None),
        };
        self.database.keep_version(open, found, &summary)
    }
}
