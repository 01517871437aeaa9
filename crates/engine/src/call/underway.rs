//! A live call that has not ended. Cancelling drops it, and the API may have acted by then, so it is logged.

use std::time::Instant;

use parking_lot::Mutex;
use toolbooth_core::call::{self, Ending, Exchange, Input, Plan};
use toolbooth_core::secret::{Redactor, Secret};
use toolbooth_core::state::CallState;
use toolbooth_core::tool::Tool;
use toolbooth_core::{Message, Result};
use toolbooth_runtime::SecretKeeper;

use super::StoredSecrets;

pub(super) struct Underway<'a> {
    secrets: StoredSecrets<'a>,
    tool: &'a Tool,
    state: &'a CallState,
    /// None once the call has ended by itself.
    input: Option<Input>,
    started: Instant,
    /// Knows the secrets that the call was given.
    redactor: Mutex<Redactor>,
}

impl<'a> Underway<'a> {
    pub async fn call(
        secrets: StoredSecrets<'a>,
        tool: &'a Tool,
        state: &'a CallState,
        input: Input,
    ) -> Result<Exchange> {
        let mut underway = Self {
            secrets,
            tool,
            state,
            input: Some(input.clone()),
            started: Instant::now(),
            redactor: Mutex::default(),
        };
        let ended = underway.secrets.engine.runtime.call(tool, state, input, &underway).await;
        underway.input = None;
        ended
    }
}

impl SecretKeeper for Underway<'_> {
    async fn secret(&self, credential: &str, origins: &[String]) -> Result<Secret> {
        self.secrets.secret(credential, origins).await.inspect(|secret| self.redactor.lock().learn_password(secret))
    }
}

impl Drop for Underway<'_> {
    fn drop(&mut self) {
        let Some(input) = self.input.take() else { return };
        let (StoredSecrets { engine, open }, tool, state) = (&self.secrets, self.tool, self.state);
        let Ok(Plan { evidence, request: Ok(request) }) = call::prepare(tool, state, &input) else { return };
        let mut redactor = request.own_secrets();
        redactor.merge(self.redactor.get_mut());
        let cancelled = Exchange::new(input, Ending::NoAnswer(Message::Cancelled)).sent_as(&request, redactor);
        let exchange = Exchange { evidence, duration: self.started.elapsed(), ..cancelled };
        // Nobody is left to tell of a log that cannot be written.
        let _ = engine.log(open, tool, state, &call::conclude(tool, state, &exchange));
    }
}
