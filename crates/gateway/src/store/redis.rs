//! Redis or Valkey. It is given neither a call's id nor anything that it can read.

use std::sync::LazyLock;
use std::time::Duration;

use chacha20poly1305::aead::{Aead, Generate, Payload};
use chacha20poly1305::{KeyInit, XChaCha20Poly1305, XNonce};
use redis::aio::{ConnectionManager, ConnectionManagerConfig};
use redis::{AsyncCommands, Client, Expiry, RedisError, Script};
use toolbooth_core::state::digest;
use toolbooth_core::{Message, Result};

use super::{LIFETIME, Stored};
use crate::Key;

/// A caller is waiting.
const PATIENCE: Duration = Duration::from_secs(1);
const NONCE_BYTES: usize = 24;

/// A value starts with its nonce, which serves as its version. One that is not there starts with nothing.
static SWAP: LazyLock<Script> = LazyLock::new(|| {
    Script::new(
        "if redis.call('GETRANGE', KEYS[1], 0, 23) ~= ARGV[1] then return 0 end
        redis.call('SET', KEYS[1], ARGV[2], 'EX', ARGV[3])
        return 1",
    )
});

pub struct Redis {
    connection: ConnectionManager,
    cipher: XChaCha20Poly1305,
    salt: [u8; 32],
}

impl Redis {
    pub fn new(url: &str, key: &Key) -> Result<Self> {
        let config = ConnectionManagerConfig::new()
            .set_connection_timeout(Some(PATIENCE))
            .set_response_timeout(Some(PATIENCE))
            .set_number_of_retries(0);
        // The error may quote the address, which may hold a password.
        let connection = Client::open(url).and_then(|client| ConnectionManager::new_lazy_with_config(client, config));
        Ok(Self {
            connection: connection.map_err(|_| Message::InvalidStateUrl)?,
            cipher: XChaCha20Poly1305::new(&key.derive("state").into()),
            salt: key.derive("names"),
        })
    }

    pub async fn read(&self, id: &str) -> Result<Option<Stored>> {
        let (name, mut connection) = (self.name(id), self.connection.clone());
        let mut sealed = connection.get_ex(&name, Expiry::EX(LIFETIME.as_secs())).await;
        // Only a command finds out that the connection is gone, and has a new one made.
        if sealed.as_ref().is_err_and(|error| !error.is_timeout()) {
            sealed = connection.get_ex(&name, Expiry::EX(LIFETIME.as_secs())).await;
        }
        let open = |sealed: Vec<u8>| {
            let (nonce, msg) = sealed.split_at_checked(NONCE_BYTES)?;
            let json = self.cipher.decrypt(nonce.try_into().ok()?, Payload { msg, aad: name.as_bytes() }).ok()?;
            Some(Stored { json: json.into(), nonce: nonce.into() })
        };
        let sealed: Option<Vec<u8>> = sealed.map_err(unavailable)?;
        sealed.map(|sealed| open(sealed).ok_or(Message::StateUnavailable)).transpose()
    }

    pub async fn swap(&self, id: &str, read: Option<&Stored>, json: &[u8]) -> Result<bool> {
        let (name, nonce) = (self.name(id), XNonce::generate());
        let sealed = self.cipher.encrypt(&nonce, Payload { msg: json, aad: name.as_bytes() });
        let sealed = [&nonce[..], &sealed.map_err(Message::unexpected)?].concat();
        let mut swap = SWAP.key(&name);
        swap.arg(read.map_or(&[][..], |read| &read.nonce)).arg(sealed).arg(LIFETIME.as_secs());
        swap.invoke_async(&mut self.connection.clone()).await.map_err(unavailable)
    }

    /// It expires anyway.
    pub async fn remove(&self, id: &str) {
        let _: Result<(), _> = self.connection.clone().del(self.name(id)).await;
    }

    fn name(&self, id: &str) -> String {
        format!("toolbooth:{}", digest(&(self.salt, id)))
    }
}

#[expect(clippy::needless_pass_by_value, reason = "it is given to map_err")]
fn unavailable(error: RedisError) -> Message {
    tracing::warn!("Redis cannot be used: {error}");
    Message::StateUnavailable
}
