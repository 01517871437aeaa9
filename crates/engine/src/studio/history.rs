//! Undo, redo, and the earlier versions of the project.

use serde::Serialize;
use toolbooth_core::project::Renames;
use toolbooth_core::{Message, Result};
use ts_rs::TS;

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
    pub tools: Renames,
    pub environments: Renames,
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
    /// Takes back this window's latest change of the project. Deleted secrets come back with it.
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
        self.write(|open| Ok((self.engine.restore(open, &self.engine.database.version(open, id)?, None)?, ())))?;
        self.remember()
    }

    pub fn clear_versions(&self) -> Result<()> {
        self.engine.database.clear_versions(&*self.open()?)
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
            let reversed = |renames: &Renames| renames.iter().map(|(old, new)| (new.clone(), old.clone())).collect();
            let trail = Trail { tools: reversed(&trail.tools), environments: reversed(&trail.environments), secrets };
            self.follow(&restored, &trail.tools, &trail.environments);
            let environment = open.environment_name().and_then(|name| trail.environments.get(name)).cloned();
            let steps = written.zip(from.pop());
            to.extend(
                steps.map(|(written, old)| Step {
                    replaced: Replaced { summary: old.replaced.summary, ..written },
                    trail,
                }),
            );
            Ok((if environment.is_some() { restored.in_environment(environment.as_deref())? } else { restored }, ()))
        })?;
        self.remember()
    }
}
