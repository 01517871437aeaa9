//! What a tool loses on a target, from the one list of its features.

use toolbooth_core::project::{Feature, FeatureUse, RunsOn};
use toolbooth_core::tool::{Occasion, Tool};
use toolbooth_core::{Message, Problem, Severity};

use super::Target;
use super::note::{self, Note, Notes, Treatment};

/// What only the gateway can do is lost on every target.
pub(super) fn gateway_notes(features: &[FeatureUse]) -> impl Iterator<Item = Note> {
    features.iter().filter_map(|used| Some(Note::NeedsGateway { feature: used.feature.gateway_only()? }))
}

/// A safeguard is lost unless the target said that it keeps it, so neither a new target nor a new safeguard can be
/// dropped in silence.
pub(super) fn note_the_unkept(tool: &Tool, notes: &mut Notes) {
    for used in &tool.features {
        match used.feature.clone() {
            Feature::Hiding { variable } if notes.has(&Note::Hidden { variable: variable.clone() }) => {}
            Feature::Hiding { variable } => notes.add(Note::HideLost { variable }),
            Feature::CallerCheck { name } => notes.add(Note::CallerCheckLost { name }),
            Feature::OnlyIfAsked => notes.add(Note::OnlyIfAsked),
            Feature::Sentence | Feature::FurtherSentence if notes.has(&Note::FallbackSpoken) => {
                let has_more = tool.speech.occasions().any(|occasion| occasion != Occasion::Failure);
                notes.extend(has_more.then_some(Note::SpokenMessageLost));
            }
            Feature::Sentence | Feature::FurtherSentence => notes.add(Note::SpeechLost),
            Feature::OnlyMapped if notes.trims_answer() => {}
            Feature::OnlyMapped => notes.add(Note::FullResponseSent),
            Feature::Confirmation { name } => notes.add(Note::ConfirmationLost { name }),
            // These make the request and read the answer, which a target expresses or refuses as it goes.
            Feature::TemplateOnly
            | Feature::Parameters
            | Feature::FixedValue
            | Feature::Credential
            | Feature::FormBody
            | Feature::OAuthInHeader
            | Feature::KeyInQuery
            | Feature::Mapping
            | Feature::List
            | Feature::GatewayKey(_)
            | Feature::NeverFails
            | Feature::GatewayOption
            | Feature::Reading { .. }
            | Feature::Reads { .. } => {}
        }
    }
}

/// The dashboard has a field for every safeguard but one.
pub(super) fn on_dashboard(tool: &Tool) -> impl Iterator<Item = Note> {
    tool.features.iter().filter_map(|used| match &used.feature {
        Feature::Confirmation { name } => {
            (!tool.only_if_caller_asks).then(|| Note::ConfirmationAlone { name: name.clone() })
        }
        Feature::TemplateOnly
        | Feature::Parameters
        | Feature::FixedValue
        | Feature::Credential
        | Feature::FormBody
        | Feature::OAuthInHeader
        | Feature::KeyInQuery
        | Feature::Mapping
        | Feature::List
        | Feature::OnlyMapped
        | Feature::Hiding { .. }
        | Feature::CallerCheck { .. }
        | Feature::OnlyIfAsked
        | Feature::Sentence
        | Feature::FurtherSentence
        | Feature::Reading { .. }
        | Feature::GatewayKey(_)
        | Feature::NeverFails
        | Feature::GatewayOption
        | Feature::Reads { .. } => None,
    })
}

/// What the export to the platform that the tool runs on would lose, each at its field.
pub fn platform_losses(tool: &Tool) -> Vec<Problem> {
    let target = match tool.settings.runs_on {
        RunsOn::Vapi => Target::Vapi,
        RunsOn::Retell => Target::Retell,
        RunsOn::ElevenLabs => Target::ElevenLabs,
        RunsOn::Dashboard | RunsOn::Gateway => return Vec::new(),
    };
    let is_complete = tool.obstacle.is_none() && tool.plan().is_none_or(|plan| plan.unset.is_none());
    let Some(format) = target.format().filter(|_| is_complete) else { return Vec::new() };
    let mut notes = Notes::default();
    if let Err(reasons) = format.entry_of(tool, &tool.name, None, &mut notes) {
        notes = Notes::default();
        notes.extend(reasons);
    }
    note_the_unkept(tool, &mut notes);
    // The answer's own variable is there unasked, and few projects read it.
    let is_output =
        |note: &Note| matches!(note, Note::MappingLost { variable } if Some(variable) == tool.output_variable.as_ref());
    let dropped = notes.into_iter().filter(|note| note.treatment() == Treatment::Lost && !is_output(note));
    let problem = |note: Note| {
        let loss = note::WORDS.translated(&note);
        let message = Message::LostOnPlatform { platform: format.title.into(), loss };
        Problem {
            subject: Some(tool.subject.clone()),
            ..Problem::new(Severity::Warning, field_of(tool, &note), message)
        }
    };
    dropped.map(problem).collect()
}

/// Empty for a loss of the tool as a whole.
fn field_of(tool: &Tool, note: &Note) -> String {
    let of_feature = |feature| tool.features.iter().find(|used| used.feature == feature).map(|used| used.field.clone());
    let of_row = |variable: &String, key: &str| {
        Some(format!("mappings.{}.{key}", tool.rows.iter().position(|row| row.mapping.variable == *variable)?))
    };
    let field = match note {
        Note::HideLost { variable } => of_feature(Feature::Hiding { variable: variable.clone() }),
        Note::CallerCheckLost { name } => of_feature(Feature::CallerCheck { name: name.clone() }),
        Note::SpeechLost | Note::SpokenMessageLost => of_feature(Feature::Sentence),
        Note::FormRefused => of_feature(Feature::FormBody),
        Note::FullResponseSent => of_feature(Feature::OnlyMapped),
        Note::ConfirmationLost { name } => of_feature(Feature::Confirmation { name: name.clone() }),
        Note::FixedShown { name } | Note::SecretInSchema { name } => {
            let fixed = tool.plan().map_or(&[][..], |plan| &plan.fixed);
            fixed.iter().position(|fixed| fixed.name == *name).map(|index| format!("fixedParams.{index}.name"))
        }
        Note::CleanupLost { variable } => of_row(variable, "cleanup"),
        Note::MappingLost { variable }
        | Note::PathLost { variable, .. }
        | Note::HoldsHidden { variable }
        | Note::ChosenFieldsLost { variable, .. } => of_row(variable, "path"),
        Note::ArgumentOutsideBody { name } | Note::ArgumentInHeader { name } | Note::NotEncoded { name } => {
            let slots = tool.plan().map_or(&[][..], |plan| plan.slots());
            slots.iter().position(|slot| slot.name == *name).map(|index| format!("dynamicParams.{index}.name"))
        }
        _ => None,
    };
    field.unwrap_or_default()
}
