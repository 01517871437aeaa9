//! A project's credentials: their secrets, and the origins approved for each. A secret is never given back to a shell.

use serde::Serialize;
use toolbooth_core::project::{Credential, Project};
use toolbooth_core::secret::Secret;
use toolbooth_core::{Result, names};
use ts_rs::TS;

use crate::secrets::{self, SecretHome, SecretSource, Slot};
use crate::{Engine, OpenProject, example};

#[derive(Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct CredentialRow {
    pub id: String,
    pub label: String,
    /// The environment variable that can supply it.
    pub variable: String,
    pub used_by: Vec<String>,
    pub slots: Vec<SecretSlot>,
}

#[derive(Debug, Serialize, TS)]
pub struct SecretSlot {
    /// None when the project has no environments.
    pub environment: Option<String>,
    /// None while it has no secret.
    pub source: Option<SecretSource>,
    /// Where the user allowed it to go.
    pub origins: Vec<String>,
    /// Where tools would send it, and it is not allowed yet.
    pub wanted: Vec<String>,
}

/// What slots hold or are to hold: a secret with its approved origins, or nothing.
pub(crate) type Contents = Vec<(Slot, Option<(Secret, Vec<String>)>)>;

/// The environments that a secret can be stored for.
pub(crate) fn slot_names(project: &Project) -> impl Iterator<Item = Option<&str>> {
    let named = project.environments.iter().map(|environment| Some(environment.name.as_str()));
    named.chain(project.environments.is_empty().then_some(None))
}

/// Each method works in the environment that `open` is in.
impl Engine {
    pub fn secret_home(&self) -> SecretHome {
        self.secrets.home()
    }

    /// Fails when a secret stored now would go when this process ends.
    pub fn require_lasting_secrets(&self) -> Result<()> {
        self.secrets.require_lasting()
    }

    /// Creates the vault if there is none.
    pub fn unlock_vault(&self, passphrase: Secret) -> Result<()> {
        self.secrets.unlock_vault(passphrase)
    }

    /// In every environment.
    pub fn credentials(&self, open: &OpenProject) -> Result<Vec<CredentialRow>> {
        let row = |credential: &Credential| {
            let slots =
                slot_names(open.project()).map(|environment| self.slot_state(open, environment, &credential.id));
            Ok(CredentialRow {
                id: credential.id.clone(),
                label: credential.title().into(),
                variable: names::secret_variable(&credential.id),
                used_by: open.project().users_of(&credential.id).map(str::to_owned).collect(),
                slots: slots.collect::<Result<_>>()?,
            })
        };
        open.project().credentials.iter().map(row).collect()
    }

    /// Also approves `origins`.
    pub fn store_secret(
        &self,
        open: &OpenProject,
        credential: &str,
        secret: &Secret,
        origins: &[String],
    ) -> Result<SecretSource> {
        self.fill_slot(&slot(open, credential)?, secret, origins)
    }

    /// Its approvals go with it.
    pub fn forget_secret(&self, open: &OpenProject, credential: &str) -> Result<()> {
        self.empty_slot(&slot(open, credential)?)
    }

    pub fn approve_origins(&self, open: &OpenProject, credential: &str, origins: &[String]) -> Result<()> {
        self.database.approve(&slot(open, credential)?.account, origins)
    }

    pub fn revoke_origin(&self, open: &OpenProject, credential: &str, origin: &str) -> Result<()> {
        self.database.revoke(&slot(open, credential)?.account, Some(origin))
    }

    pub(crate) fn fill_slot(&self, slot: &Slot, secret: &Secret, origins: &[String]) -> Result<SecretSource> {
        let source = self.secrets.set(slot, secret)?;
        self.tokens.clear();
        self.database.approve(&slot.account, origins).map(|()| source)
    }

    fn empty_slot(&self, slot: &Slot) -> Result<()> {
        self.secrets.remove(slot)?;
        self.tokens.clear();
        self.database.revoke(&slot.account, None)
    }

    pub(crate) fn contents_of(&self, slot: &Slot) -> Result<Option<(Secret, Vec<String>)>> {
        let secret = self.secrets.get(slot)?.map(|(secret, _)| secret);
        secret.map(|secret| Ok((secret, self.database.approved_origins(&slot.account)?))).transpose()
    }

    /// Gives what the slots held. All are filled before any is emptied, so a failure on the way loses no secret.
    pub(crate) fn swap_contents(&self, contents: &Contents) -> Result<Contents> {
        let held = contents.iter().map(|(slot, _)| Ok((slot.clone(), self.contents_of(slot)?)));
        let held = held.collect::<Result<_>>()?;
        for (slot, (secret, origins)) in contents.iter().filter_map(|(slot, content)| Some((slot, content.as_ref()?))) {
            self.database.revoke(&slot.account, None)?;
            self.fill_slot(slot, secret, origins)?;
        }
        contents.iter().filter(|(_, content)| content.is_none()).try_for_each(|(slot, _)| self.empty_slot(slot))?;
        Ok(held)
    }

    fn slot_state(&self, open: &OpenProject, environment: Option<&str>, credential: &str) -> Result<SecretSlot> {
        let slot = Slot::new(open, environment, credential);
        let used_at = open.project().origins_of(credential, open.project().environment(environment)?);
        let source = if secrets::from_variable(credential).is_some() {
            Some(SecretSource::Variable)
        } else {
            let is_example = used_at.iter().any(|origin| example::secret(credential, origin).is_some());
            self.secrets.get(&slot)?.map(|(_, source)| source).or(is_example.then_some(SecretSource::Example))
        };
        let needs_approval = !matches!(source, Some(SecretSource::Variable | SecretSource::Example));
        let origins = self.database.approved_origins(&slot.account)?;
        let wanted = used_at.into_iter().filter(|origin| needs_approval && !origins.contains(origin)).collect();
        Ok(SecretSlot { environment: environment.map(str::to_owned), source, origins, wanted })
    }
}

fn slot(open: &OpenProject, credential: &str) -> Result<Slot> {
    open.project().credential(credential)?;
    Ok(Slot::new(open, open.environment_name(), credential))
}
