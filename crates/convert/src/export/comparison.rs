//! An export's notes, summed up by what the project relies on.

use indexmap::IndexMap;
use serde::Serialize;
use toolbooth_core::project::{Feature, Node};
use toolbooth_core::tool::Toolbox;
use ts_rs::TS;

use super::{Export, Note, Treatment};

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Reliance {
    /// That each tool can be called at all.
    Requests,
    CallerCheck,
    Confirmation,
    Hiding,
    Mapping,
    Sentences,
    /// Body templates, failure conditions, XML and the values of the phone call.
    GatewayKeys,
}

/// The worst last.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "RelianceFate")]
pub enum Fate {
    Kept,
    Partly,
    Lost,
    Leaks,
}

#[derive(Debug, Serialize, TS)]
pub struct RelianceRow {
    pub reliance: Reliance,
    pub fate: Fate,
    /// Why it is not simply kept: each note, with the titles of its tools.
    pub reasons: Vec<(String, Vec<String>)>,
}

/// The fate in each tool, and the tools of each note.
type Tally<'a> = (Vec<Fate>, IndexMap<&'a str, Vec<String>>);

impl Reliance {
    fn of_feature(feature: &Feature) -> Option<Self> {
        match feature {
            Feature::CallerCheck { .. } => Some(Self::CallerCheck),
            Feature::Confirmation { .. } => Some(Self::Confirmation),
            Feature::Hiding { .. } => Some(Self::Hiding),
            Feature::Mapping | Feature::List | Feature::OnlyMapped => Some(Self::Mapping),
            Feature::Sentence | Feature::FurtherSentence => Some(Self::Sentences),
            other => other.gateway_only().map(|_| Self::GatewayKeys),
        }
    }

    /// None for a note about a name, a schema or something to set up.
    fn of_note(note: &Note) -> Option<(Self, Fate)> {
        Some(match note {
            Note::CallerCheckLost { .. } => (Self::CallerCheck, Fate::Lost),
            Note::McpNeedsTranscript { .. } => (Self::CallerCheck, Fate::Partly),
            Note::ConfirmationLost { .. } | Note::ConfirmationAlone { .. } => (Self::Confirmation, Fate::Lost),
            Note::HideLost { .. } | Note::HiddenValueLeaks { .. } | Note::HiddenThroughModel { .. } => {
                (Self::Hiding, Fate::Leaks)
            }
            Note::HiddenInHistory { .. }
            | Note::EchoesPartlyFollowed { .. }
            | Note::McpNeedsCallId
            | Note::Hidden { .. } => (Self::Hiding, Fate::Partly),
            Note::MappingLost { .. }
            | Note::PathLost { .. }
            | Note::HoldsHidden { .. }
            | Note::CleanupLost { .. }
            | Note::ListAsJson { .. }
            | Note::ResponseFiltered { .. }
            | Note::FullResponseSent
            | Note::ChosenFieldsLost { .. } => (Self::Mapping, Fate::Partly),
            Note::SpeechLost | Note::SpokenMessageLost => (Self::Sentences, Fate::Lost),
            Note::SpokenThroughModel
            | Note::SentenceLeftOut { .. }
            | Note::SentenceNeedsValue { .. }
            | Note::NodeSentenceLost { .. } => (Self::Sentences, Fate::Partly),
            Note::NeedsGateway { .. } => (Self::GatewayKeys, Fate::Lost),
            Note::NotSentByDashboard { .. } => (Self::GatewayKeys, Fate::Partly),
            Note::FixedShown { .. }
            | Note::NoLongerAutomatic { .. }
            | Note::MadeOnlyIfAsked { .. }
            | Note::FailureCountsAsSuccess { .. } => (Self::Requests, Fate::Partly),
            _ => return None,
        })
    }
}

impl Export {
    /// The same rows for every export of one project. A loss in some of the tools that rely on a thing is partial.
    pub fn by_reliance(&self, toolbox: &Toolbox) -> Vec<RelianceRow> {
        let mut rows = IndexMap::<Reliance, Tally<'_>>::new();
        for report in &self.tools {
            let tool = toolbox.tool(&report.tool).ok();
            let of_node = || toolbox.project().node(&report.tool).map(Node::features).unwrap_or_default();
            let features = tool.map_or_else(of_node, |tool| tool.features.clone());
            let relied = features.iter().filter_map(|used| Reliance::of_feature(&used.feature));
            let start = if report.name.is_some() { Fate::Kept } else { Fate::Lost };
            let mut fates: IndexMap<_, _> = relied.chain([Reliance::Requests]).map(|it| (it, start)).collect();
            for row in &report.notes {
                let left_out =
                    (report.name.is_none() && row.fate == Treatment::Lost).then_some((Reliance::Requests, Fate::Lost));
                // Any tool can give away what another hides.
                let Some((reliance, fate)) = left_out.or_else(|| Reliance::of_note(&row.note)) else { continue };
                if fate == Fate::Leaks || fates.contains_key(&reliance) {
                    fates.entry(reliance).and_modify(|known| *known = fate.max(*known)).or_insert(fate);
                    rows.entry(reliance)
                        .or_default()
                        .1
                        .entry(&row.text)
                        .or_default()
                        .push(toolbox.title(&report.tool).into());
                }
            }
            fates.into_iter().for_each(|(reliance, fate)| rows.entry(reliance).or_default().0.push(fate));
        }
        rows.sort_keys();
        let row = |(reliance, (fates, reasons)): (Reliance, Tally<'_>)| {
            let worst = fates.iter().copied().max().unwrap_or(Fate::Kept);
            let fate = if worst == Fate::Lost && fates.iter().any(|it| *it != worst) { Fate::Partly } else { worst };
            RelianceRow {
                reliance,
                fate,
                reasons: reasons.into_iter().map(|(text, tools)| (text.into(), tools)).collect(),
            }
        };
        rows.into_iter().map(row).collect()
    }
}
