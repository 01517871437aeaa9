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
use toolbooth_core::request::Request;
use toolbooth_core::secret::{Secret, Secrets};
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
pub trait SecretKeeper: Sync {
    /// The secret of a credential, if it may go to all of `origins`.
    fn secret(&self, credential: &str, origins: &[String]) -> impl Future<Output = Result<Secret>> + Send;

    /// `known`, and the other secrets that `request` needs.
    fn secrets_for(&self, request: &Request, mut known: Secrets) -> impl Future<Output = Result<Secrets>> + Send {
        async {
            for (credential, origins) in request.credentials() {
                if !known.contains_key(credential) {
                    known.insert(credential.into(), self.secret(credential, &origins).await?);
                }
            }
            Ok(known)
        }
    }
}

impl Runtime {
    /// `read_file` reads the certificates that the settings name, when they are first needed.
    pub fn new(settings: NetworkSettings, read_file: ReadFile, answer_bytes: usize) -> Self {
        Self { http: Http::new(settings, read_file, answer_bytes).into(), tokens: Arc::default(), used: Arc::default() }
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
        let secrets = keeper.secrets_for(&request, Secrets::new()).await?;
        let earlier = self.used.redactor_for(&state.credentials, keeper).await;
        let Sent { ending, notes, duration, own_secrets, redactor } = self.send(&request, &secrets, earlier).await?;

        let mut credentials: Vec<_> = secrets.into_keys().collect();
        // A secret that was typed into a request has no credential, and goes by its tool.
        if credentials.is_empty() && !own_secrets.is_empty() {
            credentials.push(format!("typed in {}", tool.reference));
        }
        for id in &credentials {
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
