//! The phone calls in progress. A change is a compare-and-swap, so nothing stays locked while an API answers.

mod memory;
mod redis;

use std::sync::Arc;
use std::time::Duration;

use toolbooth_core::{Message, Result};

use self::memory::Memory;
use self::redis::Redis;
use crate::Key;
use crate::phone_call::PhoneCall;

/// After its last use.
const LIFETIME: Duration = Duration::from_hours(2);

pub struct Store(Backend);

enum Backend {
    Memory(Memory),
    Redis(Box<Redis>),
}

/// A phone call as it was read.
struct Stored {
    json: Arc<[u8]>,
    /// What it was sealed with, where it was.
    nonce: Vec<u8>,
}

impl Store {
    /// Past `bytes`, the calls that have been silent for longest go.
    pub fn in_memory(bytes: usize) -> Self {
        Self(Backend::Memory(Memory::new(bytes)))
    }

    /// It connects when it is first used.
    pub fn in_redis(url: &str, key: &Key) -> Result<Self> {
        Ok(Self(Backend::Redis(Redis::new(url, key)?.into())))
    }

    /// Fails when no phone call could be read now.
    pub async fn probe(&self) -> Result<()> {
        self.read("").await.map(drop)
    }

    /// `change` runs again when another request has changed the call meanwhile.
    pub(crate) async fn update<T>(
        &self,
        id: &str,
        new: impl Fn() -> PhoneCall,
        mut change: impl FnMut(&mut PhoneCall) -> T,
    ) -> Result<T> {
        loop {
            let stored = self.read(id).await?;
            let parsed = stored.as_ref().map(|stored| serde_json::from_slice(&stored.json));
            let mut call = parsed.transpose().map_err(|_| Message::StateUnavailable)?.unwrap_or_else(&new);
            let outcome = change(&mut call);
            let json = serde_json::to_vec(&call).map_err(Message::unexpected)?;
            let is_kept = match &self.0 {
                _ if stored.as_ref().is_some_and(|stored| *stored.json == json) => true,
                Backend::Memory(memory) => memory.swap(id, stored.as_ref(), json),
                Backend::Redis(redis) => Box::pin(redis.swap(id, stored.as_ref(), &json)).await?,
            };
            if is_kept {
                return Ok(outcome);
            }
        }
    }

    pub(crate) async fn remove(&self, id: &str) {
        match &self.0 {
            Backend::Memory(memory) => memory.remove(id),
            Backend::Redis(redis) => redis.remove(id).await,
        }
    }

    async fn read(&self, id: &str) -> Result<Option<Stored>> {
        match &self.0 {
            Backend::Memory(memory) => Ok(memory.read(id)),
            Backend::Redis(redis) => Box::pin(redis.read(id)).await,
        }
    }
}
