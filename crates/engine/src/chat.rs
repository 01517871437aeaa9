//! The model that plays the agent.

use toolbooth_convert::chat::{Endpoint, Reply};
use toolbooth_core::call::Answer;
use toolbooth_core::request::{Request, url::is_loopback};
use toolbooth_core::secret::Redactor;
use toolbooth_core::{Message, Result};

use crate::secrets::Slot;
use crate::{Engine, OpenProject};

/// A key is stored for one origin, so changing the address never sends it elsewhere.
pub fn key_slot(endpoint: &Endpoint) -> Result<Slot> {
    Ok(Slot { account: format!("model at {}", endpoint.origin()?) })
}

impl Engine {
    pub(crate) async fn ask_model(&self, open: &OpenProject, endpoint: &Endpoint, request: Request) -> Result<Reply> {
        // A model on this computer is no breach of "nothing leaves".
        if !is_loopback(&request.url) {
            open.require_online()?;
        }
        let key = self.secrets.read(key_slot(endpoint)?).await?;
        let mut redactor = Redactor::default();
        let received = self.http.send(request.sign(key.as_ref(), &mut redactor)?, &mut Vec::new()).await;
        let received = received.map_err(|ending| ending.into_cause().unwrap_or(Message::ModelReplyUnreadable))?;
        Reply::read(&Answer::new(received.status, received.headers, &received.text, &redactor))
    }
}
