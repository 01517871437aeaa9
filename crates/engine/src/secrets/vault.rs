//! Secrets under a passphrase, for a computer with no keyring: one JSON object in an `age` file.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use age::DecryptError;
use age::scrypt::{Identity, Recipient};
use serde::Serialize;
use toolbooth_core::secret::Secret;
use toolbooth_core::{Message, Result, json};
use ts_rs::TS;

use crate::files;

const SHORTEST_PASSPHRASE: usize = 8;
/// That of the `age` command. The library would time the computer, and a slower one could then refuse the file.
const WORK_FACTOR: u8 = 18;

type Entries = BTreeMap<String, Secret>;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum VaultState {
    Absent,
    Locked,
    Open,
}

pub struct Vault {
    /// None with no data folder.
    path: Option<PathBuf>,
    passphrase: Option<Secret>,
    /// The file's bytes at the last reading, and what they hold. Deriving the key takes about a second.
    read: (Vec<u8>, Entries),
}

impl Vault {
    /// The passphrase is only tried when a secret is wanted.
    pub fn new(path: Option<PathBuf>, passphrase: Option<Secret>) -> Self {
        Self { path, passphrase, read: Default::default() }
    }

    pub fn state(&self) -> VaultState {
        match self.passphrase {
            Some(_) => VaultState::Open,
            None if self.exists() => VaultState::Locked,
            None => VaultState::Absent,
        }
    }

    /// Creates it if there is none, and adds `entries`.
    pub fn unlock(&mut self, passphrase: Secret, entries: &Entries) -> Result<()> {
        let mut opened = Self::new(self.path.clone(), Some(passphrase));
        if entries.is_empty() && self.exists() {
            opened.entries()?;
        } else {
            opened.change(|known| known.extend(entries.clone()))?;
        }
        *self = opened;
        Ok(())
    }

    pub fn lock(&mut self) {
        *self = Self::new(self.path.clone(), None);
    }

    /// For a forgotten passphrase. The file stays, under the name that this gives.
    pub fn set_aside(&mut self) -> Result<PathBuf> {
        let aside = files::set_aside(self.path()?, "locked")?;
        self.lock();
        Ok(aside)
    }

    /// As the file has them now: another process may have stored one.
    pub fn entries(&mut self) -> Result<&Entries> {
        let passphrase = self.passphrase.as_ref().ok_or(Message::VaultLocked)?;
        match files::read(self.path()?) {
            Ok(bytes) if !bytes.is_empty() && bytes == self.read.0 => {}
            Ok(bytes) => match self.decrypt(passphrase, &bytes) {
                Ok(entries) => self.read = (bytes, entries),
                Err(refusal) => {
                    self.lock();
                    return Err(refusal);
                }
            },
            Err(Message::FileNotFound { .. }) => self.read = Default::default(),
            Err(failure) => return Err(failure),
        }
        Ok(&self.read.1)
    }

    pub fn change(&mut self, change: impl FnOnce(&mut Entries)) -> Result<()> {
        let _turn = files::lock(&self.path()?.with_extension("lock"));
        let mut entries = self.entries()?.clone();
        change(&mut entries);
        if entries == self.read.1 && self.exists() {
            return Ok(());
        }
        let passphrase = self.passphrase.as_ref().ok_or(Message::VaultLocked)?.expose();
        if passphrase.chars().count() < SHORTEST_PASSPHRASE {
            return Err(Message::ShortPassphrase { least: SHORTEST_PASSPHRASE });
        }
        let mut recipient = Recipient::new(passphrase.into());
        recipient.set_work_factor(WORK_FACTOR);
        let exposed: BTreeMap<_, _> = entries.iter().map(|(account, secret)| (account, secret.expose())).collect();
        let bytes = age::encrypt(&recipient, json::compact(&exposed).as_bytes()).map_err(Message::unexpected)?;
        files::write_private(self.path()?, &bytes)?;
        self.read = (bytes, entries);
        Ok(())
    }

    fn path(&self) -> Result<&Path> {
        self.path.as_deref().ok_or(Message::NoDataFolder)
    }

    fn exists(&self) -> bool {
        self.path().is_ok_and(Path::exists)
    }

    fn decrypt(&self, passphrase: &Secret, bytes: &[u8]) -> Result<Entries> {
        let path = self.path()?;
        let damaged = || Message::VaultDamaged { path: path.display().to_string() };
        let mut identity = Identity::new(passphrase.expose().into());
        identity.set_max_work_factor(WORK_FACTOR + 2);
        match age::decrypt(&identity, bytes) {
            // The parser's own error could quote a secret.
            Ok(plain) => serde_json::from_slice(&plain).map_err(|_| damaged()),
            Err(DecryptError::DecryptionFailed) => Err(Message::WrongPassphrase),
            Err(_) => Err(damaged()),
        }
    }
}
