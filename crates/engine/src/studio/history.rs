//! Undo, redo, and the earlier versions of the project.

use serde::Serialize;
use toolbooth_core::project::{Renamed, Renames};
use toolbooth_core::{Message, Result};
use ts_rs::TS;

use super::following::{in_renamed_environment, moves_of_secrets};
use super::{Overview, Studio};
use crate::database::VersionRow;
use crate::history::{self, FileState, ItemChange, Replaced, Summary};
use crate::transfer::Transfer;

const MOST_STEPS: usize = 100;

/// This window's own changes, the latest last.
#[derive(Default)]
pub(super) struct Steps {
    done: Vec<Step>,
    undone: Vec<Step>,
}

struct Step {
    replaced: Replaced,
    trail: Trail,
}

/// What followed a change outside the file.
#[derive(Default)]
pub(super) struct Trail {
    pub renamed: Renamed,
    /// The names under which the log has the calls of deleted tools.
    pub set_aside: Renames,
    /// What takes its effect on secrets back.
    pub secrets: Vec<Transfer>,
}

/// What undo and redo would take back and bring back.
#[derive(Debug, Serialize, TS)]
pub struct Undoable {
    pub undo: Option<Summary>,
    pub redo: Option<Summary>,
}

impl Steps {
    pub fn push(&mut self, replaced: Replaced) {
        self.undone.clear();
        self.done.push(Step { replaced, trail: Trail::default() });
        self.done.drain(..self.done.len().saturating_sub(MOST_STEPS));
    }

    /// A step no longer counts once another program has written the file.
    pub fn undoable(&self, fingerprint: &str) -> Undoable {
        let next = |steps: &[Step]| {
            steps.last().filter(|step| step.replaced.after == fingerprint).map(|step| step.replaced.summary.clone())
        };
        Undoable { undo: next(&self.done), redo: next(&self.undone) }
    }
}

impl Studio {
    /// Takes back this window's latest change of the project. Deleted and replaced secrets come back with it.
    pub fn undo(&self) -> Result<Overview> {
        self.take_back(|steps| (&mut steps.done, &mut steps.undone))
    }

    pub fn redo(&self) -> Result<Overview> {
        self.take_back(|steps| (&mut steps.undone, &mut steps.done))
    }

    /// Newest first. The file as it is now is among them, unless it is broken or gone.
    pub fn versions(&self) -> Result<Vec<VersionRow>> {
        let open = self.open()?;
        let Ok(state) = FileState::read(open.path()) else { return self.engine.database.versions(&open, None) };
        let found = state.pack();
        self.engine.keep_found(&open, &state.project, &found)?;
        self.reread()?;
        self.engine.database.versions(&open, Some(&found.fingerprint))
    }

    /// What changed from one version to another, or to the project as it is now.
    pub fn compare_versions(&self, from: i64, to: Option<i64>) -> Result<Vec<ItemChange>> {
        let open = self.open()?;
        let read = |id| self.engine.database.version(&open, id)?.unpack();
        let to = to.map(read).transpose()?;
        Ok(history::compare(&read(from)?.project, to.as_ref().map_or(open.project(), |to| &to.project)))
    }

    /// It can be undone, and what it replaces stays a version.
    pub fn restore_version(&self, id: i64) -> Result<Overview> {
        let before = self.open()?;
        let version = self.engine.database.version(&before, id)?;
        let renamed = Renamed::between(before.project(), &version.unpack()?.project);
        let moves = renamed.environments.iter().map(|(old, new)| (Some(old.as_str()), Some(new.as_str())));
        let restore = || self.write(|open| Ok((self.engine.restore(open, &version, None)?, ())));
        let ((), back) = self.engine.with_transfers(&moves_of_secrets(&before, moves), restore)?;
        self.follow_edit(&before, renamed, back)?;
        self.remember()
    }

    pub fn clear_versions(&self) -> Result<()> {
        self.engine.database.clear_versions(&*self.open()?)
    }

    /// A step that leaves the file as it is. `back` takes it back.
    pub(super) fn push_secret_step(&self, summary: Summary, back: Vec<Transfer>) -> Result<()> {
        let before = FileState::read(self.open()?.path())?.pack();
        self.steps.lock().push(Replaced { after: before.fingerprint.clone(), before, summary });
        self.amend_undo(|trail| trail.secrets = back);
        Ok(())
    }

    /// Adds to the change that has just been made.
    pub(super) fn amend_undo(&self, amend: impl FnOnce(&mut Trail)) {
        if let Some(step) = self.steps.lock().done.last_mut() {
            amend(&mut step.trail);
        }
    }

    fn take_back(&self, stacks: fn(&mut Steps) -> (&mut Vec<Step>, &mut Vec<Step>)) -> Result<Overview> {
        self.update(|open| {
            let mut steps = self.steps.lock();
            let (from, to) = stacks(&mut steps);
            let Step { replaced, trail } = from.last().ok_or(Message::NothingToUndo)?;
            let restore = || self.engine.restore(open, &replaced.before, Some(&replaced.after));
            let ((restored, written), secrets) = self.engine.with_transfers(&trail.secrets, restore)?;
            let renamed = trail.renamed.reversed();
            let set_aside = trail.set_aside.iter().map(|(old, new)| (new.clone(), old.clone())).collect();
            let _ = self.engine.database.follow(&restored, &set_aside, &Renames::new());
            self.follow(open, &restored, &renamed);
            let restored = in_renamed_environment(restored, open, &renamed);
            let Step { replaced: old, .. } = from.pop().ok_or(Message::NothingToUndo)?;
            // A step that only changed a secret wrote nothing.
            let replaced = match written {
                Some(written) => Replaced { summary: old.summary, ..written },
                None => old,
            };
            to.push(Step { replaced, trail: Trail { renamed, set_aside, secrets } });
            Ok((restored, ()))
        })?;
        self.remember()
    }
}
