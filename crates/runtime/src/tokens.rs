//! OAuth tokens, in memory only.

use std::sync::Arc;
use std::time::Duration;

use parking_lot::Mutex;
use tokio::time::Instant;
use toolbooth_core::request::Request;
use toolbooth_core::request::oauth::{self, Token};
use toolbooth_core::secret::{Redactor, Secret, Secrets};
use toolbooth_core::{Message, Result};

use crate::network::{Http, Received};

/// A token is only reused for the very request and secrets that obtained it.
#[derive(PartialEq)]
struct Client {
    request: Request,
    secrets: Vec<Option<Secret>>,
}

struct Held {
    token: Token,
    obtained: Instant,
    /// Knows the token and the client secret.
    redactor: Redactor,
}

struct Failed {
    cause: Message,
    notes: Vec<Message>,
    ended: Instant,
}

/// How the last token request ended. Locked during the next, so that concurrent calls share it.
type Slot = Arc<tokio::sync::Mutex<Option<Result<Held, Failed>>>>;

#[derive(Default)]
pub struct Tokens(Mutex<Vec<(Client, Slot)>>);

impl Tokens {
    /// A token other than `refused`, from memory if one is fresh.
    pub async fn get(
        &self,
        http: &Http,
        request: &Request,
        secrets: &Secrets,
        refused: Option<&Secret>,
        redactor: &mut Redactor,
        notes: &mut Vec<Message>,
    ) -> Result<Secret> {
        let own = request.credentials().keys().map(|id| secrets.get(*id).cloned()).collect();
        let slot = self.slot(Client { request: Request { timeout: Duration::ZERO, ..request.clone() }, secrets: own });
        let arrived = Instant::now();
        let waited = tokio::time::timeout(request.timeout, slot.lock()).await;
        let mut slot = waited.map_err(|_| Message::timed_out(request.timeout))?;
        slot.take_if(|last| match last {
            Ok(held) => held.obtained.elapsed() >= held.token.useful_life() || Some(&held.token.secret) == refused,
            // Those who waited for a request share its failure. A later call asks again.
            Err(failed) => failed.ended <= arrived,
        });
        match &*slot {
            Some(Ok(held)) => {
                redactor.merge(&held.redactor);
                return Ok(held.token.secret.clone());
            }
            Some(Err(failed)) => {
                notes.extend(failed.notes.iter().cloned());
                return Err(failed.cause.clone());
            }
            None => {}
        }
        let (obtained, mut own, earlier_notes) = (Instant::now(), Redactor::default(), notes.len());
        let (_, token) = fetch(http, request, secrets, &mut own, notes).await;
        redactor.merge(&own);
        *slot = Some(match token.clone() {
            Ok(token) => Ok(Held { token, obtained, redactor: own }),
            Err(cause) => Err(Failed { cause, notes: notes[earlier_notes..].to_vec(), ended: Instant::now() }),
        });
        Ok(token?.secret)
    }

    pub fn clear(&self) {
        self.0.lock().clear();
    }

    fn slot(&self, client: Client) -> Slot {
        let mut slots = self.0.lock();
        match slots.iter().find(|(known, _)| *known == client) {
            Some((_, slot)) => slot.clone(),
            None => slots.push_mut((client, Slot::default())).1.clone(),
        }
    }
}

/// Asks the token server. Gives its answer too, if there was one.
pub async fn fetch(
    http: &Http,
    request: &Request,
    secrets: &Secrets,
    redactor: &mut Redactor,
    notes: &mut Vec<Message>,
) -> (Option<Received>, Result<Token>) {
    let signed = match request.sign(secrets, None, redactor) {
        Ok(signed) => signed,
        Err(error) => return (None, Err(error)),
    };
    match http.send(signed, notes).await {
        Ok(received) => {
            let token = oauth::read_reply(received.status, &received.text, redactor);
            (Some(received), token)
        }
        Err(ending) => (None, Err(ending.into_cause().unwrap_or(Message::NoAccessToken))),
    }
}
