//! A tool's problems: those of its own fields, and those that depend on the rest of the project.

use indexmap::IndexSet;

use crate::audit::{self, Audit};
use crate::project::{Feature, FeatureUse, Purpose, RunsOn};
use crate::template::Supplier;
use crate::tool::{Tool, VariableIndex};
use crate::{Message, Problem, Severity};

/// The tool may be a draft, whose variables `variables` then has too.
pub fn tool(tool: &Tool, variables: &VariableIndex, audit: &Audit) -> Vec<Problem> {
    let mut warnings: IndexSet<_> = needing_gateway(&tool.features, tool.settings.runs_on).collect();
    if !tool.settings.runs_on.is_gateway() {
        let in_url = audit::hidden_in_url(tool, variables).into_iter();
        warnings.extend(in_url.map(|(field, name)| (field, Message::HiddenInUrl { name: name.into() })));
    }
    warnings.extend(audit.leaks_of(tool).iter().map(|leak| ("mappings", leak.message())));
    for FeatureUse { feature, field } in &tool.features {
        let warning = match feature {
            Feature::Reads { name, purpose } if *purpose != Purpose::Speech || !tool.conventions.speaks_as_model => {
                let is_unknown = Supplier::of(name) == Supplier::Variable && !variables.is_set(name);
                is_unknown.then(|| Message::UnknownVariable { name: name.clone() })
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
    let problem = |(field, message)| Problem {
        subject: Some(tool.subject.clone()),
        ..Problem::new(Severity::Warning, field, message)
    };
    tool.problems.iter().cloned().chain(warnings.into_iter().map(problem)).collect()
}

/// Each after its field.
pub(super) fn needing_gateway(features: &[FeatureUse], runs_on: RunsOn) -> impl Iterator<Item = (&str, Message)> {
    let uses = features.iter().filter(move |_| !runs_on.is_gateway());
    uses.filter_map(|used| Some((used.field.as_str(), Message::NeedsGateway { feature: used.feature.gateway_only()? })))
}
