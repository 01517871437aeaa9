//! A phone call, line by line. It says what is due next; someone else makes the calls.

mod entry;
mod for_model;
mod moves;
mod replay;

use std::collections::HashSet;
use std::sync::Arc;

pub use entry::{Arrival, Author, CallOrigin, Entry, Event, Line, ModelReply, RequestedCall, ToolStep};
pub use replay::Replay;

use crate::call::{self, Exchange, ModelView, Spoken, Trace};
use crate::project::{Extra, Node, Outcome};
use crate::state::{CallState, Role, Turn};
use crate::template::CallValue;
use crate::tool::{Scope, Tool, Toolbox};
use crate::variables::Variables;
use crate::voice::VoiceChecker;
use crate::{Message, Result};

#[derive(Debug, Clone)]
pub struct Conversation {
    toolbox: Arc<Toolbox>,
    /// The state that it began in.
    start: CallState,
    state: CallState,
    entries: Vec<Entry>,
    /// For each entry, the index of its own event.
    anchors: Vec<usize>,
    events: Vec<Event>,
    voice: VoiceChecker,
    /// None until the start-up actions have run, and in a project without nodes.
    node: Option<String>,
    startups_run: usize,
    visit: Visit,
    /// Tools' messages with a hidden value, which the model cannot say. They follow its reply.
    deferred: Vec<(String, Spoken)>,
    /// The idempotency keys that it has sent.
    keys: HashSet<String>,
    /// The tools that have succeeded.
    succeeded: HashSet<String>,
}

/// What has happened since the current node was entered.
#[derive(Debug, Clone, Default)]
struct Visit {
    /// The values for its automatic action.
    given: Extra,
    has_run: bool,
    /// The variables through which its prompt is known to leak.
    leaking: HashSet<String>,
}

/// What the platform does next by itself.
#[derive(Debug, Clone)]
pub enum AutomaticStep {
    Call(RequestedCall),
    Enter(String),
}

impl Conversation {
    pub fn new(toolbox: Arc<Toolbox>, start: CallState) -> Self {
        Self {
            voice: VoiceChecker::new(toolbox.settings().language),
            toolbox,
            state: start.clone(),
            start,
            entries: Vec::new(),
            anchors: Vec::new(),
            events: Vec::new(),
            node: None,
            startups_run: 0,
            visit: Visit::default(),
            deferred: Vec::new(),
            keys: HashSet::new(),
            succeeded: HashSet::new(),
        }
    }

    pub fn toolbox(&self) -> &Arc<Toolbox> {
        &self.toolbox
    }

    pub fn start(&self) -> &CallState {
        &self.start
    }

    pub fn state(&self) -> &CallState {
        &self.state
    }

    pub fn entries(&self) -> &[Entry] {
        &self.entries
    }

    pub fn events(&self) -> &[Event] {
        &self.events
    }

    /// The index of an entry's own event.
    pub fn anchor(&self, entry: usize) -> usize {
        self.anchors[entry]
    }

    /// The entry that speaks the greeting.
    pub fn opening(&self) -> Option<usize> {
        self.entries.iter().position(|entry| matches!(entry, Entry::Enter { .. }))
    }

    /// The message of the node or the tool at `event`, with its own index.
    pub fn message_after(&self, event: usize) -> Option<(usize, &Line)> {
        match self.events.get(event + 1)? {
            Event::Line(line) if !matches!(line.author, Author::Entry(_)) => Some((event + 1, line)),
            _ => None,
        }
    }

    pub fn steps(&self) -> impl DoubleEndedIterator<Item = &ToolStep> {
        self.events.iter().filter_map(Event::step)
    }

    /// What differs in every phone call: its id, and its idempotency keys.
    pub(crate) fn unique_values(&self) -> impl Iterator<Item = &str> {
        self.keys.iter().chain([&self.state.id]).map(String::as_str).filter(|value| !value.is_empty())
    }

    pub fn node(&self) -> Option<&Node> {
        Some(&self.toolbox.project().agents[self.toolbox.flow().position(self.node.as_ref()?)?])
    }

    pub fn scope(&self) -> Scope<'_> {
        Scope::new(&self.toolbox, self.node())
    }

    /// The action that will run by itself once the caller has given its values.
    pub fn automatic(&self) -> Option<&Tool> {
        self.toolbox.automatic_at(self.node()?).filter(|_| !self.visit.has_run)
    }

    pub fn due(&self) -> Option<AutomaticStep> {
        let project = self.toolbox.project();
        if self.node.is_none() {
            let startup = project.welcome().and_then(|welcome| welcome.startup.get(self.startups_run));
            let call =
                startup.map(|it| RequestedCall::new(it.call.clone(), it.args.clone().into(), CallOrigin::Startup));
            let enter = || Some(AutomaticStep::Enter(project.first_node()?.name.clone()));
            return call.map(AutomaticStep::Call).or_else(enter);
        }
        let tool = matches!(self.entries.last(), Some(Entry::Caller { .. })).then(|| self.automatic())??;
        let call = RequestedCall::new(tool.reference.clone(), self.visit.given.clone().into(), CallOrigin::Automatic);
        tool.parameters.required().all(|name| self.visit.given.contains_key(name)).then_some(AutomaticStep::Call(call))
    }

    /// Fails unless the call may be made here.
    pub fn admit(&self, call: &RequestedCall) -> Result<()> {
        self.require_going_on()?;
        let (project, tool) = (self.toolbox.project(), self.toolbox.tool(&call.tool)?);
        let is_on = call.origin == CallOrigin::Startup
            || project.agents.is_empty()
            || project.welcome().into_iter().chain(self.node()).any(|node| node.tools.contains(&call.tool));
        if is_on { Ok(()) } else { Err(Message::ToolNotOffered { tool: tool.name.clone() }) }
    }

    /// Adds values to the caller's last line, as a model heard them.
    pub fn give(&mut self, values: Extra) {
        if let Some(Entry::Caller { given, .. }) = self.entries.last_mut() {
            given.extend(values.clone());
            self.visit.given.extend(values);
        }
    }

    pub fn push(&mut self, entry: Entry) {
        self.push_watched(entry, |_, _| {});
    }

    /// `watch` is shown the state before a call, and its trace.
    pub fn push_watched(&mut self, entry: Entry, watch: impl FnOnce(&CallState, &Trace<'_>)) {
        if matches!(entry, Entry::Enter { .. } | Entry::Caller { .. }) {
            self.speak_deferred();
        }
        let author = Author::Entry(self.entries.len());
        self.anchors.push(self.events.len());
        match &entry {
            Entry::Enter { node, made_in } => {
                let fault = self.node.as_ref().and_then(|_| self.admit_move(node).err());
                (self.node, self.visit) = (Some(node.clone()), Visit::default());
                self.events.push(Event::Node(Arrival { node: node.clone(), made_in: made_in.clone(), fault }));
                self.speak(self.filled(self.node().map_or("", |node| &node.transition)), Author::Node);
                self.check_prompt();
            }
            Entry::Agent { text } => self.reply(self.filled(text), author),
            Entry::Model { text, .. } => self.reply(Spoken::literal(text), author),
            Entry::Caller { text, given } => {
                self.visit.given.extend(given.clone());
                self.add_line(Line { role: Role::Caller, author, spoken: Spoken::literal(text), flags: Vec::new() });
            }
            Entry::Called { call, exchange } => match self.toolbox.clone().tool(&call.tool) {
                Ok(tool) => self.take_in(tool, call, exchange, watch),
                Err(gone) => self.refuse(call, gone),
            },
            Entry::Refused { call, cause } => self.refuse(call, cause.clone()),
        }
        self.entries.push(entry);
    }

    fn take_in(
        &mut self,
        tool: &Tool,
        call: &RequestedCall,
        exchange: &Arc<Exchange>,
        watch: impl FnOnce(&CallState, &Trace<'_>),
    ) {
        let trace = call::conclude(tool, &self.state, exchange);
        watch(&self.state, &trace);
        self.voice.learn(tool, &trace, self.toolbox.variables());
        self.succeeded.extend((trace.outcome == Outcome::Ok).then(|| call.tool.clone()));
        self.keys.extend(tool.reads(CallValue::Key).then(|| self.state.idempotency_key(tool, &call.arguments)));
        let was_sent = matches!(trace.outcome, Outcome::Ok | Outcome::Failed);
        self.visit.has_run |= was_sent && self.automatic().is_some_and(|action| action.reference == call.tool);
        self.state = trace.state;
        let step = ToolStep {
            call: call.clone(),
            exchange: Some(exchange.clone()),
            outcome: trace.outcome,
            causes: trace.causes,
            warnings: trace.warnings,
            hidden: trace.mapped.hidden.count(),
            model: trace.model,
            masked: trace.masked,
            leaks: trace.leaks,
            variables: trace.variables,
            spoken: trace.spoken,
            waiting: trace.waiting.filter(|_| call.origin != CallOrigin::Startup),
            after_turn: self.last_turn(),
        };
        let heard = step.spoken.clone().filter(|_| step.is_heard());
        self.add_step(step);
        match heard {
            Some(spoken) if call.model_replies => self.deferred.push((call.tool.clone(), spoken)),
            Some(spoken) => self.speak(spoken, Author::Tool(call.tool.clone())),
            None => {}
        }
        self.check_prompt();
    }

    fn refuse(&mut self, call: &RequestedCall, cause: Message) {
        self.visit.has_run |= call.origin == CallOrigin::Automatic;
        let model = ModelView::not_run(&cause);
        self.add_step(ToolStep {
            call: call.clone(),
            exchange: None,
            outcome: Outcome::Invalid,
            masked: model.clone(),
            model,
            leaks: Vec::new(),
            hidden: 0,
            causes: vec![cause],
            warnings: Vec::new(),
            variables: Variables::new(),
            spoken: None,
            waiting: None,
            after_turn: self.last_turn(),
        });
    }

    fn last_turn(&self) -> Option<Arc<str>> {
        self.state.turns().iter().rfind(|turn| turn.role == Role::Caller).map(|turn| turn.text.clone())
    }

    fn add_step(&mut self, step: ToolStep) {
        self.startups_run += usize::from(step.call.origin == CallOrigin::Startup);
        self.events.push(Event::Step(step.into()));
    }

    fn filled(&self, text: &str) -> Spoken {
        Spoken::new(text, &self.state, &self.toolbox)
    }

    fn reply(&mut self, spoken: Spoken, author: Author) {
        self.add_line(Line { role: Role::Agent, author, flags: self.voice.flags(&spoken), spoken });
        self.speak_deferred();
    }

    fn speak_deferred(&mut self) {
        for (tool, spoken) in std::mem::take(&mut self.deferred) {
            self.speak(spoken, Author::Tool(tool));
        }
    }

    fn speak(&mut self, spoken: Spoken, author: Author) {
        if !spoken.is_silent() || !spoken.unset.is_empty() {
            self.add_line(Line { role: Role::Agent, author, flags: self.voice.flags(&spoken), spoken });
        }
    }

    fn add_line(&mut self, line: Line) {
        self.state.hear(Turn { role: line.role, text: line.spoken.to_string().into() });
        self.events.push(Event::Line(line));
    }
}
