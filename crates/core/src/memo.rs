//! Keeps what was compiled from a text, since an editor compiles its tool again at each key.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, PoisonError};

use crate::Result;

/// Together they bound the memory that a memo holds.
const MOST_ENTRIES: usize = 64;
const LONGEST_SOURCE: usize = 16 * 1024;

pub(crate) struct Memo<T>(Mutex<BTreeMap<String, Arc<T>>>);

impl<T> Memo<T> {
    pub const fn new() -> Self {
        Self(Mutex::new(BTreeMap::new()))
    }

    /// `compile` must depend on nothing but `source`. A failure is not kept.
    pub fn get(&self, source: &str, compile: impl FnOnce() -> Result<T>) -> Result<Arc<T>> {
        let entries = || self.0.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(known) = entries().get(source) {
            return Ok(known.clone());
        }
        let compiled = Arc::new(compile()?);
        if source.len() <= LONGEST_SOURCE {
            let mut entries = entries();
            if entries.len() == MOST_ENTRIES {
                entries.clear();
            }
            entries.insert(source.into(), compiled.clone());
        }
        Ok(compiled)
    }
}
