//! Where secrets are kept: the system's keyring, or else a vault, or else memory. The first two block.

mod system;
mod vault;

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::{Arc, OnceLock};

use keyring::Entry;
use parking_lot::Mutex;
use serde::Serialize;
use toolbooth_core::secret::Secret;
use toolbooth_core::{Message, Result, names};
use ts_rs::TS;

pub use vault::VaultState;

use crate::OpenProject;
use system::{Keyring, SystemKeyring};
use vault::Vault;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum SecretSource {
    Keyring,
    Memory,
    Variable,
    Example,
    Vault,
}

#[derive(Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct SecretHome {
    /// Where a secret that is stored now goes.
    pub source: SecretSource,
    pub no_keyring: Option<Message>,
    pub vault: VaultState,
    /// How many secrets would go when this process ends.
    pub in_memory: usize,
}

/// One credential in one environment of one project.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Slot {
    /// Its name in the keyring and in the vault. Stored secrets depend on this format.
    pub account: String,
}

impl Slot {
    pub fn new(open: &OpenProject, environment: Option<&str>, credential: &str) -> Self {
        Self::under(&open.key(), environment, credential)
    }

    pub fn under(project_key: &str, environment: Option<&str>, credential: &str) -> Self {
        Self { account: format!("{project_key}/{}/{credential}", environment.unwrap_or_default()) }
    }
}

#[derive(Clone)]
pub struct Secrets {
    uses_keyring: bool,
    /// Why the keyring would not store a secret, as one does that was never set up. No other is then offered to it.
    refusal: Arc<OnceLock<String>>,
    vault: Arc<Mutex<Vault>>,
    memory: Arc<Mutex<BTreeMap<String, Secret>>>,
}

pub fn from_variable(credential: &str) -> Option<Secret> {
    variable(&names::secret_variable(credential))
}

pub fn variable(name: &str) -> Option<Secret> {
    std::env::var(name).ok().filter(|value| !value.is_empty()).map(Secret::from)
}

impl Secrets {
    pub fn new(home: Option<&Path>, passphrase: Option<Secret>) -> Self {
        let vault = Arc::new(Vault::new(home.map(|home| home.join("vault.age")), passphrase).into());
        Self { uses_keyring: true, refusal: Arc::default(), vault, memory: Arc::default() }
    }

    pub fn without_keyring(self) -> Self {
        Self { uses_keyring: false, ..self }
    }

    pub fn home(&self) -> SecretHome {
        let (no_keyring, vault) = (self.absence().or_else(|| self.refusal.get().cloned()), self.vault.lock().state());
        let source = match (&no_keyring, vault) {
            (None, _) => SecretSource::Keyring,
            (_, VaultState::Open) => SecretSource::Vault,
            _ => SecretSource::Memory,
        };
        let no_keyring = no_keyring.map(|detail| Message::NoKeyring { detail });
        SecretHome { source, no_keyring, vault, in_memory: self.memory.lock().len() }
    }

    /// Why there is no keyring to ask.
    fn absence(&self) -> Option<String> {
        if self.uses_keyring {
            Entry::store_status().as_ref().err().map(ToString::to_string)
        } else {
            Some("off".into())
        }
    }

    /// An open vault is read beside a keyring too, since it may date from a time without one.
    pub fn get(&self, slot: &Slot) -> Result<Option<(Secret, SecretSource)>> {
        let home = self.home();
        let mut found = self.memory.lock().get(&slot.account).map(|secret| (secret.clone(), SecretSource::Memory));
        if found.is_none() && self.absence().is_none() {
            found = SystemKeyring.get(&slot.account)?.map(|secret| (secret.into(), SecretSource::Keyring));
        }
        if found.is_none() && home.vault == VaultState::Open {
            found = self.vault.lock().entries()?.get(&slot.account).map(|secret| (secret.clone(), SecretSource::Vault));
        }
        Ok(found)
    }

    /// [`Self::get`], for async code.
    pub async fn read(&self, slot: Slot) -> Result<Option<Secret>> {
        let secrets = self.clone();
        let stored = tokio::task::spawn_blocking(move || secrets.get(&slot)).await.map_err(Message::unexpected)?;
        Ok(stored?.map(|(secret, _)| secret))
    }

    pub fn set(&self, slot: &Slot, secret: &Secret) -> Result<SecretSource> {
        let secret = secret.trimmed();
        if secret.expose().is_empty() {
            return Err(Message::EmptySecret);
        }
        if self.absence().is_none() {
            // An earlier secret in the keyring would come before the one that is kept elsewhere.
            let has_none = || SystemKeyring.get(&slot.account).is_ok_and(|earlier| earlier.is_none());
            if self.refusal.get().is_none() || !has_none() {
                match SystemKeyring.set(&slot.account, secret.expose()) {
                    Err(Message::KeyringFailed { detail }) if has_none() => _ = self.refusal.set(detail),
                    stored => return stored.map(|()| SecretSource::Keyring),
                }
            }
        }
        self.require_reachable()?;
        let put = |entries: &mut BTreeMap<_, _>| drop(entries.insert(slot.account.clone(), secret.clone()));
        let source = self.home().source;
        match source {
            SecretSource::Vault => self.vault.lock().change(put)?,
            _ => put(&mut self.memory.lock()),
        }
        Ok(source)
    }

    pub fn remove(&self, slot: &Slot) -> Result<()> {
        let home = self.home();
        if self.memory.lock().remove(&slot.account).is_none() {
            self.require_reachable()?;
        }
        if self.absence().is_none() {
            SystemKeyring.remove(&slot.account)?;
        }
        if home.vault == VaultState::Open && self.vault.lock().entries()?.contains_key(&slot.account) {
            self.vault.lock().change(|entries| drop(entries.remove(&slot.account)))?;
        }
        Ok(())
    }

    /// Fails when the stored secrets are behind a passphrase that has not been given.
    pub fn require_reachable(&self) -> Result<()> {
        let home = self.home();
        if home.no_keyring.is_some() && home.vault == VaultState::Locked { Err(Message::VaultLocked) } else { Ok(()) }
    }

    /// Fails when a secret stored now would go when this process ends.
    pub fn require_lasting(&self) -> Result<()> {
        self.require_reachable()?;
        let home = self.home();
        home.no_keyring.filter(|_| home.source == SecretSource::Memory).map_or(Ok(()), Err)
    }

    /// Creates the vault if there is none. The secrets in memory move into it.
    pub fn unlock_vault(&self, passphrase: Secret) -> Result<()> {
        let mut memory = self.memory.lock();
        self.vault.lock().unlock(passphrase, &memory)?;
        memory.clear();
        Ok(())
    }

    pub fn lock_vault(&self) {
        self.vault.lock().lock();
    }

    pub fn set_vault_aside(&self) -> Result<PathBuf> {
        self.vault.lock().set_aside()
    }
}
