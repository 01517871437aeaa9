//! A tool's problems: those of its own fields, and those that depend on the rest of the project.

use indexmap::IndexSet;

use crate::audit::{self, Audit};
use crate::project::{Feature, FeatureUse, Purpose, RunsOn};
use crate::template::Supplier;
use crate::tool::{Tool, Toolbox, VariableIndex};
use crate::{Message, Problem, Remedy, Severity};

/// The tool may be a draft, whose variables `variables` then has too.
pub fn tool(tool: &Tool, toolbox: &Toolbox, variables: &VariableIndex, audit: &Audit) -> Vec<Problem> {
    let mut warnings: IndexSet<_> = needing_gateway(&tool.features, tool.settings.runs_on).collect();
    if !tool.settings.runs_on.is_gateway() {
        let in_url = audit::hidden_in_url(tool, variables).into_iter();
        warnings.extend(in_url.map(|(field, name)| (field, Message::HiddenInUrl { name: name.into() })));
    }
    for (field, name) in tool.spoken_hidden(variables).filter(|_| tool.settings.runs_on.is_gateway()) {
        let name = name.into();
        let warning = if tool.speaks_through_model {
            Message::HiddenThroughModel { name }
        } else {
            Message::HiddenLeftUnspoken { name }
        };
        warnings.insert((field, warning));
    }
    warnings.extend(audit.leaks_of(tool).iter().map(|leak| ("mappings", leak.message())));
    for FeatureUse { feature, field } in &tool.features {
        let warning = match feature {
            Feature::Reads { name, purpose } if *purpose != Purpose::Speech || !tool.conventions.speaks_as_model => {
                let is_unknown = Supplier::of(name) == Supplier::Variable && !variables.is_set(name);
                // `argument_as_variable` says it better.
                let is_unknown =
                    is_unknown && !(field == "path" && tool.parameters.schema()["properties"].get(name).is_some());
                is_unknown.then(|| Message::UnknownVariable { name: name.clone() })
            }
            Feature::Reading { name } if variables.is_hidden(name) && !tool.settings.runs_on.is_gateway() => {
                Some(Message::HiddenReading { name: name.clone() })
            }
            Feature::Hiding { variable } => {
                let mut others = audit.leaks().iter().filter(|(other, _)| *other != tool.reference);
                let found = others.find(|(_, leak)| leak.variable == *variable);
                found.map(|(other, _)| Message::HiddenValueLeaksLater {
                    variable: variable.clone(),
                    tool: other.clone(),
                })
            }
            _ => None,
        };
        warnings.extend(warning.map(|warning| (field.as_str(), warning)));
    }
    let on_responses = super::responses::warnings(tool);
    warnings.extend(on_responses.iter().map(|(field, warning)| (field.as_str(), warning.clone())));
    let warnings = warnings.into_iter().map(|(field, message)| Problem::new(Severity::Warning, field, message));
    let found = warnings.chain(with_remedies(tool, toolbox, variables)).chain(set_twice(tool, toolbox, variables));
    let found = found.map(|problem| Problem { subject: Some(tool.subject.clone()), ..problem });
    tool.problems.iter().cloned().chain(found).collect()
}

/// A hint, since two ways to find one customer rightly share their variable.
fn set_twice(tool: &Tool, toolbox: &Toolbox, variables: &VariableIndex) -> impl Iterator<Item = Problem> {
    tool.features.iter().filter_map(|FeatureUse { feature, field }| {
        let Feature::Reads { name, purpose } = feature else { return None };
        let others = variables.setters(name).iter().filter(|other| purpose.is_request() && **other != tool.reference);
        let mut titles = others.filter_map(|other| Some(toolbox.tool(other).ok()?.title.clone()));
        let hint = Message::VariableSetTwice { name: name.clone(), one: titles.next()?, other: titles.next()? };
        Some(Problem::new(Severity::Hint, field, hint))
    })
}

fn with_remedies(tool: &Tool, toolbox: &Toolbox, variables: &VariableIndex) -> Vec<Problem> {
    let (project, flow, reference) = (toolbox.project(), toolbox.flow(), || tool.reference.clone());
    let mut problems = Vec::new();
    let mut add = |severity, field: &str, message, remedy| {
        let problem = Problem { remedies: vec![remedy], ..Problem::new(severity, field, message) };
        problems.extend((!problems.contains(&problem)).then_some(problem));
    };
    if project.imports.is_unconfirmed(&tool.reference) {
        add(Severity::Hint, "", Message::SwitchesUnknown, Remedy::ConfirmSwitches { tool: reference() });
    }
    for FeatureUse { feature, field } in &tool.features {
        let Feature::Reads { name, purpose } = feature.clone() else { continue };
        if purpose.is_request() && variables.is_grouped(&name) {
            let remedy = Remedy::SplitRow { variable: name.clone() };
            add(Severity::Warning, field, Message::SpeechCleanupInRequest { name }, remedy);
        } else if purpose == Purpose::Speech && variables.is_hidden(&name) {
            let repeating = flow.speakers(&name).find(|node| flow.meets(&tool.reference, *node));
            if let Some(node) = repeating {
                let remedy = Remedy::KeepTransition { tool: reference(), variable: name.clone() };
                let node = project.agents[node].name.clone();
                add(Severity::Warning, field, Message::SpokenTwice { name, tool: tool.title.clone(), node }, remedy);
            } else if tool.settings.runs_on == RunsOn::Dashboard && flow.speakers(&name).next().is_none() {
                let remedy = Remedy::SpeakInNode { tool: reference() };
                add(Severity::Hint, field, Message::HiddenInSentence { name }, remedy);
            }
        }
    }
    problems
}

/// Each after its field.
pub(super) fn needing_gateway(features: &[FeatureUse], runs_on: RunsOn) -> impl Iterator<Item = (&str, Message)> {
    let uses = features.iter().filter(move |_| !runs_on.is_gateway());
    uses.filter_map(|used| Some((used.field.as_str(), Message::NeedsGateway { feature: used.feature.gateway_only()? })))
}
