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

/// Locked during the token request, so that concurrent calls share it.
type Slot = Arc<tokio::sync::Mutex<Option<Held>>>;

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
        let mut slot = slot.lock().await;
        slot.take_if(|held| held.obtained.elapsed() >= held.token.useful_life() || Some(&held.token.secret) == refused);
        if let Some(held) = &*slot {
            redactor.merge(&held.redactor);
            return Ok(held.token.secret.clone());
        }
        let (obtained, mut own) = (Instant::now(), Redactor::default());
        let (_, token) = fetch(http, request, secrets, &mut own, notes).await;
        redactor.merge(&own);
        Ok(slot.insert(Held { token: token?, obtained, redactor: own }).token.secret.clone())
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
