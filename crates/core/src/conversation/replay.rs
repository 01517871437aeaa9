//! Plays the facts of a call again, after an edit of a line or of the project.

use std::collections::VecDeque;
use std::sync::Arc;

use super::{AutomaticStep, CallOrigin, Conversation, Entry, RequestedCall};
use crate::Result;
use crate::call::{self, Exchange, Input};

/// The facts that are still to be played. Each call is prepared again, so it may now be blocked, or no longer be.
#[derive(Debug, Default)]
pub struct Replay(VecDeque<Entry>);

impl Replay {
    pub fn new(facts: impl IntoIterator<Item = Entry>) -> Self {
        Self(facts.into_iter().collect())
    }

    pub fn facts(&self) -> impl Iterator<Item = &Entry> {
        self.0.iter()
    }

    /// Goes as far as it can with no network, and gives the call that needs it, if one does. A live answer is used
    /// again only for the very request that got it.
    pub fn resume(&mut self, conversation: &mut Conversation, is_offline: bool) -> Option<RequestedCall> {
        while !self.0.is_empty() {
            let (call, earlier) = match conversation.due() {
                Some(AutomaticStep::Enter(node)) => {
                    self.0.retain(|fact| fact.call().is_none_or(|call| call.origin != CallOrigin::Startup));
                    self.0.pop_front_if(|fact| matches!(fact, Entry::Enter { .. }));
                    conversation.push(Entry::enter(node));
                    continue;
                }
                Some(AutomaticStep::Call(due)) => {
                    let is_it = |call: &RequestedCall| (call.origin, &call.tool) == (due.origin, &due.tool);
                    let mut automatic =
                        self.0.iter().map_while(|fact| fact.call().filter(|it| it.origin.is_automatic()));
                    let earlier = automatic.position(is_it).and_then(|at| self.0.remove(at));
                    let as_before = earlier.as_ref().and_then(Entry::call).unwrap_or(&due).clone();
                    (RequestedCall { arguments: due.arguments, ..as_before }, earlier)
                }
                None => {
                    let fact = self.0.pop_front()?;
                    match fact.call().cloned() {
                        // It is no longer due.
                        Some(call) if call.origin.is_automatic() => continue,
                        Some(call) => (call, Some(fact)),
                        None => {
                            conversation.push(fact);
                            continue;
                        }
                    }
                }
            };
            match answer(conversation, &call, earlier, is_offline) {
                Some(Ok(exchange)) => conversation.push(Entry::Called { call, exchange: Arc::new(exchange) }),
                Some(Err(cause)) => conversation.push(Entry::Refused { call, cause }),
                None => return Some(call),
            }
        }
        None
    }
}

fn answer(
    now: &Conversation,
    call: &RequestedCall,
    earlier: Option<Entry>,
    is_offline: bool,
) -> Option<Result<Exchange>> {
    let earlier = match earlier {
        Some(Entry::Refused { cause, .. }) if call.stays_refused(&cause) => return Some(Err(cause)),
        Some(Entry::Called { exchange, .. }) => Some(exchange),
        _ => None,
    };
    let tool = match now.admit(call).and_then(|()| now.toolbox().tool(&call.tool)) {
        Ok(tool) => tool,
        Err(refusal) => return Some(Err(refusal)),
    };
    let input = || Input::new(call.arguments.clone());
    let again = earlier.as_ref().and_then(|earlier| call::answer_again(tool, now.state(), input(), earlier));
    let was_saved = earlier.is_some_and(|earlier| earlier.saved_response.is_some());
    let from_saved = || call::answer_from_saved(tool, now.state(), input(), call.response.as_deref());
    again.map(Ok).or_else(|| (is_offline || was_saved).then(from_saved))
}
