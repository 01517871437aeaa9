//! What a target does with each part of a tool, as data. The words are in `messages/export.*.json`.

use indexmap::IndexSet;
use serde::Serialize;
use toolbooth_core::catalogue::{Catalogue, Translated};
use toolbooth_core::project::Credential;
use ts_rs::TS;

pub static WORDS: Catalogue =
    Catalogue::new(include_str!("../../messages/export.en.json"), include_str!("../../messages/export.fr.json"));

/// Fails with a reason why the target cannot make a tool's request.
pub type Expressed<T> = Result<T, Note>;

/// Scripts read the codes, so a variant is never renamed.
#[derive(Debug, Clone, PartialEq, Eq, Hash, Serialize, TS)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(tag = "code", content = "params", rename_all = "snake_case")]
#[ts(rename = "ExportNote")]
pub enum Note {
    // Kept
    OnSheet,
    Definition,
    Request { request: String },
    Variable { variable: String },
    Hidden { variable: String },
    OnlyIfAsked,
    FallbackSpoken,
    OnGateway,

    // Changed
    ToolRenamed { from: String, to: String },
    ParamRenamed { from: String, to: String },
    VariableRenamed { from: String, to: String },
    TimeoutChanged { from: String, to: String },
    RefsInlined,
    BranchesMerged { keyword: String, at: String },
    TypeNarrowed { at: String, to: String },
    EnumDescribed { at: String },
    KeywordsDescribed { keywords: String, at: String },
    ParamSpread { name: String },
    AlsoInBody { name: String },
    ListAsJson { variable: String },
    ResponseFiltered { paths: String },
    ResponseWithheld,
    SpokenThroughModel,
    HiddenInHistory { variable: String },
    HiddenThroughModel { variable: String },
    EchoesPartlyFollowed { variable: String },
    MadeOnlyIfAsked { node: String },
    FailureCountsAsSuccess { node: String },

    // Lost
    KeywordsDropped { keywords: String, at: String },
    RefCut { at: String },
    FreeObject { at: String },
    NotEncoded { name: String },
    MappingLost { variable: String },
    PathLost { variable: String, path: String },
    HoldsHidden { variable: String },
    CleanupLost { variable: String },
    SpeechLost,
    SpokenMessageLost,
    SentenceLeftOut { variable: String },
    SentenceNeedsValue { sentence: String },
    NodeSentenceLost { variable: String, node: String },
    NoLongerAutomatic { node: String },

    // Lost safeguards
    HideLost { variable: String },
    CallerCheckLost { name: String },
    FullResponseSent,
    ChosenFieldsLost { variable: String, path: String },
    FixedShown { name: String },
    ConfirmationLost { name: String },
    ConfirmationAlone { name: String },
    HiddenValueLeaks { leak: Translated },
    NeedsGateway { feature: String },
    NotSentByDashboard { feature: String },

    // Requests that cannot be expressed
    NoEndpoint,
    MethodRefused { method: String },
    BodyRefused { method: String },
    FormRefused,
    WholeBodyRefused { name: String },
    ArgumentOutsideBody { name: String },
    ArgumentInHeader { name: String },
    ValueRefused { name: String },
    VariableRefused { name: String },
    VariableShadowed { name: String },
    OauthRefused,
    SecretInSchema { name: String },
    NameReserved { name: String },

    // Left to the user
    YourCodeCalls { request: String },
    YourCodeAnswers,
    YourCodeSignsIn { credential: String },
    SecretToStore { placeholder: String, content: String },
    SecretInClear { placeholder: String, content: String },
    CredentialToCreate { placeholder: String, header: String, content: String },
    OauthToCreate { placeholder: String, credential: String, settings: String },
    VariableNeeded { variable: String },
    ConfirmIndex { variable: String },
    ConfirmLiquid { name: String },
    ConfirmFormArray { name: String },
    ConnectOverMcp { url: String },
    McpNeedsTranscript { name: String },
    McpNeedsCallId,
}

/// The worst first.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Treatment {
    Lost,
    Changed,
    /// To create or to confirm on the platform.
    ToDo,
    Kept,
}

#[derive(PartialEq, Eq)]
enum Kind {
    Kept,
    Changed,
    Lost,
    LostSafeguard,
    Secret,
    ToDo,
}

impl Note {
    pub fn treatment(&self) -> Treatment {
        match self.kind() {
            Kind::Kept => Treatment::Kept,
            Kind::Changed => Treatment::Changed,
            Kind::Lost | Kind::LostSafeguard => Treatment::Lost,
            Kind::Secret | Kind::ToDo => Treatment::ToDo,
        }
    }

    pub fn loses_a_safeguard(&self) -> bool {
        self.kind() == Kind::LostSafeguard
    }

    pub fn names_a_secret(&self) -> bool {
        self.kind() == Kind::Secret
    }

    /// People know a credential by its label. Two of one label also show their ids.
    pub fn with_labels(mut self, credentials: &[Credential]) -> Self {
        let (named, recipe) = match &mut self {
            Self::YourCodeSignsIn { credential } => (Some(credential), None),
            Self::OauthToCreate { credential, settings, .. } => (Some(credential), Some(settings)),
            Self::SecretToStore { content: recipe, .. }
            | Self::SecretInClear { content: recipe, .. }
            | Self::CredentialToCreate { content: recipe, .. }
            | Self::Request { request: recipe }
            | Self::YourCodeCalls { request: recipe } => (None, Some(recipe)),
            _ => return self,
        };
        let label = |id: &str| {
            let title = credentials.iter().find(|each| each.id == id)?.title();
            let has_twin = credentials.iter().any(|other| other.id != id && other.title() == title);
            Some(if has_twin { format!("{title} ({id})") } else { title.into() })
        };
        if let Some(named) = named {
            *named = label(named).unwrap_or_else(|| named.clone());
        }
        if let Some(recipe) = recipe {
            let labelled = |piece: &str| {
                let (before, id) = piece.strip_suffix('>')?.rsplit_once('<')?;
                Some(format!("{before}<{}>", label(id)?))
            };
            *recipe =
                recipe.split_inclusive('>').map(|piece| labelled(piece).unwrap_or_else(|| piece.into())).collect();
        }
        self
    }

    fn kind(&self) -> Kind {
        match self {
            Self::OnSheet
            | Self::Definition
            | Self::Request { .. }
            | Self::Variable { .. }
            | Self::Hidden { .. }
            | Self::OnlyIfAsked
            | Self::OnGateway
            | Self::FallbackSpoken => Kind::Kept,
            Self::ToolRenamed { .. }
            | Self::ParamRenamed { .. }
            | Self::VariableRenamed { .. }
            | Self::TimeoutChanged { .. }
            | Self::RefsInlined
            | Self::BranchesMerged { .. }
            | Self::TypeNarrowed { .. }
            | Self::EnumDescribed { .. }
            | Self::KeywordsDescribed { .. }
            | Self::ParamSpread { .. }
            | Self::AlsoInBody { .. }
            | Self::ListAsJson { .. }
            | Self::ResponseFiltered { .. }
            | Self::SpokenThroughModel
            | Self::HiddenInHistory { .. }
            | Self::HiddenThroughModel { .. }
            | Self::EchoesPartlyFollowed { .. }
            | Self::MadeOnlyIfAsked { .. }
            | Self::FailureCountsAsSuccess { .. }
            | Self::ResponseWithheld => Kind::Changed,
            Self::KeywordsDropped { .. }
            | Self::RefCut { .. }
            | Self::FreeObject { .. }
            | Self::NotEncoded { .. }
            | Self::MappingLost { .. }
            | Self::PathLost { .. }
            | Self::HoldsHidden { .. }
            | Self::CleanupLost { .. }
            | Self::SpeechLost
            | Self::SpokenMessageLost
            | Self::NoEndpoint
            | Self::MethodRefused { .. }
            | Self::BodyRefused { .. }
            | Self::FormRefused
            | Self::WholeBodyRefused { .. }
            | Self::ArgumentOutsideBody { .. }
            | Self::ArgumentInHeader { .. }
            | Self::ValueRefused { .. }
            | Self::VariableRefused { .. }
            | Self::VariableShadowed { .. }
            | Self::OauthRefused
            | Self::SentenceLeftOut { .. }
            | Self::SentenceNeedsValue { .. }
            | Self::NodeSentenceLost { .. }
            | Self::NoLongerAutomatic { .. }
            | Self::NameReserved { .. }
            | Self::SecretInSchema { .. } => Kind::Lost,
            Self::HideLost { .. }
            | Self::CallerCheckLost { .. }
            | Self::FullResponseSent
            | Self::ChosenFieldsLost { .. }
            | Self::FixedShown { .. }
            | Self::ConfirmationLost { .. }
            | Self::ConfirmationAlone { .. }
            | Self::HiddenValueLeaks { .. }
            | Self::NotSentByDashboard { .. }
            | Self::NeedsGateway { .. } => Kind::LostSafeguard,
            Self::YourCodeSignsIn { .. }
            | Self::SecretToStore { .. }
            | Self::SecretInClear { .. }
            | Self::CredentialToCreate { .. }
            | Self::OauthToCreate { .. } => Kind::Secret,
            Self::YourCodeCalls { .. }
            | Self::YourCodeAnswers
            | Self::VariableNeeded { .. }
            | Self::ConfirmIndex { .. }
            | Self::ConfirmLiquid { .. }
            | Self::ConnectOverMcp { .. }
            | Self::McpNeedsTranscript { .. }
            | Self::McpNeedsCallId
            | Self::ConfirmFormArray { .. } => Kind::ToDo,
        }
    }
}

/// One tool's notes, each once.
#[derive(Default)]
pub struct Notes {
    remarks: IndexSet<Note>,
    refusals: IndexSet<Note>,
}

impl Notes {
    pub fn add(&mut self, note: Note) {
        self.remarks.insert(note);
    }

    /// The tool will be left out. Its export goes on all the same, to find the other reasons.
    pub fn refuse(&mut self, reason: Note) {
        self.refusals.insert(reason);
    }

    pub fn unless_refused<T>(&mut self, part: Expressed<T>) -> Option<T> {
        part.map_err(|reason| self.refuse(reason)).ok()
    }

    pub fn take_refusals(&mut self) -> Vec<Note> {
        self.refusals.drain(..).collect()
    }

    pub fn has(&self, note: &Note) -> bool {
        self.remarks.contains(note)
    }

    /// Whether the target said that it shortens the answer.
    pub fn trims_answer(&self) -> bool {
        self.remarks.iter().any(|note| matches!(note, Note::ResponseFiltered { .. } | Note::ResponseWithheld))
    }

    pub fn param_named(&mut self, from: &str, to: &str) {
        if from != to {
            self.add(Note::ParamRenamed { from: from.into(), to: to.into() });
        }
    }
}

impl Extend<Note> for Notes {
    fn extend<T: IntoIterator<Item = Note>>(&mut self, notes: T) {
        self.remarks.extend(notes);
    }
}

impl IntoIterator for Notes {
    type Item = Note;
    type IntoIter = indexmap::set::IntoIter<Note>;

    fn into_iter(self) -> Self::IntoIter {
        self.remarks.into_iter()
    }
}

#[test]
fn every_note_has_its_words_in_both_languages() {
    assert_eq!(WORDS.gaps::<Note>(), []);
}
