//! The Credentials screen. A secret can be stored from here, and never read back.

use toolbooth_core::project::Project;
use toolbooth_core::secret::Secret;
use toolbooth_core::{Message, Result};

use super::{CredentialRow, SecretHome, SecretSource, Studio};
use crate::OpenProject;
use crate::credentials::slot_names;
use crate::history::{ItemChangeKind, Summary};
use crate::secrets::Slot;
use crate::transfer::Transfer;

impl Studio {
    pub fn credentials(&self) -> Result<Vec<CredentialRow>> {
        self.engine.credentials(&*self.open()?)
    }

    /// Gives its id.
    pub fn add_credential(&self, label: &str) -> Result<String> {
        self.edit(|project| {
            let id = project.free_credential_id(label);
            project.add_credential(id.clone(), label).map(|()| id)
        })
    }

    pub fn relabel_credential(&self, id: &str, label: &str) -> Result<()> {
        self.edit(|project| {
            project.credential(id)?;
            if project.has_other_titled(id, label.trim()) {
                return Err(Message::DuplicateName { name: label.trim().into() });
            }
            project
                .credentials
                .iter_mut()
                .filter(|each| each.id == id)
                .for_each(|each| each.label = label.trim().into());
            Ok(())
        })
    }

    pub fn delete_credential(&self, id: &str) -> Result<()> {
        let open = self.reread()?;
        let delete =
            |project: &mut Project| project.credential(id).map(drop).and_then(|()| project.delete_credential(id));
        // A credential in use is refused before its secrets are touched.
        delete(&mut open.project().clone())?;
        let open = self.own_secrets()?;
        let slots = slot_names(open.project()).map(|environment| Transfer::Remove(Slot::new(&open, environment, id)));
        let ((), back) = self.engine.with_transfers(&slots.collect::<Vec<_>>(), || self.edit(delete))?;
        self.amend_undo(|trail| trail.secrets = back);
        Ok(())
    }

    /// Also approves the origins that tools now send it to, which the window shows beside the field.
    pub fn store_secret(&self, credential: &str, environment: Option<&str>, secret: &Secret) -> Result<SecretSource> {
        let open = self.own_secrets()?.in_environment(environment)?;
        let origins = Vec::from_iter(open.project().origins_of(credential, open.environment()));
        self.undoably(&open, credential, ItemChangeKind::Changed, || {
            self.engine.store_secret(&open, credential, secret, &origins)
        })
    }

    pub fn forget_secret(&self, credential: &str, environment: Option<&str>) -> Result<()> {
        let open = self.own_secrets()?.in_environment(environment)?;
        self.undoably(&open, credential, ItemChangeKind::Removed, || self.engine.forget_secret(&open, credential))
    }

    /// Undo brings back the secret that `change` takes away, if there is one.
    pub(super) fn undoably<T>(
        &self,
        open: &OpenProject,
        credential: &str,
        fate: ItemChangeKind,
        change: impl FnOnce() -> Result<T>,
    ) -> Result<T> {
        let slot = Slot::new(open, open.environment_name(), credential);
        let earlier = self.engine.contents_of(&slot)?;
        let outcome = change()?;
        if let Some((secret, origins)) = earlier {
            let summary = Summary::of_secret(open.project().credential(credential)?.title(), fate);
            self.push_secret_step(summary, vec![Transfer::Put(slot, secret, origins)])?;
        }
        Ok(outcome)
    }

    pub fn approve_origin(&self, credential: &str, environment: Option<&str>, origin: &str) -> Result<()> {
        self.engine.approve_origins(&self.open_in(environment)?, credential, &[origin.into()])
    }

    pub fn revoke_origin(&self, credential: &str, environment: Option<&str>, origin: &str) -> Result<()> {
        self.engine.revoke_origin(&self.open_in(environment)?, credential, origin)
    }

    pub fn secret_home(&self) -> SecretHome {
        self.engine.secret_home()
    }

    /// Creates the vault if there is none. The secrets in memory move into it.
    pub fn unlock_vault(&self, passphrase: Secret) -> Result<()> {
        self.engine.unlock_vault(passphrase)
    }

    pub fn lock_vault(&self) {
        self.engine.secrets.lock_vault();
        self.engine.runtime.forget_tokens();
    }

    /// For a forgotten passphrase. Gives the path that the locked file now has.
    pub fn set_vault_aside(&self) -> Result<String> {
        Ok(self.engine.secrets.set_vault_aside()?.display().to_string())
    }

    fn open_in(&self, environment: Option<&str>) -> Result<OpenProject> {
        (*self.open()?).clone().in_environment(environment)
    }
}
