//! All that callers are told: each sentence of a project, in each case. Its values come from saved responses alone.

mod answers;
mod calls;
mod change;
mod flags;
mod hearing;
mod offers;
mod own_words;

use serde::{Deserialize, Serialize};
use toolbooth_core::project::{Node, NodeKind, Review};
use toolbooth_core::state::CallState;
use toolbooth_core::tool::{Occasion, Tool, Toolbox};
use toolbooth_core::{Message, Result};
use ts_rs::TS;

pub use calls::{PlayedCall, reworded};
pub use change::ScriptChange;
pub use hearing::{ValueChoices, Word};
pub use own_words::OwnWords;

use crate::form::ConditionForm;
use crate::samples::{Samples, Sampling};
use answers::Answers;
use flags::ScriptFlag;
use hearing::Hearing;
use offers::Offer;

/// A node or a tool.
#[derive(Debug, Clone, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "ScriptSection")]
pub struct Section {
    pub title: String,
    /// False where a model gets the sentences as a guide, and words its own.
    pub is_word_for_word: bool,
    pub rows: Vec<Row>,
    pub offers: Vec<Offer>,
}

#[derive(Debug, Clone, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "ScriptRow")]
pub struct Row {
    pub place: Place,
    pub label: Label,
    pub words: Vec<Word>,
    /// No saved response shows it.
    pub is_simulated: bool,
    /// How it is heard with other answers.
    pub variants: Vec<Variant>,
    pub flags: Vec<ScriptFlag>,
    /// Of what is heard, to approve it by.
    pub fingerprint: String,
    pub is_approved: bool,
    pub note: String,
}

#[derive(Debug, Clone, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "ScriptVariant")]
pub struct Variant {
    pub label: Label,
    pub words: Vec<Word>,
    pub is_simulated: bool,
}

/// Where a sentence is stored, or would be.
#[derive(Debug, Clone, Serialize, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase")]
#[ts(rename = "ScriptPlace")]
pub enum Place {
    /// `text` is what stood there, so that a change made elsewhere is not written over.
    Node {
        node: String,
        text: String,
    },
    Tool {
        tool: String,
        occasion: Occasion,
        text: String,
    },
    NewCase {
        tool: String,
        when: ConditionForm,
    },
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "kind", content = "name", rename_all = "camelCase")]
#[ts(rename = "ScriptLabel")]
pub enum Label {
    Greeting,
    Arrival,
    Waiting,
    Success,
    Failure,
    None,
    One,
    Several,
    Ten,
    NotFound,
    Refused,
    /// After a saved response, or a value of the answer.
    Named(String),
}

pub struct Script<'a> {
    toolbox: &'a Toolbox,
    /// With a sample of every variable.
    state: CallState,
}

impl<'a> Script<'a> {
    pub fn new(toolbox: &'a Toolbox, start: CallState) -> Self {
        let names: Vec<_> = toolbox.tools().flat_map(Tool::variables).collect();
        let samples = Samples::new(toolbox, names.iter().map(String::as_str), Sampling { start, last_call: &|_| None });
        Self { toolbox, state: samples.into_state() }
    }

    /// The greeting, the tools, and then the other nodes.
    pub fn sections(&self) -> Vec<Section> {
        let nodes = self.toolbox.project().agents.iter().filter(|node| !node.transition.trim().is_empty());
        let (first, others): (Vec<_>, Vec<_>) = nodes.partition(|node| node.kind == NodeKind::Welcome);
        let (of_node, tools) = (|node| self.of_node(node), self.toolbox.project().tools().zip(self.toolbox.tools()));
        let of_tools =
            tools.map(|(stored, tool)| Answers::with(self, tool, |all| all.section(stored.shared().clone())));
        first.into_iter().map(of_node).chain(of_tools).chain(others.into_iter().map(of_node)).collect()
    }

    /// The values that a sentence can speak, each with the readings that suit it.
    pub fn values(&self, place: &Place) -> Result<Vec<ValueChoices>> {
        match place {
            Place::Node { node, text } => {
                let flow = self.toolbox.flow();
                let at = flow.position(node).ok_or_else(|| Message::UnknownNode { name: node.clone() })?;
                Ok(Hearing::in_node(self).values(flow.known_at(at).into_iter().flatten().map(String::from), text, &[]))
            }
            Place::Tool { tool, .. } | Place::NewCase { tool, .. } => {
                Ok(Answers::with(self, self.toolbox.tool(tool)?, |answers| answers.values(place)))
            }
        }
    }

    /// A value of a sentence, read in the user's own words.
    pub fn worded(&self, place: &Place, name: &str, own: &OwnWords) -> Result<Word> {
        let read = |hearing: Hearing<'_>| hearing.value(name, &own.reading()).0;
        Ok(match place {
            Place::Node { .. } => read(Hearing::in_node(self)),
            Place::Tool { tool, .. } | Place::NewCase { tool, .. } => {
                Answers::with(self, self.toolbox.tool(tool)?, |answers| read(answers.hearing_at(place).0))
            }
        })
    }

    fn of_node(&self, node: &Node) -> Section {
        let label = if node.kind == NodeKind::Welcome { Label::Greeting } else { Label::Arrival };
        let place = Place::Node { node: node.name.clone(), text: node.transition.clone() };
        let row = Row::new(place, label.clone(), &node.review, &[(label, false, Hearing::in_node(self))]);
        Section { title: node.name.clone(), is_word_for_word: true, rows: vec![row], offers: Vec::new() }
    }
}

impl Section {
    /// How many of its sentences sound wrong, or are missing.
    pub fn faults(&self) -> usize {
        let missing = self.offers.iter().filter(|offer| offer.heard_instead.is_some());
        self.rows.iter().map(|row| row.flags.len()).sum::<usize>() + missing.count()
    }
}

impl Row {
    /// With the name of each value, and none of the values.
    pub fn outline(&self) -> String {
        let written =
            |word: &Word| word.value.as_ref().map_or_else(|| word.text.clone(), |it| hearing::blank(&it.name));
        self.words.iter().map(written).collect()
    }

    /// `hearings` has at least one, each after its label and whether it is simulated.
    fn new(place: Place, label: Label, review: &Review, hearings: &[(Label, bool, Hearing<'_>)]) -> Self {
        let (mut variants, mut flags) = (Vec::<Variant>::new(), Vec::<ScriptFlag>::new());
        for (label, is_simulated, hearing) in hearings {
            let words = hearing.words(place.text());
            for flag in flags::of(&words, hearing).filter(|flag| !review.dismissed.contains(&flag.key)) {
                flags.extend(flags.iter().all(|known| known.key != flag.key).then_some(flag));
            }
            if variants.iter().all(|known| known.words != words) {
                variants.push(Variant { label: label.clone(), words, is_simulated: *is_simulated });
            }
        }
        let Variant { words, is_simulated, .. } = variants.remove(0);
        let fingerprint = hearing::fingerprint(&words);
        let (is_approved, note) = (review.approved == fingerprint, review.note.clone());
        Self { place, label, words, is_simulated, variants, flags, fingerprint, is_approved, note }
    }
}

impl Place {
    fn text(&self) -> &str {
        match self {
            Self::Node { text, .. } | Self::Tool { text, .. } => text,
            Self::NewCase { .. } => "",
        }
    }
}
