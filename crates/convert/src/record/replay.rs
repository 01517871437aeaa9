//! Plays a recorded call on today's tools, with the recorded results as answers.

use std::collections::HashMap;
use std::sync::Arc;

use indexmap::IndexSet;
use serde_json::Value;
use toolbooth_core::call::{self, Input, Spoken, Trace};
use toolbooth_core::conversation::{AutomaticStep, CallOrigin, Conversation, Entry, Event, RequestedCall, ToolStep};
use toolbooth_core::project::{Extra, Outcome, SavedResponse};
use toolbooth_core::state::{CallState, Role, Turn};
use toolbooth_core::tool::{RequestPlan, Tool, Toolbox};
use toolbooth_core::{Message, Result, json, names};

use super::{Moment, Record, RecordedCall, RecordedResult};
use crate::export::exported_names;

/// The lengths to which exports cut a tool's name.
const NAME_LENGTHS: [usize; 2] = [40, 64];
/// What a platform does by itself, as plain words.
const BUILT_IN: [&str; 7] = ["end_call", "transfer_call", "dtmf", "press_digit", "voicemail", "send_sms", "handoff"];

pub struct Replayer {
    toolbox: Arc<Toolbox>,
    /// By each name that a platform may know a tool by.
    references: HashMap<String, String>,
}

pub struct Replayed {
    pub conversation: Conversation,
    /// The state that each of its tool steps found.
    states: Vec<CallState>,
    /// What the record lacks, and what it shows that today's tools do not.
    pub notes: IndexSet<Message>,
    /// Why it cannot be a scenario.
    pub obstacle: Option<Message>,
}

impl Replayer {
    pub fn new(toolbox: Arc<Toolbox>) -> Self {
        let own =
            toolbox.tools().flat_map(|tool| [&tool.title, &tool.name].map(|name| (&*tool.reference, name.clone())));
        let exported = NAME_LENGTHS.into_iter().flat_map(|longest| exported_names(&toolbox, longest));
        let imported =
            toolbox.project().imports.tools.iter().map(|(reference, origin)| (&**reference, origin.id.clone()));
        let references =
            imported.chain(own).chain(exported).map(|(reference, name)| (name, reference.into())).collect();
        Self { toolbox, references }
    }

    /// `start` has the clock for a record that has none.
    pub fn play(&self, record: &Record, mut start: CallState) -> Replayed {
        start.now = record.started.unwrap_or(start.now);
        start.caller_number =
            record.caller_number.as_ref().and_then(|it| self.toolbox.settings().read_phone_number(it));
        for (name, text) in record.calls().flat_map(|call| &call.variables) {
            start.assume(self.toolbox.variables(), name, text);
        }
        let conversation = Conversation::new(self.toolbox.clone(), start);
        let mut played =
            Replayed { conversation, states: Vec::new(), notes: record.gaps.iter().cloned().collect(), obstacle: None };
        let is_ours =
            |call: &RecordedCall| self.tool(call).is_some() || !BUILT_IN.contains(&&*names::plain_words(&call.tool));
        let mut moments: Vec<_> = record.moments.iter().filter(|it| it.call().is_none_or(is_ours)).collect();
        self.start_up(&mut played, &mut moments);
        let has_transcript = record.has_transcript();
        played.notes.extend((!has_transcript).then_some(Message::NoRecordedTranscript));
        for turn in moments.split_inclusive(|moment| moment.call().is_some()) {
            // A node's message comes before the question that the caller answers.
            if let Some(tool) = turn.last().and_then(|last| self.tool(last.call()?)) {
                played.go_to(tool);
            }
            for moment in turn {
                match moment {
                    Moment::Said(line) => played.say(line),
                    Moment::Called(call) => played.call(self.tool(call), call, CallOrigin::User, has_transcript),
                }
            }
        }
        let is_left_out = |step: &ToolStep| {
            step.spoken.as_ref().is_some_and(Spoken::holds_hidden)
                && self.toolbox.tool(&step.call.tool).is_ok_and(|tool| !tool.speaks_through_model)
        };
        if record.is_relayed && played.conversation.steps().any(is_left_out) {
            played.notes.insert(Message::SentenceNotRelayed);
        }
        if played.calls().next().is_none() {
            played.notes.insert(Message::NoRecordedCall);
        }
        played
    }

    fn tool(&self, call: &RecordedCall) -> Option<&Tool> {
        self.toolbox.tool(&call.tool).ok().or_else(|| self.toolbox.tool(self.references.get(&call.tool)?).ok())
    }

    /// Takes the start-up actions out of `moments`. A record that does not mark them has them first.
    fn start_up(&self, played: &mut Replayed, moments: &mut Vec<&Moment>) {
        while let Some(AutomaticStep::Call(due)) = played.conversation.due() {
            let is_it = |(at, moment): (usize, &&Moment)| {
                let call = moment.call().filter(|call| call.is_startup || at == 0);
                call.and_then(|call| self.tool(call)).is_some_and(|tool| tool.reference == due.tool)
            };
            if let Some(call) = moments.iter().enumerate().position(is_it).and_then(|at| moments.remove(at).call()) {
                played.call(self.tool(call), call, CallOrigin::Startup, true);
            } else {
                played.notes.insert(Message::StartupNotRecorded { tool: self.toolbox.title(&due.tool).into() });
                played.states.push(played.conversation.state().clone());
                played.conversation.push(Entry::Refused { call: due, cause: Message::CallSkipped });
            }
        }
        if let Some(AutomaticStep::Enter(node)) = played.conversation.due() {
            played.conversation.push(Entry::enter(node));
        }
    }
}

impl Replayed {
    /// The record's tool calls, each with the state that it found.
    pub fn calls(&self) -> impl Iterator<Item = (&ToolStep, &CallState)> {
        self.conversation.steps().zip(&self.states).filter(|(step, _)| step.causes != [Message::CallSkipped])
    }

    /// Whether each call is ok, and no hidden value leaks.
    pub fn is_clean(&self) -> bool {
        self.calls().all(|(step, _)| step.outcome == Outcome::Ok)
            && self.conversation.events().iter().all(|event| event.leaks().is_empty())
    }

    /// No record says where the call was, so it takes the fewest links to a node that has the tool.
    fn go_to(&mut self, tool: &Tool) {
        let toolbox = self.conversation.toolbox().clone();
        let (flow, nodes) = (toolbox.flow(), &toolbox.project().agents);
        let is_here =
            self.conversation.admit(&RequestedCall::new(tool.reference.clone(), Value::Null, CallOrigin::User)).is_ok();
        let Some(from) = self.conversation.node().filter(|_| !is_here).and_then(|node| flow.position(&node.name))
        else {
            return;
        };
        let way = |to: &usize| {
            let links = flow.has_links().then(|| flow.way(from, *to)).flatten();
            let names = links.map(|links| links.iter().map(|(node, at)| &nodes[*node].links[*at].to).collect());
            (names.is_none(), names.unwrap_or_else(|| vec![&nodes[*to].name]))
        };
        let shortest =
            flow.users(&tool.reference).iter().map(way).min_by_key(|(is_leap, names)| (*is_leap, names.len()));
        for name in shortest.into_iter().flat_map(|(_, names)| names) {
            self.conversation.push(Entry::enter(name));
        }
    }

    fn say(&mut self, Turn { role, text }: &Turn) {
        let just_spoken = self.conversation.events().iter().rev().map_while(|event| match event {
            Event::Line(line) => (line.role == Role::Agent).then(|| line.spoken.to_string()),
            _ => Some(String::new()),
        });
        let is_known = just_spoken.take(4).any(|spoken| spoken.trim() == text.trim());
        match role {
            Role::Caller => self.conversation.push(Entry::Caller { text: text.to_string(), given: Extra::new() }),
            Role::Agent if is_known => {}
            Role::Agent => self.conversation.push(Entry::Model { text: text.to_string(), reply: None }),
        }
    }

    fn call(&mut self, tool: Option<&Tool>, recorded: &RecordedCall, origin: CallOrigin, has_transcript: bool) {
        let mut arguments = recorded.arguments.clone().unwrap_or_else(|_| Extra::new().into());
        for slot in tool.and_then(Tool::plan).into_iter().flat_map(RequestPlan::slots) {
            if let Some(fields) = arguments.as_object_mut().filter(|fields| !fields.contains_key(&slot.name))
                && let Some(value) = fields.shift_remove(&slot.wire_name)
            {
                fields.insert(slot.name.clone(), value);
            }
        }
        if let Some(tool) = tool.filter(|_| !has_transcript) {
            let guarded = tool.guarded.iter().filter_map(|name| arguments.get(name));
            let said: Vec<_> =
                guarded.map(|value| if value == true { "yes".into() } else { json::text(value) }).collect();
            if !said.is_empty() {
                self.say(&Turn { role: Role::Caller, text: said.join(", ").into() });
            }
        }
        let reference = tool.map_or(&recorded.tool, |tool| &tool.reference);
        let is_due = matches!(self.conversation.due(), Some(AutomaticStep::Call(due)) if due.origin == CallOrigin::Automatic && due.tool == *reference);
        let call =
            RequestedCall::new(reference.clone(), arguments, if is_due { CallOrigin::Automatic } else { origin });
        self.states.push(self.conversation.state().clone());
        let input = Input { skip_caller_check: !has_transcript, ..Input::new(call.arguments.clone()) };
        match self.answer(tool, recorded, input) {
            Ok((tool, exchange)) => {
                let (notes, obstacle) = (&mut self.notes, &mut self.obstacle);
                let is_for_model = matches!(recorded.result, Some(RecordedResult::ForModel { .. }));
                self.conversation.push_watched(Entry::Called { call, exchange: exchange.into() }, |_, trace| {
                    if is_for_model {
                        note_rows(tool, trace, notes, obstacle);
                    }
                });
            }
            Err(cause) => self.conversation.push(Entry::Refused { call, cause }),
        }
    }

    fn answer<'t>(
        &mut self,
        tool: Option<&'t Tool>,
        recorded: &RecordedCall,
        input: Input,
    ) -> Result<(&'t Tool, call::Exchange)> {
        let Some(tool) = tool else {
            let unknown = Message::RecordedToolUnknown { tool: recorded.tool.clone() };
            self.notes.insert(unknown.clone());
            return Err(unknown);
        };
        recorded.arguments.as_ref().map_err(Clone::clone)?;
        let answer = recorded.result.as_ref().and_then(|result| result.as_answer(tool));
        let (is_missing, delay_ms) =
            (answer.is_none(), recorded.wait.map_or(0, |it| it.as_millis().try_into().unwrap_or(u32::MAX)));
        let answer = SavedResponse { delay_ms, ..answer.unwrap_or_default() };
        let exchange = call::answer_as_recorded(tool, self.conversation.state(), input, &answer)?;
        if is_missing && exchange.request.is_some() { Err(Message::NoRecordedResult) } else { Ok((tool, exchange)) }
    }
}

/// `trace` has what the model got in place of the API's answer.
fn note_rows(tool: &Tool, trace: &Trace<'_>, notes: &mut IndexSet<Message>, obstacle: &mut Option<Message>) {
    let rows = || tool.rows.iter().map(|row| &row.mapping).zip(&trace.mapped.rows);
    for (mapping, row) in rows() {
        let (tool, variable) = (tool.title.clone(), mapping.variable.clone());
        if !row.is_found() {
            notes.insert(Message::MappingNotReplayed { tool, variable });
        } else if mapping.hide_from_model {
            notes.insert(Message::LeakedInRecord { tool, variable });
        }
    }
    let mut visible = rows().filter(|(mapping, _)| !mapping.hide_from_model).peekable();
    if visible.peek().is_some() && visible.all(|(_, row)| !row.is_found()) {
        obstacle.get_or_insert(Message::AnswerNotRecorded { tool: tool.title.clone() });
    }
}
