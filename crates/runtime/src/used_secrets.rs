//! The forms in which each credential has left, so that a later answer of any service can be rid of them.

use std::collections::{HashMap, VecDeque};

use parking_lot::Mutex;
use toolbooth_core::secret::Redactor;

use crate::SecretKeeper;

/// Each new token adds one. No phone call outlasts this many.
const KEPT_FOR_EACH: usize = 16;

#[derive(Default)]
pub struct UsedSecrets(Mutex<HashMap<String, VecDeque<Redactor>>>);

impl UsedSecrets {
    pub fn remember(&self, credential: &str, forms: &Redactor) {
        let mut all = self.0.lock();
        let known = all.entry(credential.into()).or_default();
        if !known.iter().any(|earlier| earlier.knows_all_of(forms)) {
            known.push_front(forms.clone());
            known.truncate(KEPT_FOR_EACH);
        }
    }

    pub async fn redactor_for(
        &self,
        credentials: impl IntoIterator<Item = &String>,
        keeper: &impl SecretKeeper,
    ) -> Redactor {
        let (mut redactor, mut unknown) = (Redactor::default(), Vec::new());
        for id in credentials {
            match self.0.lock().get(id) {
                Some(known) => known.iter().for_each(|forms| redactor.merge(forms)),
                None => unknown.push(id),
            }
        }
        // Another process made those calls.
        for id in unknown {
            if let Ok(secret) = keeper.secret(id, &[]).await {
                redactor.learn_password(&secret);
            }
        }
        redactor
    }
}
