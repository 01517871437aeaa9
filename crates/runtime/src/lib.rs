//! One tool call over the network. `core` says what to send and what the answer means.
//!
//! It has no database, keyring, data folder or voice: it is handed its secrets, and the state of the phone call.

mod network;
mod sending;
mod tokens;
mod used_secrets;

use std::sync::Arc;

use toolbooth_core::Result;
use toolbooth_core::call::{self, Exchange, Input, Plan};
use toolbooth_core::secret::Secret;
use toolbooth_core::state::CallState;
use toolbooth_core::tool::Tool;

pub use network::{ClientCertificate, NetworkSettings, ReadFile};
pub use sending::{Sent, TokenAttempt};

use network::Http;
use tokens::Tokens;
use used_secrets::UsedSecrets;

/// Cheap to clone. Its clones share their connections and their tokens.
#[derive(Clone)]
pub struct Runtime {
    http: Arc<Http>,
    tokens: Arc<Tokens>,
    used: Arc<UsedSecrets>,
}

/// Whoever keeps the secrets.
pub trait SecretKeeper {
    /// The secret of a credential, if it may go to all of `origins`.
    fn secret(&self, credential: &str, origins: &[String]) -> impl Future<Output = Result<Secret>> + Send;
}

impl Runtime {
    /// `read_file` reads the certificates that the settings name, when they are first needed.
    pub fn new(settings: NetworkSettings, read_file: ReadFile) -> Self {
        Self { http: Http::new(settings, read_file).into(), tokens: Arc::default(), used: Arc::default() }
    }

    /// Fails only when the call cannot run: the tool has an error, or its secret is refused. [`call::conclude`] then
    /// gives the trace and the next state.
    pub async fn call(
        &self,
        tool: &Tool,
        state: &CallState,
        input: Input,
        keeper: &impl SecretKeeper,
    ) -> Result<Exchange> {
        let Plan { evidence, request } = call::prepare(tool, state, &input)?;
        let request = match request {
            Ok(request) => request,
            Err(ending) => return Ok(Exchange { evidence, ..Exchange::new(input, ending) }),
        };
        let (credential, origins) = request.credential().unzip();
        let secret = match credential {
            Some(id) => Some(keeper.secret(id, &origins.unwrap_or_default()).await?),
            None => None,
        };
        let earlier = self.used.redactor_for(&state.credentials, keeper).await;
        let Sent { ending, notes, duration, own_secrets, redactor } =
            self.send(&request, secret.as_ref(), earlier).await?;

        // A secret that was typed into a header has no credential, and goes by its tool.
        let id = credential.map_or_else(|| format!("typed in {}", tool.reference), str::to_owned);
        let credentials = Vec::from_iter((!own_secrets.is_empty()).then_some(id));
        if let Some(id) = credentials.first() {
            self.used.remember(id, &own_secrets);
        }
        Ok(Exchange {
            evidence,
            notes,
            duration,
            credentials,
            ..Exchange::new(input, ending).sent_as(&request, redactor)
        })
    }

    /// Reads every file that they name, and refuses settings that cannot be used.
    pub fn check_network(&self, settings: NetworkSettings) -> Result<()> {
        self.http.check(settings)
    }

    pub fn use_network(&self, settings: NetworkSettings) {
        self.http.adopt(settings);
    }

    pub fn forget_tokens(&self) {
        self.tokens.clear();
    }
}
