//! The one way in which a call is made. `core` says what to send and what the answer means.

use std::time::{Duration, Instant};

use toolbooth_core::call::{self, Answer, Ending, Exchange, Input, Plan, Trace};
use toolbooth_core::project::{Service, Tool};
use toolbooth_core::request::Request;
use toolbooth_core::secret::{Redactor, Secret};
use toolbooth_core::{Message, Result, names, oauth};

use crate::database::LogEntry;
use crate::network::Received;
use crate::secrets::{self, Slot};
use crate::{Engine, OpenProject, example};

/// Stands in for a base URL that is still to be filled in, which a saved response does not need.
const NO_ADDRESS: &str = "https://base-url.invalid";
const UNAUTHORIZED: u16 = 401;

/// Who answers a call.
#[derive(Debug, Clone, Copy)]
pub enum Via<'a> {
    Network,
    /// The saved response of that name, or the one that the arguments select. It needs no secret and sends nothing.
    Saved(Option<&'a str>),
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
    pub async fn call(&self, open: &OpenProject, tool: Tool<'_>, input: Input, via: Via<'_>) -> Result<Exchange> {
        let (named, stand_in) = match via {
            Via::Network => (None, None),
            Via::Saved(name) => (name.map(|name| tool.saved_response(name)).transpose()?, with_some_address(tool)),
        };
        let addressed =
            stand_in.as_ref().zip(tool.action()).map_or(tool, |(service, action)| Tool::Action(service, action));
        let Plan { evidence, request } = call::prepare(open.project(), addressed, open.environment(), &input)?;
        let request = match request {
            Ok(request) => request,
            Err(ending) => return Ok(Exchange { evidence, ..Exchange::new(input, ending) }),
        };
        let mut progress = Progress::default();
        request.learn_typed_secrets(&mut progress.redactor);
        let mut exchange = if let Via::Saved(_) = via {
            let response = named.map_or_else(|| tool.selected_response(&input.arguments), Ok)?;
            Exchange::saved(input, response, request.timeout)
        } else {
            open.require_online()?;
            let secret = self.secret_for(open, &request).await?;
            let ending = self.send(&request, secret.as_ref(), &mut progress).await?;
            Exchange { duration: progress.duration, ..Exchange::new(input, ending) }
        };
        let Progress { redactor, notes, .. } = progress;
        redactor.json(&mut exchange.input.arguments);
        Ok(Exchange { evidence, request: Some(request.shown(&redactor)), notes, redactor, ..exchange })
    }

    /// Concludes a call and writes it to the log. A log that cannot be written is only a warning.
    pub fn record<'a>(&self, open: &OpenProject, tool: Tool<'_>, exchange: &'a Exchange) -> Trace<'a> {
        let mut trace = call::conclude(tool, exchange);
        let failure = self.log(open, tool, &trace).err();
        trace.warnings.extend(failure.or_else(|| self.database.trouble()));
        trace
    }

    /// Gives its id in the log.
    pub(crate) fn log(&self, open: &OpenProject, tool: Tool<'_>, trace: &Trace<'_>) -> Result<i64> {
        let settings = self.database.log_settings();
        self.database.log(&[LogEntry::new(open, tool, trace, settings)], settings)
    }

    pub(crate) async fn secret_for(&self, open: &OpenProject, request: &Request) -> Result<Option<Secret>> {
        let Some((credential, origins)) = request.credential() else { return Ok(None) };
        if let Some(secret) = secrets::from_variable(credential) {
            return Ok(Some(secret));
        }
        let slot = Slot::new(open, open.environment_name(), credential);
        match (self.secrets.read(slot.clone()).await, example::secret(credential, &origins[0])) {
            (Ok(Some(secret)), _) => {
                let approved = self.database.approved_origins(&slot.account)?;
                match origins.into_iter().find(|origin| !approved.contains(origin)) {
                    Some(origin) => Err(Message::OriginNotApproved { credential: credential.into(), origin }),
                    None => Ok(Some(secret)),
                }
            }
            (_, Some(public)) => Ok(Some(public)),
            (Err(failure), None) => Err(failure),
            (Ok(None), None) => self.secrets.require_reachable().and(Err(Message::MissingSecret {
                credential: credential.into(),
                variable: names::secret_variable(credential),
            })),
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
            _ => self.http.send(request.sign(secret, &mut progress.redactor)?, &mut progress.notes).await,
        };
        progress.duration = started.elapsed();
        Ok(received.map_or_else(std::convert::identity, |received| {
            Ending::Answered(Answer::new(received.status, received.headers, &received.text, &progress.redactor).into())
        }))
    }

    /// On a 401, gets a new token and repeats the call, once.
    async fn send_with_token(
        &self,
        request: &Request,
        token_request: &Request,
        secret: &Secret,
        progress: &mut Progress,
    ) -> Result<Received, Ending> {
        let mut refused = None;
        loop {
            let token = self.tokens.get(&self.http, token_request, secret, refused.as_ref(), progress).await;
            let Progress { redactor, notes, .. } = progress;
            let token = token
                .inspect_err(|cause| notes.extend(oauth::advice(token_request, cause)))
                .map_err(Ending::NoToken)?;
            let received =
                self.http.send(request.sign(Some(&token), redactor).map_err(Ending::NoToken)?, notes).await?;
            if received.status != UNAUTHORIZED || refused.is_some() {
                return Ok(received);
            }
            notes.push(Message::TokenRenewed);
            refused = Some(token);
        }
    }
}

fn with_some_address(tool: Tool<'_>) -> Option<Service> {
    let Tool::Action(service, _) = tool else { return None };
    service.base_url.trim().is_empty().then(|| Service { base_url: NO_ADDRESS.into(), ..service.clone() })
}
