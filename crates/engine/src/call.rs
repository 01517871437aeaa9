//! The one way in which a call is made. `core` says what to send and what the answer means.

use std::time::{Duration, Instant};

use toolbooth_core::call::{self, Answer, Ending, Exchange, Input, Plan, Trace};
use toolbooth_core::project::{SavedResponse, Tool};
use toolbooth_core::request::Request;
use toolbooth_core::secret::{Redactor, Secret};
use toolbooth_core::{Message, Result, names, oauth};

use crate::http::Received;
use crate::secrets::{self, Slot};
use crate::{Engine, OpenProject, example};

const UNAUTHORIZED: u16 = 401;

/// Who answers a call.
#[derive(Debug, Clone, Copy)]
pub enum Via<'a> {
    Network,
    /// Needs no secret, sends nothing, and reports its delay without waiting for it.
    Saved(&'a SavedResponse),
}

/// What a call gathers on its way.
#[derive(Default)]
pub(crate) struct Progress {
    pub redactor: Redactor,
    pub notes: Vec<Message>,
    pub duration: Duration,
}

impl Engine {
    /// Fails only when the call cannot run: the tool has an error, or its secret is missing or not approved.
    pub async fn call(&self, open: &OpenProject, tool: Tool<'_>, mut input: Input, via: Via<'_>) -> Result<Exchange> {
        let Plan { evidence, request } = call::prepare(open.project(), tool, open.environment(), &input)?;
        let mut progress = Progress::default();
        let (request, ending) = match request {
            Err(ending) => (None, ending),
            Ok(request) => {
                request.learn_typed_secrets(&mut progress.redactor);
                let ending = match via {
                    Via::Saved(response) => replay(response, request.timeout, &mut progress),
                    Via::Network => {
                        let secret = self.secret_for(open, &request).await?;
                        self.send(&request, secret.as_ref(), &mut progress).await?
                    }
                };
                (Some(request.shown(&progress.redactor)), ending)
            }
        };
        let Progress { redactor, notes, duration } = progress;
        redactor.json(&mut input.arguments);
        Ok(Exchange { input, evidence, request, ending, notes, duration, redactor })
    }

    /// Concludes a call and writes it to the log. A log that cannot be written is only a warning.
    pub fn record<'a>(&self, open: &OpenProject, tool: Tool<'_>, via: Via<'_>, exchange: &'a Exchange) -> Trace<'a> {
        let mut trace = call::conclude(tool, exchange);
        let failure = self.database.log_call(open, tool, via, &trace).err();
        trace.warnings.extend(failure.or_else(|| self.database_failure.clone()));
        trace
    }

    pub(crate) async fn secret_for(&self, open: &OpenProject, request: &Request) -> Result<Option<Secret>> {
        let Some((credential, origins)) = request.credential() else { return Ok(None) };
        if let Some(secret) = secrets::from_variable(credential) {
            return Ok(Some(secret));
        }
        let slot = Slot::new(open, open.environment_name(), credential);
        let (store, wanted) = (self.secrets.clone(), slot.clone());
        let stored = tokio::task::spawn_blocking(move || store.get(&wanted)).await.map_err(Message::unexpected)?;
        match (stored, example::secret(credential, &origins[0])) {
            (Ok(Some((secret, _))), _) => {
                let approved = self.database.approved_origins(&slot.account)?;
                match origins.into_iter().find(|origin| !approved.contains(origin)) {
                    Some(origin) => Err(Message::OriginNotApproved { credential: credential.into(), origin }),
                    None => Ok(Some(secret)),
                }
            }
            (_, Some(public)) => Ok(Some(public)),
            (Err(failure), None) => Err(failure),
            (Ok(None), None) => Err(Message::MissingSecret {
                credential: credential.into(),
                variable: names::secret_variable(credential),
            }),
        }
    }

    /// Does what the platform would have done before the call, so that it does not count as the caller's wait.
    pub(crate) async fn warm_up(&self, request: &Request) -> Result<()> {
        for request in [request].into_iter().chain(request.token_request()) {
            example::serve_if_wanted(request).await;
            self.http.client(&request.url)?;
        }
        Ok(())
    }

    pub(crate) async fn send(
        &self,
        request: &Request,
        secret: Option<&Secret>,
        progress: &mut Progress,
    ) -> Result<Ending> {
        self.warm_up(request).await?;
        let started = Instant::now();
        let received = match (request.token_request(), secret) {
            (Some(token_request), Some(secret)) => self.send_with_token(request, token_request, secret, progress).await,
            _ => self.http.send(request.sign(secret, &mut progress.redactor)?).await,
        };
        progress.duration = started.elapsed();
        Ok(received.map_or_else(std::convert::identity, |received| {
            progress.notes.extend(received.redirected.then_some(Message::Redirected));
            Ending::Answered(Answer::new(received.status, received.headers, &received.text, &progress.redactor).into())
        }))
    }

    /// On a 401, gets a new token and repeats the call, once.
    async fn send_with_token(
        &self,
        request: &Request,
        token_request: &Request,
        secret: &Secret,
        Progress { redactor, notes, .. }: &mut Progress,
    ) -> Result<Received, Ending> {
        let mut refused = None;
        loop {
            let token = self.tokens.get(&self.http, token_request, secret, refused.as_ref(), redactor).await;
            let token = token
                .inspect_err(|cause| notes.extend(oauth::advice(token_request, cause)))
                .map_err(Ending::NoToken)?;
            let received = self.http.send(request.sign(Some(&token), redactor).map_err(Ending::NoToken)?).await?;
            if received.status != UNAUTHORIZED || refused.is_some() {
                return Ok(received);
            }
            notes.push(Message::TokenRenewed);
            refused = Some(token);
        }
    }
}

fn replay(response: &SavedResponse, timeout: Duration, progress: &mut Progress) -> Ending {
    let delay = if response.timeout { timeout } else { Duration::from_millis(response.delay_ms.into()) };
    progress.duration = delay.min(timeout);
    if delay >= timeout {
        Ending::NoAnswer(Message::TimedOut { seconds: timeout.as_secs_f64().to_string() })
    } else {
        Ending::Answered(Answer::saved(response).into())
    }
}
