//! The Rehearsal screen.
//!
//! The window sends a move, shows the view that comes back, and sends `continue` for as long as the view is `busy`.

use std::collections::HashSet;

use indexmap::IndexMap;
use serde::{Deserialize, Serialize};
use toolbooth_core::conversation::{CallOrigin, Entry, Event, RequestedCall, ToolStep};
use toolbooth_core::project::NodeKind;
use toolbooth_core::scenario::Check;
use toolbooth_core::tree::Conflict;
use toolbooth_core::voice::Fix;
use toolbooth_core::{Message, Result, json, limits};
use toolbooth_editor::arguments::{ArgumentField, TestInput};
use toolbooth_editor::known_values::{KnownValue, known_values};
use toolbooth_editor::view::{CheckView, EventView, Leaking, MoveChoice, ToolChoice, VariableView};
use ts_rs::TS;

use super::session::{Provenance, Session};
use super::way::LastArguments;
use super::{Overview, Studio};
use crate::personal;

/// What `cancel` takes to interrupt a `continue`.
const TEST_ID: &str = "rehearsal";

/// How much of the caller's first line names a scenario, in characters.
const LONGEST_NAME: usize = 48;

#[derive(Debug, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum Move {
    /// Changes nothing.
    Look,
    /// Does the next thing that is due. After a stop, tries it again.
    Continue,
    /// Answers `confirm_writes` with yes.
    Allow,
    /// Gives up what it stopped at.
    Skip,
    Undo,
    Restart,
    UseModel {
        with_model: bool,
    },
    /// Changes the line that is the event of this index. What followed it is played again.
    EditLine {
        event: usize,
        text: String,
    },
    /// Sets the clock, in local time, and the caller's number. The call is played again.
    SetCall {
        now: String,
        caller_number: String,
    },
    Enter {
        node: String,
    },
    /// Goes there by the fewest links, with the calls that they wait for.
    Reach {
        node: String,
    },
    /// It may use `{{variables}}`.
    Agent {
        text: String,
    },
    /// `gives` holds the values that this line gives to the view's `automatic` action.
    Caller {
        text: String,
        gives: Option<TestInput>,
    },
    /// `response` only counts on saved responses. None lets the arguments select one.
    Call {
        tool: String,
        input: TestInput,
        response: Option<String>,
    },
}

#[derive(Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct RehearsalView {
    pub events: Vec<EventView>,
    pub variables: Vec<VariableView>,
    pub node: Option<String>,
    pub moves: Vec<MoveChoice>,
    /// The kind of the node at which the call has ended.
    pub ended: Option<NodeKind>,
    /// The tools that are switched on here.
    pub tools: Vec<ToolChoice>,
    /// The action that runs by itself once the caller has given its values.
    pub automatic: Option<ToolChoice>,
    pub with_model: bool,
    pub busy: bool,
    pub stopped: Option<Message>,
    /// In local time.
    pub now: String,
    pub time_zone: String,
    pub caller_number: String,
    /// Whether leaving would lose something.
    pub unsaved: bool,
    /// Why it would not survive a crash.
    pub unkept: Option<Message>,
    pub suggested_name: String,
    pub scenario: Option<ScenarioState>,
    pub record: Option<Provenance>,
    /// A leak is a failed check even when no scenario is open.
    pub checks: Vec<CheckView>,
    pub budget_ms: u32,
}

#[derive(Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct ScenarioState {
    pub name: String,
    /// Whether the answers on screen came from the real APIs.
    pub live: bool,
    pub passed: bool,
    pub lacks_request_checks: bool,
    /// How many of its steps could not be played. They are kept.
    pub unplayed: usize,
    /// Where the file has changed what the user changed too. Saving keeps the user's side.
    pub conflicts: Vec<Conflict>,
}

/// What it takes to call a tool by hand.
#[derive(Debug, Serialize, TS)]
pub struct CallForm {
    pub description: String,
    pub arguments: Vec<ArgumentField>,
    pub input: TestInput,
    /// By argument: the values that earlier answers gave the model for it.
    pub known: IndexMap<String, Vec<KnownValue>>,
    /// The names of its saved responses.
    pub responses: Vec<String>,
}

impl Session {
    fn play(&mut self, played: Move, last: &LastArguments<'_>) -> Result<()> {
        let line =
            |text: String| Some(text.trim().to_owned()).filter(|text| !text.is_empty()).ok_or(Message::EmptyLine);
        let (toolbox, rehearsal) = (self.open.toolbox(), &mut self.rehearsal);
        if matches!(played, Move::Agent { .. } | Move::Caller { .. }) {
            rehearsal.conversation().require_going_on()?;
        }
        match played {
            Move::Look | Move::Continue => {}
            Move::UseModel { with_model } => rehearsal.set_with_model(with_model),
            Move::Allow => rehearsal.allow(),
            Move::Skip => rehearsal.skip(),
            Move::Undo => self.undo(),
            Move::Restart => *self = Self::blank(self.open.clone(), rehearsal.with_model()),
            Move::EditLine { event, text } => self.edit_line(event, line(text)?)?,
            Move::SetCall { now, caller_number } => self.set_call(&now, &caller_number)?,
            Move::Enter { node } => {
                rehearsal.conversation().admit_move(&node)?;
                rehearsal.add(Entry::enter(node));
            }
            Move::Reach { node } => self.reach(&node, last)?,
            Move::Agent { text } => rehearsal.add(Entry::Agent { text: line(text)? }),
            Move::Caller { text, gives } => {
                let read = gives.zip(rehearsal.conversation().automatic()).map(|(gives, tool)| gives.read(tool));
                let given = read.transpose()?.and_then(|input| input.arguments.as_object().cloned());
                rehearsal.add(Entry::Caller { text: line(text)?, given: given.unwrap_or_default() });
            }
            Move::Call { tool, input, response } => {
                let arguments = input.read(toolbox.tool(&tool)?)?.arguments;
                let call = RequestedCall { response, ..RequestedCall::new(tool, arguments, CallOrigin::User) };
                rehearsal.conversation().admit(&call)?;
                rehearsal.want(call);
            }
        }
        Ok(())
    }

    /// The open scenario's, or else the caller's first words. In a real call those may say who is calling.
    fn suggested_name(&self) -> String {
        let first_words = || {
            let line =
                self.conversation().entries().iter().find(|entry| matches!(entry, Entry::Caller { .. }))?.text()?;
            let start = json::cut(line, LONGEST_NAME);
            let words =
                if start.len() < line.len() { start.rsplit_once(' ').map_or(start, |(words, _)| words) } else { start };
            Some(words.trim_end_matches(|c: char| !c.is_alphanumeric()).to_owned())
        };
        let is_real =
            |step: &&ToolStep| self.record.is_some() || step.exchange.as_deref().is_some_and(personal::is_real);
        let real = self.conversation().steps().rfind(is_real);
        let last_tool = || Some(self.open.toolbox().tool(&real?.call.tool).ok()?.title.clone());
        self.scenario
            .as_ref()
            .map(|open| open.saved.name.clone())
            .or_else(last_tool)
            .or_else(first_words)
            .unwrap_or_default()
    }
}

impl Studio {
    pub async fn rehearse(&self, played: Move) -> Result<RehearsalView> {
        let mut session = self.session().await?;
        let (open, goes_on) = (session.calling(), matches!(played, Move::Continue));
        session.play(played, &|tool| {
            let database = &self.engine.database;
            let last = database.last_calls(&open).ok().and_then(|mut all| all.remove(&tool.reference));
            let call = last.and_then(|last| database.call(&open, last.id).ok());
            call.and_then(|call| call.input.arguments.as_object().cloned()).unwrap_or_default()
        })?;
        if goes_on {
            let endpoint = self.engine.database.settings().chat;
            if let Err(cause) = self.tests.run(TEST_ID, session.rehearsal.advance(&self.engine, &open, &endpoint)).await
            {
                session.rehearsal.stop(cause);
            }
        }
        Ok(self.view(&session))
    }

    pub async fn call_form(&self, tool: &str) -> Result<CallForm> {
        let session = self.session().await?;
        let (tool, conversation) = (session.open.toolbox().tool(tool)?, session.conversation());
        let arguments = ArgumentField::all(tool);
        let known =
            arguments.iter().map(|argument| (argument.name.clone(), known_values(&argument.name, conversation)));
        Ok(CallForm {
            description: tool.description.clone(),
            known: known.filter(|(_, values)| !values.is_empty()).collect(),
            arguments,
            input: TestInput::from_examples(tool, &serde_json::Map::new()),
            responses: tool.saved_responses.iter().map(|response| response.name.clone()).collect(),
        })
    }

    /// Saves a voice flag's clean-up in the project. The rehearsal then shows its lines with it.
    pub fn apply_fix(&self, fix: &Fix) -> Result<Overview> {
        self.edit(|project| project.apply_fix(fix))?;
        self.describe()
    }

    /// The rehearsal of the open project, as that project is now.
    pub(super) async fn session(&self) -> Result<tokio::sync::MappedMutexGuard<'_, Session>> {
        let mut slot = self.session.lock().await;
        let open = self.open()?;
        slot.take_if(|session| session.open.path() != open.path());
        Ok(tokio::sync::MutexGuard::map(slot, |slot| {
            let session = slot.get_or_insert_with(|| {
                self.kept_rehearsal(&open).unwrap_or_else(|| Session::blank(open.clone(), false))
            });
            session.follow(open, &std::mem::take(&mut *self.renamed.lock()));
            session
        }))
    }

    /// Whatever the user is shown is also kept.
    pub(super) fn view(&self, session: &Session) -> RehearsalView {
        let unkept = self.keep_rehearsal(session).err().filter(|_| session.is_unsaved());
        let (conversation, checks) = (session.conversation(), session.checks());
        let (toolbox, state) = (conversation.toolbox(), conversation.state());
        let leaking: Leaking = conversation.events().iter().flat_map(Event::leaks).collect();
        let called = conversation.steps().filter_map(|step| toolbox.tool(&step.call.tool).ok());
        let outputs: HashSet<_> = called.filter_map(|tool| tool.output_variable.as_ref()).collect();
        let mut variables = state.variables.clone();
        // Whole answers are JSON, and each step shows its own.
        variables.retain(|name, _| !outputs.contains(name));
        let now = toolbox.settings().local(state.now).ok();
        RehearsalView {
            events: conversation.events().iter().map(|event| EventView::new(event, conversation, &leaking)).collect(),
            variables: VariableView::all(&variables, &[], &leaking),
            node: conversation.node().map(|node| node.name.clone()),
            moves: MoveChoice::all(conversation),
            ended: conversation.node().map(|node| node.kind).filter(|kind| kind.ends_call()),
            tools: conversation.scope().tools().map(ToolChoice::new).collect(),
            automatic: conversation.automatic().map(ToolChoice::new),
            with_model: session.rehearsal.with_model(),
            busy: session.rehearsal.is_busy(),
            stopped: session.rehearsal.stopped().cloned(),
            now: now.as_ref().map(|now| now.datetime().to_string()).unwrap_or_default(),
            time_zone: now.as_ref().and_then(|now| now.time_zone().iana_name()).unwrap_or("UTC").into(),
            caller_number: state.caller_number.clone().unwrap_or_default(),
            unsaved: session.is_unsaved(),
            unkept,
            suggested_name: session.suggested_name(),
            record: session.record.clone(),
            scenario: session.scenario.as_ref().map(|open| ScenarioState {
                name: open.saved.name.clone(),
                live: open.played.live,
                passed: checks.iter().all(|check| check.passed),
                lacks_request_checks: open.played.run.lacks_request_checks(&open.draft),
                conflicts: open.conflicts.clone(),
                unplayed: open.draft.steps.len() - open.played.run.played.len(),
            }),
            checks: checks
                .iter()
                .map(|check| CheckView::new(check, conversation, self.alike(session, check)))
                .collect(),
            budget_ms: limits::SILENCE_BUDGET_MS,
        }
    }

    /// The other scenarios that fail as `check` does.
    fn alike(&self, session: &Session, check: &Check) -> Vec<String> {
        let Some(open) = session.scenario.as_ref().filter(|_| check.can_be_accepted()) else { return Vec::new() };
        let runs = self.results.lock().all(&session.open);
        let others =
            session.open.project().scenarios.iter().zip(runs).filter(|(other, _)| other.name != open.saved.name);
        others.filter(|(_, run)| !run.failing_like(check).is_empty()).map(|(other, _)| other.name.clone()).collect()
    }
}
