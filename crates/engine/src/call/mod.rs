//! A tool call from the desk: the runtime carries it, with the secrets that are stored here.

mod underway;

use jiff::{Timestamp, Unit};
use toolbooth_core::call::{self, Exchange, Input, Trace};
use toolbooth_core::secret::Secret;
use toolbooth_core::state::CallState;
use toolbooth_core::tool::Tool;
use toolbooth_core::wire::url;
use toolbooth_core::{Message, Result, names};
use toolbooth_runtime::SecretKeeper;

use crate::database::LogEntry;
use crate::secrets::{self, Slot};
use crate::{Engine, OpenProject, VaultState, example};
use underway::Underway;

/// Who answers a call.
#[derive(Debug, Clone, Copy)]
pub enum Via<'a> {
    Network,
    /// The saved response of that name, or the one that the arguments select. It needs no secret and sends nothing.
    Saved(Option<&'a str>),
}

/// The secrets of one project, in its environment.
pub(crate) struct StoredSecrets<'a> {
    pub engine: &'a Engine,
    pub open: &'a OpenProject,
}

/// A phone call that begins now.
pub fn new_phone_call() -> CallState {
    let now = Timestamp::now();
    CallState::new(uuid::Uuid::new_v4().to_string(), now.round(Unit::Second).unwrap_or(now))
}

impl Engine {
    /// Fails only when the call cannot run: the tool has an error, or its secret is missing or not approved.
    pub async fn call(
        &self,
        open: &OpenProject,
        tool: &Tool,
        state: &CallState,
        input: Input,
        via: Via<'_>,
    ) -> Result<Exchange> {
        if let Via::Saved(name) = via {
            return call::answer_from_saved(tool, state, input, name);
        }
        open.require_online()?;
        if let Some(plan) = tool.plan() {
            let token_url = plan.auth.token_url().and_then(|address| url::parse(address).ok());
            example::serve_if_among(plan.url.iter().chain(&token_url)).await;
        }
        Underway::call(StoredSecrets { engine: self, open }, tool, state, input).await
    }

    /// Concludes a call and writes it to the log. A log that cannot be written is only a warning.
    pub fn record<'a>(&self, open: &OpenProject, tool: &Tool, state: &CallState, exchange: &'a Exchange) -> Trace<'a> {
        let mut trace = call::conclude(tool, state, exchange);
        let failure = self.log(open, tool, state, &trace).err();
        trace.warnings.extend(failure.or_else(|| self.database.trouble()));
        trace
    }

    /// `state` is the one that the call found. Gives its id in the log.
    pub(crate) fn log(&self, open: &OpenProject, tool: &Tool, state: &CallState, trace: &Trace<'_>) -> Result<i64> {
        self.database.log(&[LogEntry::new(open, tool, state, trace)])
    }
}

impl SecretKeeper for StoredSecrets<'_> {
    async fn secret(&self, credential: &str, origins: &[String]) -> Result<Secret> {
        let Self { engine, open } = self;
        if let Some(secret) = secrets::from_variable(credential) {
            return open.project().require_own_variable(credential).map(|()| secret);
        }
        let slot = Slot::new(open, open.environment_name(), credential);
        let public = origins.first().and_then(|origin| example::secret(credential, origin));
        match (engine.secrets.read(slot.clone()).await, public) {
            (Ok(Some(secret)), _) => {
                let approved = engine.database.approved_origins(&slot.account)?;
                match origins.iter().find(|origin| !approved.contains(origin)).cloned() {
                    Some(origin) => Err(Message::OriginNotApproved { credential: credential.into(), origin }),
                    None => Ok(secret),
                }
            }
            (_, Some(public)) => Ok(public),
            (Err(failure), None) => Err(failure),
            (Ok(None), None) if engine.secrets.home().vault == VaultState::Locked => Err(Message::VaultLocked),
            (Ok(None), None) => Err(Message::MissingSecret {
                credential: credential.into(),
                variable: names::secret_variable(credential),
            }),
        }
    }
}
