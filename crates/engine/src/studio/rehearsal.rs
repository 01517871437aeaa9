//! The Rehearsal screen.
//!
//! The window sends a move, shows the view that comes back, and sends `continue` for as long as the view is `busy`.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use toolbooth_core::project::Project;
use toolbooth_core::rehearsal::judge::Check;
use toolbooth_core::rehearsal::{By, Conversation, Entry, Wanted};
use toolbooth_core::voice::Fix;
use toolbooth_core::{Message, Result, limits};
use toolbooth_editor::arguments::{ArgumentField, TestInput};
use toolbooth_editor::view::{EventView, ToolChoice, VariableView};
use ts_rs::TS;

use super::{Overview, Studio};
use crate::OpenProject;
use crate::rehearsal::Rehearsal;

/// What `cancel` takes to interrupt a `continue`.
const TEST_ID: &str = "rehearsal";

pub struct Session {
    /// The state of the project that its calls were concluded under.
    open: Arc<OpenProject>,
    pub rehearsal: Rehearsal,
    /// The scenario that it was opened from or saved as, until the next move.
    pub scenario: Option<(String, Vec<Check>)>,
}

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
    Enter {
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
    /// The tools that are switched on here.
    pub tools: Vec<ToolChoice>,
    /// The action that runs by itself once the caller has given its values.
    pub automatic: Option<ToolChoice>,
    pub with_model: bool,
    pub busy: bool,
    pub stopped: Option<Message>,
    pub scenario: Option<String>,
    pub checks: Vec<Check>,
    pub budget_ms: u32,
}

/// What it takes to call a tool by hand.
#[derive(Debug, Serialize, TS)]
pub struct CallForm {
    pub description: String,
    pub arguments: Vec<ArgumentField>,
    pub input: TestInput,
    /// The names of its saved responses.
    pub responses: Vec<String>,
}

impl Session {
    pub fn new(open: Arc<OpenProject>, conversation: Conversation, with_model: bool) -> Self {
        Self { open, rehearsal: Rehearsal::new(conversation, with_model), scenario: None }
    }

    pub fn view(&self) -> RehearsalView {
        let (project, conversation) = (self.open.project(), self.rehearsal.conversation());
        let (scenario, checks) = self.scenario.clone().unzip();
        let outputs: Vec<_> = project.tools().filter_map(|tool| tool.action()?.output_variable()).collect();
        let mut variables = conversation.variables().clone();
        // Whole answers are JSON, and each step shows its own.
        variables.retain(|name, _| !outputs.contains(name));
        RehearsalView {
            events: conversation.events().iter().map(|event| EventView::new(project, event)).collect(),
            variables: VariableView::all(&variables),
            node: conversation.node(project).map(|node| node.name.clone()),
            tools: conversation.scope(project).tools().map(ToolChoice::new).collect(),
            automatic: conversation.automatic(project).map(ToolChoice::new),
            with_model: self.rehearsal.with_model(),
            busy: self.rehearsal.is_busy(project),
            stopped: self.rehearsal.stopped().cloned(),
            scenario,
            checks: checks.unwrap_or_default(),
            budget_ms: limits::SILENCE_BUDGET_MS,
        }
    }

    fn play(&mut self, project: &Project, played: Move) -> Result<()> {
        let line =
            |text: String| Some(text.trim().to_owned()).filter(|text| !text.is_empty()).ok_or(Message::EmptyLine);
        let rehearsal = &mut self.rehearsal;
        match played {
            Move::Look | Move::Continue => return Ok(()),
            Move::UseModel { with_model } => rehearsal.set_with_model(project, with_model),
            Move::Allow => rehearsal.allow(project),
            Move::Skip => rehearsal.skip(project),
            Move::Undo => rehearsal.undo(project),
            Move::Restart => *rehearsal = Rehearsal::new(Conversation::new(project), rehearsal.with_model()),
            Move::Enter { node } => rehearsal.add(project, Entry::Enter { node: project.node(&node)?.name.clone() }),
            Move::Agent { text } => rehearsal.add(project, Entry::Agent { text: line(text)? }),
            Move::Caller { text, gives } => {
                let read = gives.zip(rehearsal.conversation().automatic(project)).map(|(gives, tool)| gives.read(tool));
                let given = read.transpose()?.and_then(|input| input.arguments.as_object().cloned());
                rehearsal.add(project, Entry::Caller { text: line(text)?, given: given.unwrap_or_default() });
            }
            Move::Call { tool, input, response } => {
                let arguments = input.read(project.tool(&tool)?)?.arguments;
                let call = Wanted { response, ..Wanted::new(tool, arguments, By::User) };
                rehearsal.conversation().admit(project, &call)?;
                rehearsal.want(project, call);
            }
        }
        self.scenario = None;
        Ok(())
    }
}

impl Studio {
    pub async fn rehearse(&self, played: Move) -> Result<RehearsalView> {
        let mut session = self.session().await?;
        let (open, goes_on) = (session.open.clone(), matches!(played, Move::Continue));
        session.play(open.project(), played)?;
        if goes_on {
            let endpoint = self.engine.database.settings().chat;
            if let Err(cause) = self.tests.run(TEST_ID, session.rehearsal.advance(&self.engine, &open, &endpoint)).await
            {
                session.rehearsal.stop(cause);
            }
        }
        Ok(session.view())
    }

    pub fn call_form(&self, tool: &str) -> Result<CallForm> {
        let open = self.open()?;
        let tool = open.project().tool(tool)?;
        Ok(CallForm {
            description: toolbooth_core::schema::definition(tool).description,
            arguments: ArgumentField::all(tool),
            input: TestInput::from_examples(tool),
            responses: tool.saved_responses().iter().map(|response| response.name.clone()).collect(),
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
            let session =
                slot.get_or_insert_with(|| Session::new(open.clone(), Conversation::new(open.project()), false));
            if !Arc::ptr_eq(&session.open, &open) && session.open.project() != open.project() {
                session.rehearsal.refresh(open.project());
                session.scenario = None;
            }
            session.open = open;
            session
        }))
    }
}
