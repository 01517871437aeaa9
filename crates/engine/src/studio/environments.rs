//! Environments. Their secrets and their logged calls follow them.

use toolbooth_core::Result;
use toolbooth_core::project::{Project, Renames};
use toolbooth_editor::form::EnvironmentForm;

use super::{Overview, Studio};
use crate::OpenProject;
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
        self.edit(|project| {
            project.environments = environments;
            Ok(())
        })?;
        self.move_secrets(&before, &moves)?;
        let renames: Renames = moves
            .iter()
            .filter_map(|(old, new)| Some((old.as_ref()?.to_string(), new.as_ref()?.to_string())))
            .collect();
        self.engine.database.follow_environments(&before, &renames)?;
        self.engine.database.move_exports(&before, &renames)?;
        self.update(|open| Ok((open.clone().in_environment(becomes(before.environment_name()))?, ())))?;
        self.remember()
    }

    /// A move to no environment is a deletion. All are read before any is written, since names can swap.
    fn move_secrets(&self, open: &OpenProject, moves: &[(Option<&str>, Option<&str>)]) -> Result<()> {
        let (secrets, database) = (&self.engine.secrets, &self.engine.database);
        let (mut left, mut arriving) = (Vec::new(), Vec::new());
        for credential in &open.project().credentials {
            for (old, new) in moves {
                let from = Slot::new(open, *old, &credential.id);
                if let (Some((secret, _)), Some(_)) = (secrets.get(&from)?, new) {
                    arriving.push((
                        Slot::new(open, *new, &credential.id),
                        secret,
                        database.approved_origins(&from.account)?,
                    ));
                }
                left.push(from);
            }
        }
        for (slot, secret, origins) in &arriving {
            secrets.set(slot, secret)?;
            database.revoke(&slot.account, None)?;
            database.approve(&slot.account, origins)?;
        }
        left.retain(|slot| arriving.iter().all(|(taken, ..)| taken.account != slot.account));
        left.iter().try_for_each(|slot| self.empty_slot(slot))
    }
}

/// The environments that a secret can be stored for.
pub(super) fn slot_names(project: &Project) -> impl Iterator<Item = Option<&str>> {
    let named = project.environments.iter().map(|environment| Some(environment.name.as_str()));
    named.chain(project.environments.is_empty().then_some(None))
}
