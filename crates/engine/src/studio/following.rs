//! What hangs on a name outside the file follows it: the log, drafts, secrets, the rehearsal and the environment in use.

use toolbooth_core::Result;
use toolbooth_core::project::{Renamed, Renames, StoredTool};

use super::Studio;
use super::history::Trail;
use crate::OpenProject;
use crate::secrets::Slot;
use crate::transfer::Transfer;

impl Studio {
    /// After a step of this window's, which led from `before` to the open project. `secrets` take its transfers back.
    pub(super) fn follow_edit(&self, before: &OpenProject, renamed: Renamed, secrets: Vec<Transfer>) -> Result<()> {
        let after = self.open()?;
        if after.fingerprint() == before.fingerprint() {
            return Ok(());
        }
        self.follow(before, &after, &renamed);
        let gone = before.project().tools().map(StoredTool::reference);
        let gone = gone.filter(|tool| !renamed.tools.contains_key(tool) && after.toolbox().tool(tool).is_err());
        let set_aside = |tool: String| Some((tool.clone(), self.engine.database.name_of_deleted(&after, &tool).ok()??));
        let deleted: Renames = gone.filter_map(set_aside).collect();
        let _ = self.engine.database.follow(&after, &deleted, &Renames::new());
        self.update(|open| Ok((in_renamed_environment(open.clone(), before, &renamed), ())))?;
        self.amend_undo(|trail| *trail = Trail { renamed, set_aside: deleted, secrets });
        Ok(())
    }

    /// The file is written by now. A database that is full must not make it seem otherwise.
    pub(super) fn follow(&self, before: &OpenProject, after: &OpenProject, renamed: &Renamed) {
        // The last check of the APIs goes by the tools' names.
        self.drift.lock().take_if(|_| !renamed.tools.is_empty());
        if *renamed != Renamed::default() {
            let _ = self.engine.database.follow(after, &renamed.tools, &renamed.environments);
            let _ = self.move_drafts(before, after, renamed);
            self.renamed.lock().push(renamed.clone());
        }
    }
}

pub(super) fn in_renamed_environment(after: OpenProject, before: &OpenProject, renamed: &Renamed) -> OpenProject {
    let new = before.environment_name().and_then(|name| renamed.environments.get(name));
    new.and_then(|name| after.clone().in_environment(Some(name)).ok()).unwrap_or(after)
}

/// For each credential. A move to no environment is a deletion.
pub(super) fn moves_of_secrets<'a>(
    open: &OpenProject,
    moves: impl IntoIterator<Item = (Option<&'a str>, Option<&'a str>)>,
) -> Vec<Transfer> {
    let of_environment = |(old, new): (Option<&'a str>, Option<&'a str>)| {
        open.project().credentials.iter().map(move |credential| match Slot::new(open, old, &credential.id) {
            from if new.is_some() => Transfer::Move { from, to: Slot::new(open, new, &credential.id) },
            from => Transfer::Remove(from),
        })
    };
    moves.into_iter().flat_map(of_environment).collect()
}
