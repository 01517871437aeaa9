//! Where secrets are kept: the system's keyring, or memory when there is none. The keyring blocks.

use std::collections::HashMap;
use std::sync::Arc;

use keyring::Entry;
use parking_lot::Mutex;
use serde::Serialize;
use toolbooth_core::secret::Secret;
use toolbooth_core::{Message, Result, names};
use ts_rs::TS;

use crate::OpenProject;

const SERVICE: &str = "toolbooth";

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum SecretSource {
    Keyring,
    Memory,
    Variable,
    Example,
}

/// One credential in one environment of one project.
#[derive(Debug, Clone)]
pub struct Slot {
    /// Its name in the keyring. Stored secrets depend on this format.
    pub account: String,
}

impl Slot {
    pub fn new(open: &OpenProject, environment: Option<&str>, credential: &str) -> Self {
        Self { account: format!("{}/{}/{credential}", open.key(), environment.unwrap_or_default()) }
    }
}

#[derive(Clone, Default)]
pub struct Secrets {
    memory_only: bool,
    memory: Arc<Mutex<HashMap<String, Secret>>>,
}

/// Why there is no keyring, if there is none.
pub fn no_keyring() -> Option<Message> {
    Entry::store_status().as_ref().err().map(|error| Message::NoKeyring { detail: error.to_string() })
}

pub fn from_variable(credential: &str) -> Option<Secret> {
    std::env::var(names::secret_variable(credential)).ok().filter(|value| !value.is_empty()).map(Secret::from)
}

impl Secrets {
    pub fn in_memory() -> Self {
        Self { memory_only: true, ..Self::default() }
    }

    fn has_keyring(&self) -> bool {
        !self.memory_only && no_keyring().is_none()
    }

    pub fn get(&self, slot: &Slot) -> Result<Option<(Secret, SecretSource)>> {
        if !self.has_keyring() {
            return Ok(self.memory.lock().get(&slot.account).map(|secret| (secret.clone(), SecretSource::Memory)));
        }
        let stored = in_keyring(slot, Entry::get_password)?;
        Ok(stored.map(|secret| (secret.into(), SecretSource::Keyring)))
    }

    /// [`Self::get`], for async code.
    pub async fn read(&self, slot: Slot) -> Result<Option<Secret>> {
        let secrets = self.clone();
        let stored = tokio::task::spawn_blocking(move || secrets.get(&slot)).await.map_err(Message::unexpected)?;
        Ok(stored?.map(|(secret, _)| secret))
    }

    pub fn set(&self, slot: &Slot, secret: &Secret) -> Result<SecretSource> {
        if secret.expose().trim().is_empty() {
            return Err(Message::EmptySecret);
        }
        if !self.has_keyring() {
            self.memory.lock().insert(slot.account.clone(), secret.clone());
            return Ok(SecretSource::Memory);
        }
        in_keyring(slot, |entry| entry.set_password(secret.expose())).map(|_| SecretSource::Keyring)
    }

    pub fn remove(&self, slot: &Slot) -> Result<()> {
        self.memory.lock().remove(&slot.account);
        if self.has_keyring() { in_keyring(slot, Entry::delete_credential).map(drop) } else { Ok(()) }
    }
}

/// None when the keyring has no such entry.
fn in_keyring<T>(slot: &Slot, operation: impl FnOnce(&Entry) -> keyring::Result<T>) -> Result<Option<T>> {
    match Entry::new(SERVICE, &slot.account).and_then(|entry| operation(&entry)) {
        Ok(value) => Ok(Some(value)),
        Err(keyring::Error::NoEntry) => Ok(None),
        Err(error) => Err(Message::KeyringFailed { detail: error.to_string() }),
    }
}
