//! A project's credentials: their secrets, and the origins approved for each. A secret is never given back to a shell.

use serde::Serialize;
use toolbooth_core::project::{Credential, Project};
use toolbooth_core::secret::Secret;
use toolbooth_core::{Message, Result, names};
use ts_rs::TS;

use crate::secrets::{self, SecretHome, SecretSource, Slot, VaultState};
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
        self.secrets.require_lasting().and_then(|()| self.require_lasting_approvals())
    }

    /// Fails when the database is only in memory.
    pub fn require_lasting_approvals(&self) -> Result<()> {
        self.database.require_file()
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
                label: open.project().credential_title(credential),
                variable: names::secret_variable(&credential.id),
                used_by: open.project().users_of(&credential.id).into_iter().map(str::to_owned).collect(),
                slots: slots.collect::<Result<_>>()?,
            })
        };
        open.project().credentials.iter().map(row).collect()
    }

    /// Also approves `origins`. [`Self::owning_secrets`] comes first.
    pub fn store_secret(
        &self,
        open: &OpenProject,
        credential: &str,
        secret: &Secret,
        origins: &[String],
    ) -> Result<SecretSource> {
        self.fill_slot(&slot(open, credential)?, secret, origins)
    }

    /// Its approvals go with it. A locked vault may hold it, even beside a keyring.
    pub fn forget_secret(&self, open: &OpenProject, credential: &str) -> Result<()> {
        if self.secrets.home().vault == VaultState::Locked {
            return Err(Message::VaultLocked);
        }
        self.empty_slot(&slot(open, credential)?)
    }

    pub fn approve_origins(&self, open: &OpenProject, credential: &str, origins: &[String]) -> Result<()> {
        self.database.approve(&slot(open, credential)?.account, origins)
    }

    pub fn revoke_origin(&self, open: &OpenProject, credential: &str, origin: &str) -> Result<()> {
        self.database.revoke(&slot(open, credential)?.account, Some(origin))
    }

    /// A new secret starts with new approvals. A locked vault could hold an earlier one, which must not get them.
    pub(crate) fn fill_slot(&self, slot: &Slot, secret: &Secret, origins: &[String]) -> Result<SecretSource> {
        self.secrets.require_reachable()?;
        let is_new = self.secrets.get(slot)?.is_none_or(|(stored, _)| stored != secret.trimmed());
        let source = self.secrets.set(slot, secret)?;
        if is_new {
            self.database.revoke(&slot.account, None)?;
        }
        self.runtime.forget_tokens();
        self.database.approve(&slot.account, origins).map(|()| source)
    }

    pub(crate) fn empty_slot(&self, slot: &Slot) -> Result<()> {
        self.secrets.remove(slot)?;
        self.runtime.forget_tokens();
        self.database.revoke(&slot.account, None)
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
