//! The model that plays the agent.

use std::time::Duration;

use jiff::Timestamp;
use jiff::fmt::rfc2822;
use toolbooth_convert::chat::{Endpoint, Listening, Reply};
use toolbooth_core::call::{Answer, Ending};
use toolbooth_core::conversation::Conversation;
use toolbooth_core::project::Extra;
use toolbooth_core::request::Request;
use toolbooth_core::secret::Redactor;
use toolbooth_core::tool::Tool;
use toolbooth_core::wire::url::is_loopback;
use toolbooth_core::{Message, Result};

use crate::secrets::Slot;
use crate::{Engine, OpenProject};

/// How often, and for how many seconds each time, a rehearsal waits for a busy server by itself.
const MOST_WAITS: usize = 3;
const LONGEST_WAIT: u32 = 60;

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
        let mut waits = 0;
        loop {
            let answer = match self.runtime.send(&request, &secrets, Redactor::default()).await?.ending {
                Ending::Answered(answer) => answer,
                other => return Err(other.into_cause().unwrap_or(Message::ModelReplyUnreadable)),
            };
            match retry_after(&answer) {
                None => return Reply::read(&answer, endpoint),
                Some(seconds) if seconds > LONGEST_WAIT || waits == MOST_WAITS => {
                    return Err(Message::ModelBusy { seconds });
                }
                Some(seconds) => tokio::time::sleep(Duration::from_secs(seconds.into())).await,
            }
            waits += 1;
        }
    }

    /// The values that the caller has given for `tool`, which runs by itself.
    pub(crate) async fn listen(
        &self,
        open: &OpenProject,
        endpoint: &Endpoint,
        conversation: &Conversation,
        tool: &Tool,
    ) -> Result<Extra> {
        for how in [Listening::ByCall, Listening::ByJson] {
            let reply = self.ask_model(open, endpoint, endpoint.listening(conversation, tool, how)?).await?;
            if let Some(values) = reply.heard(how) {
                return Ok(values);
            }
        }
        Err(Message::ModelDidNotListen { tool: tool.title.clone() })
    }
}

/// In seconds. The header gives those, or a date (RFC 9110, 10.2.3).
fn retry_after(answer: &Answer) -> Option<u32> {
    let text = answer.header("retry-after").filter(|_| matches!(answer.status, 429 | 503))?.trim();
    let until_date = || Some(rfc2822::parse(text).ok()?.timestamp().as_second() - Timestamp::now().as_second());
    let seconds: i64 = text.parse().ok().or_else(until_date)?;
    Some(seconds.max(0).try_into().unwrap_or(u32::MAX))
}
