//! Runs a scenario through the same conversation and the same calls as a rehearsal.

use toolbooth_core::project::{Project, Scenario, Step};
use toolbooth_core::rehearsal::judge::{Check, judge};
use toolbooth_core::rehearsal::{By, Conversation, Due, Entry, ToolStep, Wanted};
use toolbooth_core::{Message, Result};

use crate::database::LogBatch;
use crate::{Engine, OpenProject, Via};

#[derive(Debug)]
pub struct Run {
    pub conversation: Conversation,
    pub checks: Vec<Check>,
}

impl Run {
    pub fn passed(&self) -> bool {
        self.checks.iter().all(|check| check.passed)
    }
}

struct Runner<'a> {
    engine: &'a Engine,
    open: &'a OpenProject,
    /// Only a live run has one.
    log: Option<LogBatch<'a>>,
    run: Run,
}

impl Engine {
    /// On saved responses, or on the real APIs when `live`. It stops at the first step that cannot run.
    pub async fn run_scenario(&self, open: &OpenProject, scenario: &Scenario, live: bool) -> Run {
        let run = Run { conversation: Conversation::new(open.project()), checks: Vec::new() };
        let mut runner = Runner { engine: self, open, log: live.then(|| LogBatch::new(&self.database)), run };
        if let Some(key) = scenario.extra.keys().next() {
            runner.run.checks.push(Check::cannot_run(0, None, Message::UnknownStepKey { key: key.clone() }));
            return runner.run;
        }
        for (number, step) in (1..).zip(&scenario.steps) {
            if let Err(cause) = runner.step(number, step).await {
                runner.run.checks.push(Check::cannot_run(number, step.call.as_deref(), cause));
                return runner.run;
            }
        }
        let ending = runner.catch_up(None).await.err();
        let fault = ending.or(runner.run.checks.is_empty().then_some(Message::NothingChecked));
        runner.run.checks.extend(fault.map(|cause| Check::cannot_run(scenario.steps.len(), None, cause)));
        runner.run
    }

    /// Makes a call and adds it to the conversation. With a log it is live, and without one it is on saved responses.
    pub(crate) async fn call_in(
        &self,
        open: &OpenProject,
        conversation: &mut Conversation,
        call: Wanted,
        log: Option<&mut LogBatch<'_>>,
    ) -> Result<()> {
        let project = open.project();
        let (tool, input) = (conversation.admit(project, &call)?, conversation.input(&call));
        if let Some(log) = log {
            let exchange = log.during(Box::pin(self.call(open, tool, input, Via::Network))).await?;
            conversation.push_call(project, tool, call, exchange, |trace| log.add(open, tool, trace));
        } else {
            let exchange = self.call(open, tool, input, Via::Saved(call.response.as_deref())).await?;
            conversation.push_call(project, tool, call, exchange, |_| {});
        }
        Ok(())
    }
}

impl Runner<'_> {
    async fn step(&mut self, number: usize, step: &Step) -> Result<()> {
        step.fault().map_or(Ok(()), Err)?;
        let due = self.catch_up(step.call.as_deref().filter(|_| step.automatic)).await?;
        let project = self.open.project();
        let entry = match step {
            Step { agent: Some(text), .. } => Entry::Agent { text: text.clone() },
            Step { caller: Some(text), .. } => Entry::Caller { text: text.clone(), given: step.args.clone() },
            Step { node: Some(name), .. } => Entry::Enter { node: project.node(name)?.name.clone() },
            Step { call, .. } => {
                let tool = call.clone().unwrap_or_default();
                let call = match due {
                    Some(call) if step.args.is_empty() || call.arguments.as_object() == Some(&step.args) => call,
                    _ if step.automatic => return Err(Message::NoAutomaticRun { tool }),
                    _ => Wanted::new(tool, step.args.clone().into(), By::User),
                };
                self.call(Wanted { response: step.response.clone(), ..call }).await?;
                let conversation = &self.run.conversation;
                let done = conversation.steps().next_back().ok_or(Message::NothingChecked)?;
                if step.response.is_none() && fell_back(project, done) {
                    return Err(Message::NoSavedResponse { tool: done.call.tool.clone() });
                }
                self.run.checks.extend(judge(number, &step.expect, done, conversation.variables()));
                return Ok(());
            }
        };
        self.run.conversation.push(project, entry);
        Ok(())
    }

    /// Does what the platform does by itself, and stops before a call of `expected`, which it gives.
    async fn catch_up(&mut self, expected: Option<&str>) -> Result<Option<Wanted>> {
        let project = self.open.project();
        while let Some(due) = self.run.conversation.due(project) {
            match due {
                Due::Enter(node) => self.run.conversation.push(project, Entry::Enter { node }),
                Due::Call(call) if Some(call.tool.as_str()) == expected => return Ok(Some(call)),
                Due::Call(call) if call.by == By::Startup => {
                    self.call(call).await?;
                    let failure = self.run.conversation.steps().next_back().and_then(|done| done.causes.last());
                    failure.cloned().map_or(Ok(()), Err)?;
                }
                Due::Call(call) => return Err(Message::UnexpectedAutomaticRun { tool: call.tool }),
            }
        }
        Ok(None)
    }

    async fn call(&mut self, call: Wanted) -> Result<()> {
        self.engine.call_in(self.open, &mut self.run.conversation, call, self.log.as_mut()).await
    }
}

/// Whether a saved response answered that neither the step nor its arguments picked. A test must not rest on that.
fn fell_back(project: &Project, done: &ToolStep) -> bool {
    let name = done.exchange.as_ref().and_then(|exchange| exchange.saved_response.as_ref());
    let response = name.and_then(|name| project.tool(&done.call.tool).ok()?.saved_response(name).ok());
    response.is_some_and(|response| response.when.is_empty())
}
