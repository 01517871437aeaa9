//! A rehearsal under way. The user makes moves, and `advance` does what follows from them, one thing at a time.

use std::collections::{HashSet, VecDeque};

use toolbooth_convert::chat::{Endpoint, Reply};
use toolbooth_core::call::{self, Input};
use toolbooth_core::conversation::{AutomaticStep, CallOrigin, Conversation, Entry, Replay, RequestedCall};
use toolbooth_core::project::Node;
use toolbooth_core::tool::Tool;
use toolbooth_core::{Message, Result};

use crate::{Engine, OpenProject, Via};

/// How many times in a row a model may call tools, and how many at once.
const MOST_ROUNDS: usize = 6;
const MOST_PARALLEL_CALLS: usize = 8;

#[derive(Debug)]
pub struct Rehearsal {
    conversation: Conversation,
    with_model: bool,
    /// Calls still to make, each with the reason to refuse it if there is one.
    queue: VecDeque<(RequestedCall, Option<Message>)>,
    /// The link that a model has taken. It waits for the other calls of its reply.
    link: Option<Entry>,
    /// What followed an edit, while it waits for a live call.
    replay: Replay,
    is_offline: bool,
    must_listen: bool,
    /// While the model owes a reply: how many times it has called tools instead.
    rounds: Option<usize>,
    /// The writing tools that the user allowed to be called live.
    allowed: HashSet<String>,
    stopped: Option<Message>,
}

enum Next {
    Enter(Box<Entry>),
    Call(Box<RequestedCall>, Option<Message>),
    Listen,
    Reply,
}

impl Rehearsal {
    pub fn new(conversation: Conversation, with_model: bool) -> Self {
        Self {
            conversation,
            with_model,
            queue: VecDeque::new(),
            link: None,
            replay: Replay::default(),
            is_offline: false,
            must_listen: false,
            rounds: None,
            allowed: HashSet::new(),
            stopped: None,
        }
    }

    pub fn conversation(&self) -> &Conversation {
        &self.conversation
    }

    /// Its entries from `first` on, and those that are still to be replayed.
    pub fn facts_from(&self, first: usize) -> Vec<Entry> {
        let waiting = self.queue.iter().filter(|(_, refusal)| refusal.is_none());
        let waiting = waiting.map(|(call, _)| Entry::Refused { call: call.clone(), cause: Message::Cancelled });
        self.conversation
            .entries()
            .iter()
            .skip(first)
            .cloned()
            .chain(waiting)
            .chain(self.replay.facts().cloned())
            .collect()
    }

    pub fn with_model(&self) -> bool {
        self.with_model
    }

    pub fn set_with_model(&mut self, with_model: bool) {
        self.skip_all();
        self.with_model = with_model;
    }

    /// Why it cannot go on until the user retries, allows or skips.
    pub fn stopped(&self) -> Option<&Message> {
        self.stopped.as_ref()
    }

    pub fn stop(&mut self, cause: Message) {
        self.stopped = Some(cause);
    }

    pub fn is_busy(&self) -> bool {
        self.stopped.is_none() && self.next().is_some()
    }

    /// A line or a change of node. Whatever was still waiting is skipped.
    pub fn add(&mut self, entry: Entry) {
        self.skip_all();
        if self.with_model && matches!(entry, Entry::Caller { .. }) {
            let plan = self.conversation.automatic().and_then(Tool::plan);
            self.must_listen = plan.is_some_and(|plan| !plan.slots().is_empty());
            self.rounds = Some(0);
        }
        self.conversation.push(entry);
    }

    pub fn want(&mut self, call: RequestedCall) {
        self.skip_all();
        self.rounds = self.with_model.then_some(0);
        self.queue.push_back((call, None));
    }

    /// Lets the waiting call be made live, now and for the rest of this rehearsal.
    pub fn allow(&mut self) {
        if let (Some(Message::ConfirmWrites { .. }), Some(Next::Call(call, _))) = (self.stopped.take(), self.next()) {
            self.allowed.insert(call.tool);
        }
    }

    pub fn skip(&mut self) {
        self.stopped = None;
        match self.next() {
            Some(Next::Enter(entry)) => self.enter(*entry),
            Some(Next::Call(call, _)) if call.origin == CallOrigin::User => {
                self.queue.pop_front();
                self.rounds = None;
            }
            Some(Next::Call(call, _)) => self.finish_call(Entry::Refused { call: *call, cause: Message::CallSkipped }),
            Some(Next::Listen | Next::Reply) => (self.must_listen, self.rounds) = (false, None),
            None => {}
        }
        self.resume();
    }

    /// Starts again from `start`, and plays `facts` after it. A write that would now leave asks first, even if it was
    /// allowed before: the user made an edit, and no call.
    pub fn replay(&mut self, start: Conversation, facts: Vec<Entry>, is_offline: bool) {
        let Self { rounds, must_listen, .. } = *self;
        let allowed = std::mem::take(&mut self.allowed);
        *self =
            Self { replay: Replay::new(facts), is_offline, rounds, must_listen, ..Self::new(start, self.with_model) };
        self.resume();
        if self.next().is_none() {
            self.allowed = allowed;
        }
    }

    /// The model no longer owes a reply.
    pub fn drop_turn(&mut self) {
        (self.must_listen, self.rounds) = (false, None);
    }

    /// Nothing changes until its await is over, so it can be cancelled.
    pub async fn advance(&mut self, engine: &Engine, open: &OpenProject, endpoint: &Endpoint) -> Result<()> {
        (self.stopped, self.is_offline) = (None, open.is_offline());
        match self.next() {
            None => {}
            Some(Next::Enter(entry)) => self.enter(*entry),
            Some(Next::Call(call, refusal)) => match refusal.or(self.conversation.admit(&call).err()) {
                Some(cause) => self.finish_call(Entry::Refused { call: *call, cause }),
                None => self.make_call(engine, open, RequestedCall { model_replies: self.with_model, ..*call }).await?,
            },
            Some(Next::Listen) => {
                if let Some(tool) = self.conversation.automatic() {
                    let values = engine.listen(open, endpoint, &self.conversation, tool).await?;
                    self.conversation.give(values);
                }
                self.must_listen = false;
            }
            Some(Next::Reply) => {
                if self.rounds >= Some(MOST_ROUNDS) {
                    self.rounds = Some(0);
                    return Err(Message::ModelLooping { limit: MOST_ROUNDS });
                }
                let reply = engine.ask_model(open, endpoint, endpoint.turn(&self.conversation)?).await?;
                self.take_reply(reply)?;
            }
        }
        self.resume();
        Ok(())
    }

    fn next(&self) -> Option<Next> {
        if let Some((call, refusal)) = self.queue.front() {
            return Some(Next::Call(call.clone().into(), refusal.clone()));
        }
        if let Some(link) = &self.link {
            return Some(Next::Enter(link.clone().into()));
        }
        match self.conversation.due() {
            _ if self.must_listen => Some(Next::Listen),
            Some(AutomaticStep::Enter(node)) => Some(Next::Enter(Entry::enter(node).into())),
            Some(AutomaticStep::Call(call)) => Some(Next::Call(call.into(), None)),
            None => self.rounds.map(|_| Next::Reply),
        }
    }

    /// After a node's message it is the caller's turn, or nobody's.
    fn enter(&mut self, entry: Entry) {
        self.conversation.push(entry);
        let has_spoken = |node: &Node| !node.transition.trim().is_empty() || node.kind.ends_call();
        if self.link.take().is_some() && self.conversation.node().is_some_and(has_spoken) {
            self.drop_turn();
        }
    }

    fn resume(&mut self) {
        if self.queue.is_empty() {
            let live = self.replay.resume(&mut self.conversation, self.is_offline);
            self.queue.extend(live.map(|call| (call, None)));
        }
    }

    fn skip_all(&mut self) {
        while self.next().is_some() {
            self.skip();
        }
        self.stopped = None;
    }

    fn finish_call(&mut self, entry: Entry) {
        self.queue.pop_front();
        self.conversation.push(entry);
    }

    async fn make_call(&mut self, engine: &Engine, open: &OpenProject, call: RequestedCall) -> Result<()> {
        let (tool, state) = (open.toolbox().tool(&call.tool)?, self.conversation.state());
        let input = Input::new(call.arguments.clone());
        let via = if open.is_offline() { Via::Saved(call.response.as_deref()) } else { Via::Network };
        // Only a call that would really leave needs consent.
        let is_unasked = !open.is_offline() && tool.method().writes() && !self.allowed.contains(&call.tool);
        if is_unasked && call::prepare(tool, state, &input)?.request.is_ok() {
            return Err(Message::ConfirmWrites { tools: tool.title.clone() });
        }
        let exchange = engine.call(open, tool, state, input, via).await?.into();
        self.queue.pop_front();
        self.conversation.push_watched(Entry::Called { call, exchange }, |state, trace| {
            // A log that cannot be written must not fail a call.
            let _ = (!open.is_offline()).then(|| engine.log(open, tool, state, trace));
        });
        Ok(())
    }

    fn take_reply(&mut self, Reply { text, calls, received }: Reply) -> Result<()> {
        if text.is_none() && calls.is_empty() {
            return Err(Message::ModelSaidNothing);
        }
        self.rounds = self.rounds.filter(|_| !calls.is_empty()).map(|rounds| rounds + 1);
        let (scope, links) = (self.conversation.scope(), self.conversation.links_for_model());
        // One refusal stands for all the calls past the limit.
        for (index, call) in calls.into_iter().take(MOST_PARALLEL_CALLS + 1).enumerate() {
            if let Some(link) = links.get(&call.name) {
                self.link
                    .get_or_insert(Entry::Enter { node: link.to.clone(), made_in: Some((received.clone(), index)) });
                continue;
            }
            let tool = scope.called(&call.name);
            let refusal = match (&call.arguments, tool) {
                _ if index == MOST_PARALLEL_CALLS => Some(Message::TooManyCalls { limit: MOST_PARALLEL_CALLS }),
                (_, None) => Some(Message::ToolNotOffered { tool: call.name.clone() }),
                (arguments, Some(_)) => arguments.as_ref().err().cloned(),
            };
            let arguments = call.arguments.unwrap_or_else(|_| serde_json::json!({}));
            let reference = tool.map_or(call.name, |tool| tool.reference.clone());
            self.queue.push_back((
                RequestedCall {
                    made_in: Some((received.clone(), index)),
                    ..RequestedCall::new(reference, arguments, CallOrigin::Model)
                },
                refusal,
            ));
        }
        if let Some(text) = text {
            self.conversation.push(Entry::Model { text, reply: Some(received) });
        }
        Ok(())
    }
}
