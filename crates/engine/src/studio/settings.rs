//! The user's settings, and what they set up: the network, the voice and the model.

use toolbooth_core::Result;
use toolbooth_core::secret::Secret;
use toolbooth_core::state::Role;
use toolbooth_runtime::NetworkSettings;

use super::{SecretSource, Settings, Studio};
use crate::{chat, voice};

impl Studio {
    /// Gives them as they were saved.
    pub fn save_settings(&self, settings: &Settings) -> Result<Settings> {
        let chat = match settings.chat.completed() {
            // An address that an earlier version stored must not keep the theme from changing.
            Err(_) if settings.chat == self.engine.database.settings().chat => settings.chat.clone(),
            chat => chat?,
        };
        let settings = Settings { chat, ..settings.clone() };
        self.engine.database.save_settings(&settings).map(|()| settings)
    }

    pub fn network_settings(&self) -> NetworkSettings {
        self.engine.database.network_settings()
    }

    /// Reads every file that they name, and refuses those that cannot be used.
    pub fn save_network_settings(&self, settings: &NetworkSettings) -> Result<()> {
        self.engine.runtime.check_network(settings.clone())?;
        self.engine.runtime.use_network(self.engine.network.clone().over(settings.clone()));
        self.engine.database.save_network_settings(settings)
    }

    /// A WAV file, in the project's language.
    pub async fn speak(&self, text: &str, role: Role) -> Result<Vec<u8>> {
        let (settings, language) = (self.engine.database.settings(), self.open()?.project().language);
        voice::speak(&settings.voice, language, role, text).await
    }

    /// Where the key for the model's address is kept, if it has one.
    pub fn model_key(&self) -> Result<Option<SecretSource>> {
        let Ok(slot) = chat::key_slot(&self.engine.database.settings().chat) else { return Ok(None) };
        Ok(self.engine.secrets.get(&slot)?.map(|(_, source)| source))
    }

    /// For the address in the saved settings. None forgets the key.
    pub fn store_model_key(&self, key: Option<&Secret>) -> Result<Option<SecretSource>> {
        let slot = chat::key_slot(&self.engine.database.settings().chat)?;
        match key {
            Some(key) => self.engine.fill_slot(&slot, key, &[]).map(Some),
            None => self.engine.secrets.remove(&slot).map(|()| None),
        }
    }
}
