//! A rehearsal under way. The user makes moves, and `advance` does what follows from them, one thing at a time.

use std::collections::{HashSet, VecDeque};

use toolbooth_convert::chat::{Endpoint, Reply};
use toolbooth_core::call;
use toolbooth_core::project::{Project, Tool};
use toolbooth_core::rehearsal::{By, Conversation, Due, Entry, Wanted};
use toolbooth_core::{Message, Result};

use crate::database::LogBatch;
use crate::{Engine, OpenProject};

/// How many times in a row a model may call tools, and how many at once.
const MOST_ROUNDS: usize = 6;
const MOST_PARALLEL_CALLS: usize = 8;

#[derive(Debug)]
pub struct Rehearsal {
    conversation: Conversation,
    with_model: bool,
    /// Calls still to make, each with the reason to refuse it if there is one.
    queue: VecDeque<(Wanted, Option<Message>)>,
    must_listen: bool,
    /// While the model owes a reply: how many times it has called tools instead.
    rounds: Option<usize>,
    /// The writing tools that the user allowed to be called live.
    allowed: HashSet<String>,
    stopped: Option<Message>,
}

enum Next {
    Enter(String),
    Call(Wanted, Option<Message>),
    Listen,
    Reply,
}

impl Rehearsal {
    pub fn new(conversation: Conversation, with_model: bool) -> Self {
        let (queue, allowed) = (VecDeque::new(), HashSet::new());
        Self { conversation, with_model, queue, must_listen: false, rounds: None, allowed, stopped: None }
    }

    pub fn conversation(&self) -> &Conversation {
        &self.conversation
    }

    pub fn with_model(&self) -> bool {
        self.with_model
    }

    pub fn set_with_model(&mut self, project: &Project, with_model: bool) {
        self.skip_all(project);
        self.with_model = with_model;
    }

    /// Why it cannot go on until the user retries, allows or skips.
    pub fn stopped(&self) -> Option<&Message> {
        self.stopped.as_ref()
    }

    pub fn stop(&mut self, cause: Message) {
        self.stopped = Some(cause);
    }

    pub fn is_busy(&self, project: &Project) -> bool {
        self.stopped.is_none() && self.next(project).is_some()
    }

    /// A line or a change of node. Whatever was still waiting is skipped.
    pub fn add(&mut self, project: &Project, entry: Entry) {
        self.skip_all(project);
        if self.with_model && matches!(entry, Entry::Caller { .. }) {
            let automatic = self.conversation.automatic(project).and_then(Tool::action);
            self.must_listen = automatic.is_some_and(|action| !action.dynamic_params.is_empty());
            self.rounds = Some(0);
        }
        self.conversation.push(project, entry);
    }

    pub fn want(&mut self, project: &Project, call: Wanted) {
        self.skip_all(project);
        self.rounds = self.with_model.then_some(0);
        self.queue.push_back((call, None));
    }

    /// Lets the waiting call be made live, now and for the rest of this rehearsal.
    pub fn allow(&mut self, project: &Project) {
        if let (Some(Message::ConfirmWrites { .. }), Some(Next::Call(call, _))) =
            (self.stopped.take(), self.next(project))
        {
            self.allowed.insert(call.tool);
        }
    }

    pub fn skip(&mut self, project: &Project) {
        self.stopped = None;
        match self.next(project) {
            Some(Next::Enter(node)) => self.conversation.push(project, Entry::Enter { node }),
            Some(Next::Call(call, _)) if call.by == By::User => {
                self.queue.pop_front();
                self.rounds = None;
            }
            Some(Next::Call(call, _)) => {
                self.finish_call(project, Entry::Refused { call, cause: Message::CallSkipped });
            }
            Some(Next::Listen | Next::Reply) => (self.must_listen, self.rounds) = (false, None),
            None => {}
        }
    }

    /// Takes back the user's last move, and all that followed from it.
    pub fn undo(&mut self, project: &Project) {
        let entries = self.conversation.entries();
        let begun = entries.iter().position(|entry| matches!(entry, Entry::Enter { .. }));
        let is_users = |at: &usize| match &entries[*at] {
            Entry::Enter { .. } => Some(*at) != begun,
            Entry::Agent { .. } | Entry::Caller { .. } => true,
            Entry::Called { call, .. } | Entry::Refused { call, .. } => call.by == By::User,
            Entry::Model { .. } => false,
        };
        if let Some(last) = (0..entries.len()).rfind(is_users) {
            let allowed = std::mem::take(&mut self.allowed);
            *self = Self { allowed, ..Self::new(Conversation::replay(project, &entries[..last]), self.with_model) };
        }
    }

    /// Concludes every call again, after an edit of the project.
    pub fn refresh(&mut self, project: &Project) {
        self.conversation = Conversation::replay(project, self.conversation.entries());
    }

    /// Nothing changes until its await is over, so it can be cancelled.
    pub async fn advance(&mut self, engine: &Engine, open: &OpenProject, endpoint: &Endpoint) -> Result<()> {
        let project = open.project();
        self.stopped = None;
        match self.next(project) {
            None => {}
            Some(Next::Enter(node)) => self.conversation.push(project, Entry::Enter { node }),
            Some(Next::Call(call, refusal)) => {
                if let Some(cause) = refusal.or(self.conversation.admit(project, &call).err()) {
                    self.finish_call(project, Entry::Refused { call, cause });
                } else {
                    self.require_consent(open, &call)?;
                    let call = Wanted { model_replies: self.with_model, ..call };
                    let mut log = (!open.is_offline()).then(|| LogBatch::new(&engine.database));
                    engine.call_in(open, &mut self.conversation, call, log.as_mut()).await?;
                    self.queue.pop_front();
                }
            }
            Some(Next::Listen) => {
                if let Some(tool) = self.conversation.automatic(project) {
                    let heard = engine
                        .ask_model(open, endpoint, endpoint.listening(project, &self.conversation, tool)?)
                        .await?;
                    let values = heard.calls.into_iter().find_map(|call| call.arguments.ok()?.as_object().cloned());
                    let mut values = values.unwrap_or_default();
                    values.retain(|_, value| !value.is_null() && value != "");
                    self.conversation.give(values);
                }
                self.must_listen = false;
            }
            Some(Next::Reply) => {
                if self.rounds >= Some(MOST_ROUNDS) {
                    self.rounds = Some(0);
                    return Err(Message::ModelLooping { limit: MOST_ROUNDS });
                }
                let reply = engine.ask_model(open, endpoint, endpoint.turn(project, &self.conversation)?).await?;
                self.take_reply(project, reply)?;
            }
        }
        Ok(())
    }

    fn next(&self, project: &Project) -> Option<Next> {
        if let Some((call, refusal)) = self.queue.front() {
            return Some(Next::Call(call.clone(), refusal.clone()));
        }
        match self.conversation.due(project) {
            _ if self.must_listen => Some(Next::Listen),
            Some(Due::Enter(node)) => Some(Next::Enter(node)),
            Some(Due::Call(call)) => Some(Next::Call(call, None)),
            None => self.rounds.map(|_| Next::Reply),
        }
    }

    fn skip_all(&mut self, project: &Project) {
        while self.next(project).is_some() {
            self.skip(project);
        }
        self.stopped = None;
    }

    fn finish_call(&mut self, project: &Project, entry: Entry) {
        self.queue.pop_front();
        self.conversation.push(project, entry);
    }

    /// Only a call that would really leave needs it.
    fn require_consent(&self, open: &OpenProject, call: &Wanted) -> Result<()> {
        let tool = open.project().tool(&call.tool)?;
        if open.is_offline() || !tool.method().writes() || self.allowed.contains(&call.tool) {
            return Ok(());
        }
        let plan = call::prepare(open.project(), tool, open.environment(), &self.conversation.input(call))?;
        plan.request.map_or(Ok(()), |_| Err(Message::ConfirmWrites { tools: tool.title().into() }))
    }

    fn take_reply(&mut self, project: &Project, Reply { text, calls }: Reply) -> Result<()> {
        if text.is_none() && calls.is_empty() {
            return Err(Message::ModelSaidNothing);
        }
        self.rounds = self.rounds.filter(|_| !calls.is_empty()).map(|rounds| rounds + 1);
        let scope = self.conversation.scope(project);
        // One refusal stands for all the calls past the limit.
        for (index, call) in calls.into_iter().take(MOST_PARALLEL_CALLS + 1).enumerate() {
            let tool = scope.called(&call.name);
            let refusal = match (&call.arguments, tool) {
                _ if index == MOST_PARALLEL_CALLS => Some(Message::TooManyCalls { limit: MOST_PARALLEL_CALLS }),
                (_, None) => Some(Message::ToolNotOffered { tool: call.name.clone() }),
                (arguments, Some(_)) => arguments.as_ref().err().cloned(),
            };
            let arguments = call.arguments.unwrap_or_else(|_| serde_json::json!({}));
            let wanted = Wanted::new(tool.map_or(call.name, Tool::reference), arguments, By::Model);
            self.queue.push_back((Wanted { id: call.id, ..wanted }, refusal));
        }
        if let Some(text) = text {
            self.conversation.push(project, Entry::Model { text });
        }
        Ok(())
    }
}
