//! The Credentials screen. A secret can be stored from here, and never read back.

use serde::Serialize;
use toolbooth_core::project::Credential;
use toolbooth_core::secret::Secret;
use toolbooth_core::{Result, names};
use ts_rs::TS;

use super::environments::slot_names;
use super::{SecretSource, Studio};
use crate::secrets::{self, Slot};
use crate::{OpenProject, example};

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

impl Studio {
    pub fn credentials(&self) -> Result<Vec<CredentialRow>> {
        let open = self.open()?;
        let row = |credential: &Credential| {
            let slots =
                slot_names(open.project()).map(|environment| self.slot_state(&open, environment, &credential.id));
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
            project
                .credentials
                .iter_mut()
                .filter(|each| each.id == id)
                .for_each(|each| each.label = label.trim().into());
            Ok(())
        })
    }

    pub fn delete_credential(&self, id: &str) -> Result<()> {
        self.edit(|project| project.delete_credential(id))?;
        let open = self.open()?;
        slot_names(open.project()).try_for_each(|environment| self.empty_slot(&Slot::new(&open, environment, id)))
    }

    /// Also approves the origins that tools now send it to, which the window shows beside the field.
    pub fn store_secret(&self, credential: &str, environment: Option<&str>, secret: &Secret) -> Result<SecretSource> {
        let (open, slot) = (self.open()?, self.slot(credential, environment)?);
        self.fill_slot(&slot, secret, open.project().origins_of(credential, open.project().environment(environment)?))
    }

    pub fn forget_secret(&self, credential: &str, environment: Option<&str>) -> Result<()> {
        self.empty_slot(&self.slot(credential, environment)?)
    }

    pub fn approve_origin(&self, credential: &str, environment: Option<&str>, origin: &str) -> Result<()> {
        self.engine.database.approve(&self.slot(credential, environment)?.account, [origin])
    }

    pub fn revoke_origin(&self, credential: &str, environment: Option<&str>, origin: &str) -> Result<()> {
        self.engine.database.revoke(&self.slot(credential, environment)?.account, Some(origin))
    }

    pub(super) fn fill_slot(
        &self,
        slot: &Slot,
        secret: &Secret,
        origins: impl IntoIterator<Item = String>,
    ) -> Result<SecretSource> {
        let source = self.engine.secrets.set(slot, secret)?;
        self.engine.tokens.clear();
        self.engine.database.approve(&slot.account, origins).map(|()| source)
    }

    pub(super) fn empty_slot(&self, slot: &Slot) -> Result<()> {
        self.engine.secrets.remove(slot)?;
        self.engine.tokens.clear();
        self.engine.database.revoke(&slot.account, None)
    }

    fn slot(&self, credential: &str, environment: Option<&str>) -> Result<Slot> {
        let open = self.open()?;
        open.project().credential(credential)?;
        let environment = open.project().environment(environment)?;
        Ok(Slot::new(&open, environment.map(|environment| environment.name.as_str()), credential))
    }

    fn slot_state(&self, open: &OpenProject, environment: Option<&str>, credential: &str) -> Result<SecretSlot> {
        let slot = Slot::new(open, environment, credential);
        let used_at = open.project().origins_of(credential, open.project().environment(environment)?);
        let source = if secrets::from_variable(credential).is_some() {
            Some(SecretSource::Variable)
        } else {
            let is_example = used_at.iter().any(|origin| example::secret(credential, origin).is_some());
            self.engine.secrets.get(&slot)?.map(|(_, source)| source).or(is_example.then_some(SecretSource::Example))
        };
        let needs_approval = !matches!(source, Some(SecretSource::Variable | SecretSource::Example));
        let origins = self.engine.database.approved_origins(&slot.account)?;
        let wanted = used_at.into_iter().filter(|origin| needs_approval && !origins.contains(origin)).collect();
        Ok(SecretSlot { environment: environment.map(str::to_owned), source, origins, wanted })
    }
}
