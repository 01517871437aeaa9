//! The model that plays the agent.

use toolbooth_convert::chat::{Endpoint, Reply};
use toolbooth_core::call::Ending;
use toolbooth_core::request::Request;
use toolbooth_core::secret::Redactor;
use toolbooth_core::wire::url::is_loopback;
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
        let secrets = request.credentials().keys().map(|id| (*id).to_owned()).zip(key).collect();
        match self.runtime.send(&request, &secrets, Redactor::default()).await?.ending {
            Ending::Answered(answer) => Reply::read(&answer),
            other => Err(other.into_cause().unwrap_or(Message::ModelReplyUnreadable)),
        }
    }
}
