//! Plays a scenario through the same conversation as a rehearsal. It asks for each call, and is given its exchange.

use std::sync::Arc;

use serde_json::Value;

use super::{Check, CheckId, CheckKind, judge};
use crate::call::{self, Exchange, Input, Trace};
use crate::conversation::{AutomaticStep, CallOrigin, Conversation, Entry, RequestedCall};
use crate::project::{Scenario, Step};
use crate::state::CallState;
use crate::tool::{Tool, Toolbox};
use crate::{Message, Result};

#[derive(Debug, Clone)]
pub struct Run {
    pub conversation: Conversation,
    pub checks: Vec<Check>,
    /// The conversation's entry for each step that was played. A run stops at the first step that cannot be.
    pub played: Vec<usize>,
}

pub struct Player<'a> {
    toolbox: &'a Toolbox,
    scenario: &'a Scenario,
    run: Run,
    is_over: bool,
}

/// A call that the player waits for.
pub struct Cue<'a> {
    pub tool: &'a Tool,
    call: RequestedCall,
    /// None for a start-up action that the scenario does not name.
    step: Option<&'a Step>,
}

impl Run {
    /// With no network. `start` gives the id, and the clock unless the scenario pins it.
    pub fn on_saved_responses(toolbox: &Arc<Toolbox>, scenario: &Scenario, start: CallState) -> Self {
        let mut player = Player::new(toolbox, scenario, start);
        while let Some(cue) = player.next_call() {
            player.answer_from_saved(cue);
        }
        player.finish()
    }

    /// This run as it would go now, on the live answers that it got. None when it would need another.
    pub fn again(&self, toolbox: &Arc<Toolbox>, scenario: &Scenario) -> Option<Self> {
        let mut player = Player::new(toolbox, scenario, self.conversation.start().restarted());
        let mut earlier = self.conversation.steps().filter_map(|step| step.exchange.as_deref());
        while let Some(cue) = player.next_call() {
            match earlier.next()? {
                saved if saved.saved_response.is_some() => player.answer_from_saved(cue),
                live => {
                    let exchange = call::answer_again(cue.tool, player.state(), cue.input(), live)?;
                    player.answer(cue, Ok(exchange), |_, _| {});
                }
            }
        }
        Some(player.finish())
    }

    pub fn passed(&self) -> bool {
        self.checks.iter().all(|check| check.passed)
    }
}

impl Cue<'_> {
    pub fn input(&self) -> Input {
        Input::new(self.call.arguments.clone())
    }

    /// Fails when it would tell nothing, or do harm, to make this call for real.
    pub fn require_sendable(&self) -> Result<()> {
        match self.step.and_then(|step| step.stand_ins.first()) {
            Some(name) => Err(Message::StandInNotSent { name: name.clone() }),
            None => self.tool.plan().map(drop).ok_or(Message::TemplateOnly),
        }
    }

    /// Whether its step names a saved failure, which no real API gives on demand.
    pub fn stands_for_failure(&self) -> bool {
        call::is_saved_failure(self.tool, self.call.response.as_deref())
    }
}

impl<'a> Player<'a> {
    pub fn new(toolbox: &'a Arc<Toolbox>, scenario: &'a Scenario, start: CallState) -> Self {
        let pinned = start.clone().pinned(toolbox.settings(), &scenario.now, &scenario.caller_number);
        let unknown_key = scenario.extra.keys().next().map(|key| Message::UnknownStepKey { key: key.clone() });
        let fault = unknown_key.or(pinned.as_ref().err().cloned()).or(scenario.greeting_fault());
        let fault = fault.or_else(|| toolbox.settings().faults().next().map(|(_, fault)| fault));
        let checks =
            Vec::from_iter(fault.map(|cause| Check::failed(CheckId::new(0, CheckKind::Run), None, None, cause)));
        let conversation = Conversation::new(toolbox.clone(), pinned.unwrap_or(start));
        Self { toolbox, scenario, is_over: !checks.is_empty(), run: Run { conversation, checks, played: Vec::new() } }
    }

    pub fn state(&self) -> &CallState {
        self.run.conversation.state()
    }

    /// Plays up to the next call. None once the run is over.
    pub fn next_call(&mut self) -> Option<Cue<'a>> {
        while !self.is_over {
            match self.advance() {
                Ok(None) => {}
                Ok(cue) => return cue,
                Err(cause) => self.stop(cause),
            }
        }
        None
    }

    /// `watch` is shown the state before the call, and its trace.
    pub fn answer(&mut self, cue: Cue<'_>, exchange: Result<Exchange>, watch: impl FnOnce(&CallState, &Trace<'_>)) {
        let exchange = match exchange {
            Ok(exchange) => exchange.into(),
            Err(cause) => return self.stop(cause),
        };
        let conversation = &mut self.run.conversation;
        let entry = conversation.entries().len();
        conversation.push_watched(Entry::Called { call: cue.call, exchange }, watch);
        let failure = conversation.steps().next_back().and_then(|done| done.causes.last()).cloned();
        if let Some(step) = cue.step {
            self.run.played.push(entry);
            let event = conversation.anchor(entry);
            self.run.checks.extend(judge::call_checks(self.run.played.len(), &step.expect, conversation, event));
        } else if let Some(failure) = failure {
            self.stop(failure);
        } else if let Some(done) = conversation.steps().next_back() {
            self.run.checks.extend(judge::row_checks(0, done, conversation.anchor(entry)));
        }
    }

    pub fn answer_from_saved(&mut self, cue: Cue<'_>) {
        let (tool, named) = (cue.tool, cue.call.response.as_deref());
        let exchange = call::answer_from_saved(tool, self.state(), cue.input(), named).and_then(|exchange| {
            // A test must not rest on a response that neither its step nor its arguments picked.
            let response = exchange.saved_response.as_ref().and_then(|name| tool.saved_response(name).ok());
            let fell_back = cue.step.is_some() && named.is_none() && response.is_some_and(|it| it.when.is_empty());
            match response.filter(|_| fell_back) {
                Some(default) => {
                    Err(Message::ResponseNotPicked { tool: tool.reference.clone(), name: default.name.clone() })
                }
                None => Ok(exchange),
            }
        });
        self.answer(cue, exchange, |_, _| {});
    }

    pub fn finish(mut self) -> Run {
        let Run { conversation, checks, played } = &mut self.run;
        if checks.is_empty() {
            let id = CheckId::new(self.scenario.steps.len(), CheckKind::Run);
            checks.push(Check::failed(id, None, None, Message::NothingChecked));
        }
        let step_of = |event| played.partition_point(|entry| conversation.anchor(*entry) <= event);
        checks.extend(judge::leak_checks(conversation, 0, step_of));
        checks.sort_by_key(|check| (check.event.unwrap_or(usize::MAX), check.leak.is_none()));
        self.run
    }

    /// Does one thing, or gives the call that is next.
    fn advance(&mut self) -> Result<Option<Cue<'a>>> {
        let step = self.scenario.steps.get(self.run.played.len());
        step.and_then(Step::fault).map_or(Ok(()), Err)?;
        let expects = |due: &RequestedCall| step.filter(|step| step.automatic && step.call.as_ref() == Some(&due.tool));
        match (self.run.conversation.due(), step) {
            (Some(AutomaticStep::Enter(node)), _) => {
                self.enter(node, CheckId::new(0, CheckKind::Greeting), self.scenario.greeting.as_ref());
            }
            (Some(AutomaticStep::Call(due)), _) => {
                return match expects(&due) {
                    Some(step) if step.args.is_empty() || due.arguments.as_object() == Some(&step.args) => {
                        self.cue(due, Some(step))
                    }
                    Some(_) => Err(Message::NoAutomaticRun { tool: due.tool }),
                    None if due.origin == CallOrigin::Startup => self.cue(due, None),
                    None => Err(Message::UnexpectedAutomaticRun { tool: due.tool }),
                };
            }
            (None, Some(step)) => return self.play(step),
            (None, None) => self.end(),
        }
        Ok(None)
    }

    fn play(&mut self, step: &'a Step) -> Result<Option<Cue<'a>>> {
        self.run.conversation.require_going_on()?;
        let entry = self.run.conversation.entries().len();
        match step {
            Step { agent: Some(text), by_model: true, .. } => {
                self.run.conversation.push(Entry::Model { text: text.clone(), reply: None });
            }
            Step { agent: Some(text), .. } => self.run.conversation.push(Entry::Agent { text: text.clone() }),
            Step { caller: Some(text), .. } => {
                self.run.conversation.push(Entry::Caller { text: text.clone(), given: step.args.clone() });
            }
            Step { node: Some(name), .. } => {
                let id = CheckId::new(self.run.played.len() + 1, CheckKind::Transition);
                self.run.conversation.admit_move(name)?;
                self.enter(name.clone(), id, step.expect.spoken.as_ref());
            }
            Step { call, automatic: true, .. } => {
                return Err(Message::NoAutomaticRun { tool: call.clone().unwrap_or_default() });
            }
            Step { call, .. } => {
                let origin = if step.by_model { CallOrigin::Model } else { CallOrigin::User };
                let call = RequestedCall::new(call.clone().unwrap_or_default(), step.args.clone().into(), origin);
                return self.cue(call, Some(step));
            }
        }
        self.run.played.push(entry);
        Ok(None)
    }

    /// None for a call that its step says was refused.
    fn cue(&mut self, call: RequestedCall, step: Option<&'a Step>) -> Result<Option<Cue<'a>>> {
        if let Some(cause) = step.and_then(|step| step.refused.clone()) {
            self.run.played.push(self.run.conversation.entries().len());
            self.run.conversation.push(Entry::Refused { call, cause });
            return Ok(None);
        }
        self.run.conversation.admit(&call)?;
        let response = step.and_then(|step| step.response.clone());
        let model_replies = step.is_some_and(|step| step.by_model || step.model_replies);
        let tool = self.toolbox.tool(&call.tool)?;
        Ok(Some(Cue { tool, call: RequestedCall { response, model_replies, ..call }, step }))
    }

    fn enter(&mut self, node: String, id: CheckId, expected: Option<&Value>) {
        let Run { conversation, checks, .. } = &mut self.run;
        conversation.push(Entry::enter(node));
        let event = conversation.anchor(conversation.entries().len() - 1);
        checks.extend(judge::message_checks(id, expected, conversation, Some(event)));
    }

    fn end(&mut self) {
        let Run { conversation, checks, .. } = &mut self.run;
        if conversation.opening().is_none() {
            let id = CheckId::new(0, CheckKind::Greeting);
            checks.extend(judge::message_checks(id, self.scenario.greeting.as_ref(), conversation, None));
        }
        self.is_over = true;
    }

    fn stop(&mut self, cause: Message) {
        let (steps, done) = (&self.scenario.steps, self.run.played.len());
        let id = CheckId::new(steps.len().min(done + 1), CheckKind::Run);
        self.run.checks.push(Check::failed(id, steps.get(done).and_then(|step| step.call.as_deref()), None, cause));
        self.is_over = true;
    }
}
