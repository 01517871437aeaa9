//! Signs a request, with a token if it needs one, and sends it.

use std::time::{Duration, Instant};

use tokio::time::timeout_at;
use toolbooth_core::call::{Answer, Ending};
use toolbooth_core::request::Request;
use toolbooth_core::request::oauth::{self, Token};
use toolbooth_core::secret::{Redactor, Secrets};
use toolbooth_core::{Message, Result};

use crate::network::Received;
use crate::{Runtime, tokens};

const UNAUTHORIZED: u16 = 401;
/// Lets a token request meet its own timeout first, so that those who wait for it share its failure.
const GRACE: Duration = Duration::from_millis(50);

pub struct Sent {
    pub ending: Ending,
    pub notes: Vec<Message>,
    pub duration: Duration,
    /// Knows the secrets that left with this request.
    pub own_secrets: Redactor,
    /// Knows the earlier ones too.
    pub redactor: Redactor,
}

pub struct TokenAttempt {
    pub answer: Option<Answer>,
    pub token: Result<Token>,
    pub notes: Vec<Message>,
    pub duration: Duration,
    pub redactor: Redactor,
}

impl Runtime {
    /// The answer is rid of this request's secrets, and of those that `earlier` knows.
    pub async fn send(&self, request: &Request, secrets: &Secrets, earlier: Redactor) -> Result<Sent> {
        self.warm_up(request)?;
        let (mut own_secrets, mut notes, started) = (request.own_secrets(), Vec::new(), Instant::now());
        let received = match request.token_request() {
            Some(grant) => self.send_with_token(request, (grant, secrets), &mut own_secrets, &mut notes).await,
            None => self.http.send(request.sign(secrets, None, &mut own_secrets)?, &mut notes).await,
        };
        let (duration, mut redactor) = (started.elapsed(), earlier);
        redactor.merge(&own_secrets);
        let ending =
            received.map_or_else(std::convert::identity, |got| Ending::Answered(got.redacted(&redactor).into()));
        Ok(Sent { ending, notes, duration, own_secrets, redactor })
    }

    /// Asks the token server, and keeps no token.
    pub async fn try_token_request(&self, request: &Request, secrets: &Secrets) -> Result<TokenAttempt> {
        self.warm_up(request)?;
        let (mut redactor, mut notes, started) = (Redactor::default(), Vec::new(), Instant::now());
        let (received, token) = tokens::fetch(&self.http, request, secrets, &mut redactor, &mut notes).await;
        let duration = started.elapsed();
        notes.extend(token.as_ref().err().and_then(|refusal| oauth::advice(request, refusal)));
        // A success without a token that is known here may hold one under another name.
        let received = received.filter(|_| !matches!(token, Err(Message::NoAccessToken)));
        Ok(TokenAttempt { answer: received.map(|got| got.redacted(&redactor)), token, notes, duration, redactor })
    }

    /// Does what the platform would have done before the call, so that it does not count as the caller's wait.
    fn warm_up(&self, request: &Request) -> Result<()> {
        [request].into_iter().chain(request.token_request()).try_for_each(|it| self.http.client(&it.url).map(drop))
    }

    /// On a 401, gets a new token and repeats the call, once. One timeout covers it all.
    async fn send_with_token(
        &self,
        request: &Request,
        (token_request, secrets): (&Request, &Secrets),
        redactor: &mut Redactor,
        notes: &mut Vec<Message>,
    ) -> Result<Received, Ending> {
        let (mut refused, deadline) = (None, tokio::time::Instant::now() + request.timeout);
        let timed_out = || Message::timed_out(request.timeout);
        loop {
            let token = self.tokens.get(&self.http, token_request, secrets, refused.as_ref(), redactor, notes);
            let token = timeout_at(deadline + GRACE, token).await.unwrap_or_else(|_| Err(timed_out()));
            let token = token
                .inspect_err(|cause| notes.extend(oauth::advice(token_request, cause)))
                .map_err(Ending::NoToken)?;
            let signed = request.sign(secrets, Some(&token), redactor).map_err(Ending::NoToken)?;
            let received = timeout_at(deadline, self.http.send(signed, notes))
                .await
                .map_err(|_| Ending::NoAnswer(timed_out()))??;
            if received.status != UNAUTHORIZED || refused.is_some() {
                return Ok(received);
            }
            notes.push(Message::TokenRenewed);
            refused = Some(token);
        }
    }
}
