use std::sync::Arc;

use hashlink::LinkedHashMap;
use parking_lot::Mutex;
use tokio::time::Instant;

use super::{LIFETIME, Stored};

/// What an entry costs beside its id and its JSON.
const OVERHEAD_BYTES: usize = 160;

pub struct Memory {
    most_bytes: usize,
    calls: Mutex<Calls>,
}

#[derive(Default)]
struct Calls {
    /// The one that was used last is last.
    by_id: LinkedHashMap<String, (Arc<[u8]>, Instant)>,
    bytes: usize,
}

impl Memory {
    pub fn new(most_bytes: usize) -> Self {
        Self { most_bytes, calls: Mutex::default() }
    }

    pub fn read(&self, id: &str) -> Option<Stored> {
        let mut calls = self.calls.lock();
        calls.drop_oldest(self.most_bytes);
        let (json, used) = calls.by_id.to_back(id)?;
        *used = Instant::now();
        Some(Stored { json: json.clone(), nonce: Vec::new() })
    }

    pub fn swap(&self, id: &str, read: Option<&Stored>, json: Vec<u8>) -> bool {
        let mut calls = self.calls.lock();
        let is_as_read = calls.by_id.get(id).map(|(json, _)| json) == read.map(|read| &read.json);
        if is_as_read {
            calls.remove(id);
            calls.bytes += cost(id, &json);
            calls.by_id.insert(id.into(), (json.into(), Instant::now()));
        }
        is_as_read
    }

    pub fn remove(&self, id: &str) {
        self.calls.lock().remove(id);
    }
}

impl Calls {
    fn remove(&mut self, id: &str) {
        self.bytes -= self.by_id.remove(id).map_or(0, |(json, _)| cost(id, &json));
    }

    fn drop_oldest(&mut self, most_bytes: usize) {
        while let Some((id, (_, used))) = self.by_id.front()
            && (used.elapsed() > LIFETIME || self.bytes > most_bytes && self.by_id.len() > 1)
        {
            self.remove(&id.clone());
        }
    }
}

fn cost(id: &str, json: &[u8]) -> usize {
    id.len() + json.len() + OVERHEAD_BYTES
}

#[tokio::test(start_paused = true)]
async fn a_call_goes_when_it_is_old_or_the_oldest_of_too_many() {
    let memory = Memory::new(2 * cost("a", b"{}"));
    for id in ["a", "b", "a", "c"] {
        assert!(memory.swap(id, memory.read(id).as_ref(), b"{}".into()));
    }
    assert!(!memory.swap("a", None, b"{}".into()));
    assert_eq!(["b", "a", "c"].map(|id| memory.read(id).is_some()), [false, true, true]);
    tokio::time::advance(LIFETIME * 2).await;
    assert!(memory.read("a").is_none() && memory.calls.lock().bytes == 0);
}
