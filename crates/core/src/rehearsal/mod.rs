//! A phone call, line by line. It says what is due next; someone else makes the calls.

mod entry;
pub mod judge;
mod scope;
mod script;

pub use entry::{By, Entry, Event, Line, ToolStep, Wanted};
pub use scope::{Scope, automatic};

use std::sync::Arc;

use crate::call::{self, Exchange, Input, ModelView, Outcome, Role, Spoken, Trace, Turn};
use crate::project::{Extra, Node, Project, Tool};
use crate::variables::Variables;
use crate::voice::Ear;
use crate::{Message, Result};

/// The caller check reads three caller turns. Older ones only serve to explain a refusal.
const TURNS_CHECKED: usize = 24;

#[derive(Debug, Clone)]
pub struct Conversation {
    entries: Vec<Entry>,
    events: Vec<Event>,
    variables: Variables,
    ear: Ear,
    /// None until the start-up actions have run, and in a project without nodes.
    node: Option<String>,
    startups_run: usize,
    visit: Visit,
    /// Messages with a hidden value, which the model cannot say. They follow its reply.
    deferred: Vec<Spoken>,
}

/// The automatic run's state, since the current node was entered.
#[derive(Debug, Clone, Default)]
struct Visit {
    given: Extra,
    has_run: bool,
}

/// What the platform does next by itself.
#[derive(Debug, Clone)]
pub enum Due {
    Call(Wanted),
    Enter(String),
}

impl Conversation {
    pub fn new(project: &Project) -> Self {
        Self {
            entries: Vec::new(),
            events: Vec::new(),
            variables: Variables::new(),
            ear: Ear::new(project.language),
            node: None,
            startups_run: 0,
            visit: Visit::default(),
            deferred: Vec::new(),
        }
    }

    pub fn replay(project: &Project, entries: &[Entry]) -> Self {
        let mut conversation = Self::new(project);
        for entry in entries {
            conversation.push(project, entry.clone());
        }
        conversation
    }

    pub fn entries(&self) -> &[Entry] {
        &self.entries
    }

    pub fn events(&self) -> &[Event] {
        &self.events
    }

    pub fn variables(&self) -> &Variables {
        &self.variables
    }

    pub fn steps(&self) -> impl DoubleEndedIterator<Item = &ToolStep> {
        self.events.iter().filter_map(|event| if let Event::Step(step) = event { Some(&**step) } else { None })
    }

    pub fn node<'a>(&self, project: &'a Project) -> Option<&'a Node> {
        project.node(self.node.as_ref()?).ok()
    }

    pub fn scope<'a>(&self, project: &'a Project) -> Scope<'a> {
        Scope::new(project, self.node(project))
    }

    /// The action that will run by itself once the caller has given its values.
    pub fn automatic<'a>(&self, project: &'a Project) -> Option<Tool<'a>> {
        automatic(project, self.node(project)?).filter(|_| !self.visit.has_run)
    }

    pub fn due(&self, project: &Project) -> Option<Due> {
        if self.node.is_none() {
            let startup = project.welcome().and_then(|welcome| welcome.startup.get(self.startups_run));
            let call = startup
                .map(|startup| Due::Call(Wanted::new(startup.call.clone(), startup.args.clone().into(), By::Startup)));
            return call.or_else(|| Some(Due::Enter(project.welcome().or(project.agents.first())?.name.clone())));
        }
        let tool = self.automatic(project).filter(|_| matches!(self.entries.last(), Some(Entry::Caller { .. })))?;
        let mut required = tool.action()?.dynamic_params.iter().filter(|param| param.required);
        let call = Wanted::new(tool.reference(), self.visit.given.clone().into(), By::Automatic);
        required.all(|param| self.visit.given.contains_key(&param.name)).then_some(Due::Call(call))
    }

    /// The tool for a call, if it may be made here.
    pub fn admit<'a>(&self, project: &'a Project, call: &Wanted) -> Result<Tool<'a>> {
        let tool = project.tool(&call.tool)?;
        let is_on = |node: &Node| node.tools.contains(&call.tool);
        if call.by == By::Startup
            || project.agents.is_empty()
            || project.welcome().into_iter().chain(self.node(project)).any(is_on)
        {
            Ok(tool)
        } else {
            Err(Message::ToolNotOffered { tool: tool.name().into() })
        }
    }

    pub fn input(&self, call: &Wanted) -> Input {
        let turns = self.events.iter().rev().filter_map(|event| match event {
            Event::Line(line) => Some(Turn { role: line.role, text: line.spoken.to_string() }),
            _ => None,
        });
        let mut transcript: Vec<_> = turns.take(TURNS_CHECKED).collect();
        transcript.reverse();
        Input { arguments: call.arguments.clone(), variables: self.variables.clone(), transcript, ..Input::default() }
    }

    /// Adds values to the caller's last line, as a model heard them.
    pub fn give(&mut self, values: Extra) {
        if let Some(Entry::Caller { given, .. }) = self.entries.last_mut() {
            given.extend(values.clone());
            self.visit.given.extend(values);
        }
    }

    pub fn push(&mut self, project: &Project, entry: Entry) {
        match &entry {
            Entry::Enter { node } => {
                self.speak_deferred();
                (self.node, self.visit) = (Some(node.clone()), Visit::default());
                self.events.push(Event::Node(node.clone()));
                let transition = self.node(project).map_or("", |node| &node.transition);
                self.speak(Spoken::new(transition, &self.variables), true);
            }
            Entry::Agent { text } => self.reply(Spoken::new(text, &self.variables)),
            Entry::Model { text } => self.reply(Spoken::literal(text)),
            Entry::Caller { text, given } => {
                self.speak_deferred();
                self.visit.given.extend(given.clone());
                let line = Line { role: Role::Caller, fixed: false, spoken: Spoken::literal(text), flags: Vec::new() };
                self.events.push(Event::Line(line));
            }
            Entry::Called { call, exchange } => match project.tool(&call.tool) {
                Ok(tool) => {
                    let step = self.take_in(project, tool, call, call::conclude_after(tool, exchange, &self.variables));
                    self.add_call(step, exchange.clone());
                }
                Err(gone) => self.refuse(call, gone),
            },
            Entry::Refused { call, cause } => self.refuse(call, cause.clone()),
        }
        self.entries.push(entry);
    }

    /// Adds a call that has just been made, and shows its trace to `watch`.
    pub fn push_call(
        &mut self,
        project: &Project,
        tool: Tool<'_>,
        call: Wanted,
        mut exchange: Exchange,
        watch: impl FnOnce(&Trace<'_>),
    ) {
        let trace = call::conclude_after(tool, &exchange, &self.variables);
        watch(&trace);
        let step = self.take_in(project, tool, &call, trace);
        // The conversation has them, and a copy for each call would grow with the square of its length.
        (exchange.input.variables, exchange.input.transcript) = Default::default();
        let exchange = Arc::new(exchange);
        self.add_call(step, exchange.clone());
        self.entries.push(Entry::Called { call, exchange });
    }

    /// Gives the step without its exchange, which the trace still borrows.
    fn take_in(&mut self, project: &Project, tool: Tool<'_>, call: &Wanted, trace: Trace<'_>) -> ToolStep {
        self.ear.learn(tool, &trace);
        let was_sent = matches!(trace.outcome, Outcome::Ok | Outcome::Failed);
        self.visit.has_run |= was_sent && self.automatic(project).is_some_and(|action| action.is_named(&call.tool));
        self.variables = trace.after;
        ToolStep {
            call: call.clone(),
            exchange: None,
            outcome: trace.outcome,
            causes: trace.causes,
            warnings: trace.warnings,
            hidden: trace.mapped.hidden.count(),
            model: trace.model,
            variables: trace.variables,
            spoken: trace.spoken,
        }
    }

    fn add_call(&mut self, step: ToolStep, exchange: Arc<Exchange>) {
        let spoken = step.spoken.clone().filter(|_| step.call.by != By::Startup);
        let model_replies = step.call.model_replies;
        self.add_step(ToolStep { exchange: Some(exchange), ..step });
        match spoken {
            Some(spoken) if !model_replies => self.speak(spoken, true),
            spoken => self.deferred.extend(spoken.filter(Spoken::holds_hidden)),
        }
    }

    fn refuse(&mut self, call: &Wanted, cause: Message) {
        self.visit.has_run |= call.by == By::Automatic;
        self.add_step(ToolStep {
            call: call.clone(),
            exchange: None,
            outcome: Outcome::Invalid,
            model: ModelView::not_run(&cause),
            hidden: 0,
            causes: vec![cause],
            warnings: Vec::new(),
            variables: Variables::new(),
            spoken: None,
        });
    }

    fn add_step(&mut self, step: ToolStep) {
        self.startups_run += usize::from(step.call.by == By::Startup);
        self.events.push(Event::Step(step.into()));
    }

    fn reply(&mut self, spoken: Spoken) {
        self.speak(spoken, false);
        self.speak_deferred();
    }

    fn speak_deferred(&mut self) {
        for spoken in std::mem::take(&mut self.deferred) {
            self.speak(spoken, true);
        }
    }

    fn speak(&mut self, spoken: Spoken, fixed: bool) {
        if !spoken.is_silent() || !spoken.unset.is_empty() {
            self.events.push(Event::Line(Line { role: Role::Agent, fixed, flags: self.ear.flags(&spoken), spoken }));
        }
    }
}
