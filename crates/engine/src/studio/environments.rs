//! Environments. Their secrets and their logged calls follow them.

use toolbooth_core::Result;
use toolbooth_core::project::Renames;
use toolbooth_editor::form::EnvironmentForm;

use super::{Overview, Studio};
use crate::OpenProject;
use crate::credentials::{Contents, slot_names};
use crate::secrets::Slot;

impl Studio {
    pub fn select_environment(&self, name: &str) -> Result<Overview> {
        self.update(|open| Ok((open.clone().in_environment(Some(name))?, ())))?;
        self.remember()
    }

    pub fn environment_forms(&self) -> Result<Vec<EnvironmentForm>> {
        Ok(self.open()?.project().environments.iter().map(EnvironmentForm::new).collect())
    }

    pub fn save_environments(&self, forms: &[EnvironmentForm]) -> Result<Overview> {
        let (before, environments) = (self.open()?, EnvironmentForm::read_all(forms)?);
        // What each environment becomes. A project without any has its secrets under no name, and the first inherits them.
        let becomes = |old: Option<&str>| {
            let form =
                if old.is_some() { forms.iter().find(|form| form.original.as_deref() == old) } else { forms.first() };
            form.map(|form| form.name.trim())
        };
        let moves: Vec<_> =
            slot_names(before.project()).map(|old| (old, becomes(old))).filter(|(old, new)| old != new).collect();
        let moved = self.moved_secrets(&before, &moves)?;
        self.edit(|project| {
            project.environments = environments;
            Ok(())
        })?;
        let renames: Renames = moves
            .iter()
            .filter_map(|(old, new)| Some((old.as_ref()?.to_string(), new.as_ref()?.to_string())))
            .collect();
        if !moves.is_empty() {
            let secrets = self.engine.swap_contents(&moved)?;
            self.engine.database.follow(&before, &Renames::new(), &renames)?;
            self.amend_undo(|trail| (trail.secrets, trail.environments) = (secrets, renames));
        }
        self.update(|open| Ok((open.clone().in_environment(becomes(before.environment_name()))?, ())))?;
        self.remember()
    }

    /// What the slots are to hold. A move to no environment is a deletion, and two names can swap.
    fn moved_secrets(&self, open: &OpenProject, moves: &[(Option<&str>, Option<&str>)]) -> Result<Contents> {
        let (mut arriving, mut left) = (Contents::new(), Contents::new());
        for credential in &open.project().credentials {
            for (old, new) in moves {
                self.engine.secrets.require_reachable()?;
                let from = Slot::new(open, *old, &credential.id);
                if let Some(content) = self.engine.contents_of(&from)?.filter(|_| new.is_some()) {
                    arriving.push((Slot::new(open, *new, &credential.id), Some(content)));
                }
                left.push((from, None));
            }
        }
        left.retain(|(slot, _)| arriving.iter().all(|(taken, _)| taken != slot));
        Ok([arriving, left].concat())
    }
}
