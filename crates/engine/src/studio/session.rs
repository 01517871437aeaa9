//! The phone call on screen: the run of a scenario, if one is open, and then whatever the user has added.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use toolbooth_convert::record::{Record, RecordSource, Replayed};
use toolbooth_core::conversation::{Author, CallOrigin, Conversation, Entry, Event, Line};
use toolbooth_core::personal::{PersonalValues, Replacer};
use toolbooth_core::project::{Project, Renamed, Scenario};
use toolbooth_core::scenario::{self, Check, Recorder};
use toolbooth_core::state::CallState;
use toolbooth_core::tree::{self, Conflict, Merged, Side};
use toolbooth_core::{Message, Result};
use ts_rs::TS;

use super::results::ScenarioRun;
use super::way;
use crate::rehearsal::Rehearsal;
use crate::{OpenProject, new_phone_call, personal, records};

pub struct Session {
    /// The state of the project that it was played under.
    pub open: Arc<OpenProject>,
    pub rehearsal: Rehearsal,
    pub scenario: Option<OpenScenario>,
    /// Set when it plays a recorded call. Nothing is sent then.
    pub record: Option<Provenance>,
}

/// What a rehearsal keeps of the record that it plays.
#[derive(Debug, Clone, Serialize, Deserialize, TS)]
pub struct Provenance {
    pub source: RecordSource,
    pub notes: Vec<Message>,
    /// Why it cannot be a scenario.
    pub obstacle: Option<Message>,
    /// How many entries came of the record.
    #[ts(skip)]
    pub entries: usize,
}

pub struct OpenScenario {
    /// As the project has it.
    pub saved: Scenario,
    /// With the edits that are not saved yet.
    pub draft: Scenario,
    /// Of the draft.
    pub played: ScenarioRun,
    /// Where the draft and the file have both changed. The draft has the user's side.
    pub conflicts: Vec<Conflict>,
}

impl OpenScenario {
    fn merge(&mut self, saved: &Scenario) {
        if let Ok(Merged { value, conflicts }) = tree::merge(&self.saved, &self.draft, saved, |_| Side::Mine) {
            self.draft = value;
            self.conflicts.extend(conflicts);
        }
        self.saved = saved.clone();
        self.conflicts.retain(|_| self.draft != self.saved);
    }
}

impl Session {
    pub fn blank(open: Arc<OpenProject>, with_model: bool) -> Self {
        let conversation = Conversation::new(open.toolbox().clone(), new_phone_call());
        Self { open, rehearsal: Rehearsal::new(conversation, with_model), scenario: None, record: None }
    }

    pub fn of_record(open: Arc<OpenProject>, record: &Record) -> Self {
        let Replayed { conversation, notes, obstacle, .. } = records::replay(&open, record);
        let (notes, entries) = (notes.into_iter().collect(), conversation.entries().len());
        let record = Some(Provenance { source: record.source, notes, obstacle, entries });
        Self { open, rehearsal: Rehearsal::new(conversation, false), scenario: None, record }
    }

    /// As its calls are made.
    pub fn calling(&self) -> OpenProject {
        (*self.open).clone().with_offline(self.open.is_offline() || self.record.is_some())
    }

    pub fn of_scenario(open: Arc<OpenProject>, saved: Scenario, played: ScenarioRun, with_model: bool) -> Self {
        let rehearsal = Rehearsal::new(played.run.conversation.clone(), with_model);
        Self {
            open,
            rehearsal,
            scenario: Some(OpenScenario { draft: saved.clone(), saved, played, conflicts: Vec::new() }),
            record: None,
        }
    }

    pub fn conversation(&self) -> &Conversation {
        self.rehearsal.conversation()
    }

    /// Whether leaving would lose something that the user did.
    pub fn is_unsaved(&self) -> bool {
        self.scenario.as_ref().is_some_and(|it| it.draft != it.saved)
            || self.last_move() >= Some(self.record.as_ref().map_or(0, |record| record.entries))
    }

    /// Those of the scenario, then the leaks of what was added to it.
    pub fn checks(&self) -> Vec<Check> {
        let (conversation, run) = (self.conversation(), self.scenario.as_ref().map(|it| &it.played.run));
        let added =
            (self.scripted()..conversation.entries().len()).filter(|entry| conversation.opening() != Some(*entry));
        let anchors: Vec<_> = added.map(|entry| conversation.anchor(entry)).collect();
        let step_of =
            |event| run.map_or(0, |run| run.played.len()) + anchors.partition_point(|anchor| *anchor <= event);
        let leaks = scenario::leak_checks(conversation, run.map_or(0, |run| run.conversation.events().len()), step_of);
        run.into_iter().flat_map(|run| run.checks.iter().cloned()).chain(leaks).collect()
    }

    /// Plays it again under a later state of the project. An open scenario that is gone closes, unless it was edited.
    pub fn follow(&mut self, open: Arc<OpenProject>, renamed: &[Renamed]) {
        let is_same = Arc::ptr_eq(self.open.toolbox(), open.toolbox());
        let (was_unsaved, before) = (self.is_unsaved(), std::mem::replace(&mut self.open, open));
        if is_same {
            return;
        }
        if let Some(scenario) = &mut self.scenario {
            let names = tree::renames(&before.project().scenarios, &self.open.project().scenarios);
            match self.open.project().scenario(names.get(&scenario.saved.name).unwrap_or(&scenario.saved.name)) {
                Ok(saved) => scenario.merge(saved),
                Err(_) if was_unsaved => self.scenario = None,
                Err(_) => return *self = Self::blank(self.open.clone(), self.rehearsal.with_model()),
            }
        }
        self.replay(|facts| renamed.iter().for_each(|renamed| facts.iter_mut().for_each(|fact| fact.follow(renamed))));
    }

    pub fn edit_line(&mut self, event: usize, text: String) -> Result<()> {
        let Some(Event::Line(Line { author: Author::Entry(entry), .. })) = self.conversation().events().get(event)
        else {
            return Err(Message::UnknownLine);
        };
        let (entry, scripted) = (*entry, self.scripted());
        self.leave_record_at(entry);
        if let Some(OpenScenario { draft, played, .. }) = self.scenario.as_mut().filter(|_| entry < scripted) {
            let step = played.run.played.iter().position(|played| *played == entry).map(|at| &mut draft.steps[at]);
            *step.and_then(|step| step.agent.as_mut().or(step.caller.as_mut())).ok_or(Message::UnknownLine)? = text;
            self.replay(|_| {});
        } else {
            self.replay(|facts| facts[entry - scripted].set_text(text));
        }
        Ok(())
    }

    /// Goes on to `node` by the fewest links, with the calls that they wait for. A call that cannot get there starts
    /// again, unless that would lose something.
    pub fn reach(&mut self, node: &str, last: &way::LastArguments<'_>) -> Result<()> {
        let mut facts = way::facts(self.conversation(), node, last);
        if matches!(facts, Err(Message::NoLink { .. } | Message::CallEnded { .. })) && !self.is_unsaved() {
            *self = Self::blank(self.open.clone(), self.rehearsal.with_model());
            facts = way::facts(self.conversation(), node, last);
        }
        let mut facts = facts?;
        self.replay(|earlier| earlier.append(&mut facts));
        Ok(())
    }

    /// An empty clock is the real one, and an empty number is none.
    pub fn set_call(&mut self, now: &str, caller_number: &str) -> Result<()> {
        let fresh = CallState::new(self.conversation().start().id.clone(), new_phone_call().now);
        let start = fresh.pinned(self.open.toolbox().settings(), now, caller_number)?;
        match &mut self.scenario {
            Some(OpenScenario { draft, .. }) => {
                (draft.now, draft.caller_number) = Default::default();
                Recorder::new(&Conversation::new(self.open.toolbox().clone(), start)).pin(draft)?;
                self.replay(|_| {});
            }
            None => {
                self.replay_from(Conversation::new(self.open.toolbox().clone(), start), self.rehearsal.facts_from(0));
            }
        }
        Ok(())
    }

    /// Takes back the user's last move, and all that followed from it. With none left, the scenario's last step.
    pub fn undo(&mut self) {
        self.rehearsal.drop_turn();
        let (last, scripted) = (self.last_move(), self.scripted());
        self.leave_record_at(last.unwrap_or(0));
        if let Some(OpenScenario { draft, .. }) = self.scenario.as_mut().filter(|_| last.is_none()) {
            draft.steps.truncate(draft.steps.iter().rposition(|step| !step.automatic).unwrap_or(draft.steps.len()));
        }
        if last.is_some() || self.scenario.is_some() {
            self.replay(|facts| facts.truncate(last.map_or(0, |last| last - scripted)));
        }
    }

    pub fn personal_values(&self) -> PersonalValues<'_> {
        match self.record {
            Some(_) => personal::of_record(self.conversation()),
            None => PersonalValues::of_phone_call(self.conversation(), self.scripted(), personal::is_real),
        }
    }

    /// The open scenario with its checks, and what was added with what happened as expectations. Steps that could not
    /// be played are kept. Live answers become saved responses of `project`.
    pub fn to_scenario(&self, name: &str, project: &mut Project, stand_ins: &Replacer) -> Result<Scenario> {
        self.record.as_ref().and_then(|record| record.obstacle.clone()).map_or(Ok(()), Err)?;
        let replayed = (!stand_ins.is_empty()).then(|| self.with_stand_ins(stand_ins)).transpose()?;
        let recorder = Recorder::new(replayed.as_ref().unwrap_or(self.conversation()));
        let (mut scenario, played) = match &self.scenario {
            Some(open) => (open.draft.clone(), open.played.run.played.len()),
            None => (recorder.begin(), 0),
        };
        recorder.extend(&mut scenario, played, self.scripted(), project)?;
        Ok(Scenario { name: name.into(), ..scenario })
    }

    pub fn with_stand_ins(&self, stand_ins: &Replacer) -> Result<Conversation> {
        stand_ins.phone_call(self.conversation(), self.scripted())
    }

    /// Plays the scenario again, then what was added to it, as `edit` leaves that.
    pub fn replay(&mut self, edit: impl FnOnce(&mut Vec<Entry>)) {
        let mut facts = self.rehearsal.facts_from(self.scripted());
        edit(&mut facts);
        let start = match &mut self.scenario {
            Some(OpenScenario { draft, played, .. }) => {
                *played = played.again(self.open.toolbox(), draft);
                played.run.conversation.clone()
            }
            None => Conversation::new(self.open.toolbox().clone(), self.rehearsal.conversation().start().clone()),
        };
        self.replay_from(start, facts);
    }

    fn replay_from(&mut self, start: Conversation, facts: Vec<Entry>) {
        self.rehearsal.replay(start, facts, self.calling().is_offline());
    }

    /// From this entry on, the call is the user's own.
    fn leave_record_at(&mut self, entry: usize) {
        if let Some(record) = &mut self.record {
            record.entries = record.entries.min(entry);
        }
    }

    /// How many entries the scenario made.
    pub fn scripted(&self) -> usize {
        self.scenario.as_ref().map_or(0, |it| it.played.run.conversation.entries().len())
    }

    /// The last entry that the user added.
    fn last_move(&self) -> Option<usize> {
        let (entries, opening) = (self.conversation().entries(), self.conversation().opening());
        (self.scripted()..entries.len()).rfind(|at| match &entries[*at] {
            Entry::Enter { made_in, .. } => made_in.is_none() && Some(*at) != opening,
            Entry::Agent { .. } | Entry::Caller { .. } => true,
            Entry::Called { call, .. } | Entry::Refused { call, .. } => call.origin == CallOrigin::User,
            Entry::Model { .. } => false,
        })
    }
}
