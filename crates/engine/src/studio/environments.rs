//! Environments. Their secrets and their logged calls follow them.

use toolbooth_core::Result;
use toolbooth_core::project::Project;
use toolbooth_editor::form::EnvironmentForm;

use super::saving::Save;
use super::{Overview, Studio};
use crate::OpenProject;
use crate::credentials::slot_names;
use crate::secrets::Slot;
use crate::transfer::Transfer;

impl Studio {
    pub fn select_environment(&self, name: &str) -> Result<Overview> {
        self.update(|open| Ok((open.clone().in_environment(Some(name))?, ())))?;
        self.remember()
    }

    pub fn environment_forms(&self) -> Result<Vec<EnvironmentForm>> {
        Ok(self.open()?.project().environments.iter().map(EnvironmentForm::new).collect())
    }

    pub fn save_environments(&self, forms: &[EnvironmentForm]) -> Result<Overview> {
        let (before, environments) = (self.reread()?, EnvironmentForm::read_all(forms)?);
        // What each environment becomes. A project without any has its secrets under no name, and the first inherits them.
        let becomes = |old: Option<&str>| {
            let form =
                if old.is_some() { forms.iter().find(|form| form.original.as_deref() == old) } else { forms.first() };
            form.map(|form| form.name.trim())
        };
        let moves: Vec<_> =
            slot_names(before.project()).map(|old| (old, becomes(old))).filter(|(old, new)| old != new).collect();
        let open = if moves.is_empty() { before.clone() } else { self.own_secrets()? };
        let renames =
            moves.iter().filter_map(|(old, new)| Some((old.as_ref()?.to_string(), new.as_ref()?.to_string())));
        let project = Project { environments, ..open.project().clone() };
        self.save(
            &open,
            Save { project, environments: renames.collect(), transfers: transfers(&open, &moves), ..Save::default() },
        )?;
        self.update(|open| Ok((open.clone().in_environment(becomes(before.environment_name()))?, ())))?;
        self.remember()
    }
}

/// A move to no environment is a deletion.
fn transfers(open: &OpenProject, moves: &[(Option<&str>, Option<&str>)]) -> Vec<Transfer> {
    let of_credential = |id: &str, (old, new): (Option<&str>, Option<&str>)| match Slot::new(open, old, id) {
        from if new.is_some() => Transfer::Move { from, to: Slot::new(open, new, id) },
        from => Transfer::Remove(from),
    };
    open.project()
        .credentials
        .iter()
        .flat_map(|each| moves.iter().map(|moved| of_credential(&each.id, *moved)))
        .collect()
}
