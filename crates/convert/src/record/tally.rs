//! Many replayed calls, summed up by tool.

use std::cmp::Reverse;

use indexmap::IndexMap;
use serde::{Deserialize, Serialize};
use toolbooth_core::hiding::Leak;
use toolbooth_core::project::Outcome;
use toolbooth_core::{Message, json};
use ts_rs::TS;

use super::Replayed;

const MOST_WAITS: usize = 5;
/// Of the calls that met one trouble.
const MOST_EXAMPLES: usize = 20;
/// Past this many, causes are told apart by their code alone.
const MOST_KINDS: usize = 50;
/// The start of a platform's error tells its kind, and the rest may quote the call.
const GIST_CHARS: usize = 16;

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct RecordPlace {
    pub file: String,
    /// Among the records of that file.
    pub index: usize,
}

#[derive(Debug, Default, Serialize, TS)]
#[ts(rename = "RecordTally")]
pub struct Tally {
    pub records: usize,
    /// Those with a call that is not ok, or a leak.
    pub troubled: usize,
    pub tools: Vec<ToolTally>,
    /// What the records lack, and the leaks of the real calls.
    pub notes: Vec<Trouble>,
    /// The files that are no record, each with its fault.
    pub skipped: Vec<(String, Message)>,
    /// Set when there is no other.
    pub only: Option<RecordPlace>,
    #[serde(skip)]
    by_tool: IndexMap<String, ToolTally>,
}

#[derive(Debug, Default, Serialize, TS)]
pub struct ToolTally {
    pub tool: String,
    pub title: String,
    pub calls: usize,
    pub ok: usize,
    pub failed: usize,
    pub invalid: usize,
    pub blocked: usize,
    pub leaks: usize,
    /// In milliseconds, the longest first.
    pub slowest: Vec<(u32, RecordPlace)>,
    /// The commonest first.
    pub troubles: Vec<Trouble>,
}

#[derive(Debug, Serialize, TS)]
pub struct Trouble {
    /// As the first of them had it.
    pub cause: Message,
    pub count: usize,
    pub records: Vec<RecordPlace>,
    #[serde(skip)]
    kind: String,
}

impl Tally {
    pub fn add(&mut self, place: &RecordPlace, replayed: &Replayed) {
        self.records += 1;
        self.troubled += usize::from(!replayed.is_clean());
        self.only = (self.records == 1).then(|| place.clone());
        replayed.notes.iter().for_each(|note| Trouble::count(&mut self.notes, note.clone(), place));
        for (step, _) in replayed.calls() {
            let tool = &step.call.tool;
            let new = || ToolTally {
                tool: tool.clone(),
                title: replayed.conversation.toolbox().title(tool).into(),
                ..ToolTally::default()
            };
            let tally = self.by_tool.entry(tool.clone()).or_insert_with(new);
            tally.calls += 1;
            tally.leaks += usize::from(!step.leaks.is_empty());
            *match step.outcome {
                Outcome::Ok => &mut tally.ok,
                Outcome::Failed => &mut tally.failed,
                Outcome::Invalid => &mut tally.invalid,
                Outcome::Blocked => &mut tally.blocked,
            } += 1;
            let wait = step.exchange.as_ref().map_or(0, |it| it.duration.as_millis().try_into().unwrap_or(u32::MAX));
            tally.note_wait(wait, place);
            let gap = step.gaps().find(|gap| matches!(gap, Message::SpokenVariableUnset { .. }));
            for cause in step.causes.first().or(gap).cloned().into_iter().chain(step.leaks.first().map(Leak::message)) {
                Trouble::count(&mut tally.troubles, cause, place);
            }
        }
    }

    /// The busiest tool first.
    pub fn finish(mut self) -> Self {
        self.tools = std::mem::take(&mut self.by_tool).into_values().collect();
        self.tools.sort_by_key(|tool| Reverse(tool.calls));
        for troubles in self.tools.iter_mut().map(|tool| &mut tool.troubles).chain([&mut self.notes]) {
            troubles.sort_by_key(|trouble| Reverse(trouble.count));
        }
        self
    }
}

impl ToolTally {
    fn note_wait(&mut self, milliseconds: u32, place: &RecordPlace) {
        let rank = self.slowest.partition_point(|(longer, _)| *longer >= milliseconds);
        if milliseconds > 0 && rank < MOST_WAITS {
            self.slowest.insert(rank, (milliseconds, place.clone()));
            self.slowest.truncate(MOST_WAITS);
        }
    }
}

impl Trouble {
    /// Two causes are of one kind when they differ only by the values that they quote.
    fn count(all: &mut Vec<Self>, cause: Message, place: &RecordPlace) {
        let coded = serde_json::json!(cause);
        let gist = json::cut(coded["params"]["detail"].as_str().unwrap_or_default(), GIST_CHARS);
        let kind = format!(
            "{}{:?}{gist}",
            coded["code"],
            ["tool", "name", "variable", "status"].map(|key| &coded["params"][key])
        );
        let kind = if all.len() < MOST_KINDS { kind } else { coded["code"].to_string() };
        let trouble = match all.iter().position(|known| known.kind == kind) {
            Some(at) => &mut all[at],
            None => all.push_mut(Self { cause, count: 0, records: Vec::new(), kind }),
        };
        trouble.count += 1;
        if trouble.records.len() < MOST_EXAMPLES && trouble.records.last() != Some(place) {
            trouble.records.push(place.clone());
        }
    }
}
