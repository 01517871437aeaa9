//! The leaks that a project's own data shows, before any phone call.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use indexmap::IndexMap;

use crate::call::{self, Input};
use crate::hiding::{HiddenValues, Leak, LeakPlace};
use crate::project::{Feature, Project, Purpose, RunsOn};
use crate::scenario::Run;
use crate::state::CallState;
use crate::tool::{Tool, Toolbox, VariableIndex};
use crate::variables::Variables;

/// All that the saved responses hide, as if one phone call had met them all.
#[derive(Debug, Default)]
pub struct Audit {
    hidden: HiddenValues,
    variables: Variables,
    /// The tools that hide each variable.
    hiders: HashMap<String, HashSet<String>>,
    /// Each after the reference of the tool whose saved response gives it to the model.
    leaks: Vec<(String, Leak)>,
}

impl Audit {
    pub fn new(toolbox: &Toolbox) -> Self {
        let mut audit = Self::default();
        let blank = CallState::default();
        for tool in toolbox.tools().filter(|tool| tool.hides_something()) {
            for name in hidden_by(tool) {
                audit.hiders.entry(name.clone()).or_default().insert(tool.reference.clone());
            }
            for response in &tool.saved_responses {
                let exchange = call::preview(tool, &blank, &Input::default(), response);
                let trace = call::conclude(tool, &blank, &exchange);
                audit.hidden.merge(&trace.state.hidden);
                audit.variables.extend(trace.variables);
            }
        }
        let of_tool = |tool: &Tool| {
            audit.leaks_of(tool).into_iter().map(|leak| (tool.reference.clone(), leak)).collect::<Vec<_>>()
        };
        audit.leaks = toolbox.tools().flat_map(of_tool).collect();
        audit
    }

    /// What the saved responses of a tool, which may be a draft, give the model of these values.
    pub fn leaks_of(&self, tool: &Tool) -> Vec<Leak> {
        if self.hidden.is_empty() && !tool.hides_something() {
            return Vec::new();
        }
        let mut state = CallState::default();
        state.hidden = self.hidden.clone();
        let needed = tool.needed_variables().into_iter().filter_map(|name| self.variables.get_key_value(name));
        state.variables = needed.map(|(name, variable)| (name.clone(), variable.clone())).collect();
        let leaks = tool.saved_responses.iter().flat_map(|response| {
            call::conclude(tool, &state, &call::preview(tool, &state, &Input::default(), response)).leaks
        });
        // The check of a URL's template finds those, and an export tells what a platform cannot do.
        let in_answers = leaks.filter(|leak| !matches!(leak.place, LeakPlace::Url | LeakPlace::Platform(_)));
        // A draft may no longer hide what its saved self does.
        let is_still_hidden = |leak: &Leak| {
            let by_another = self.hiders.get(&leak.variable).is_none_or(|by| by.iter().any(|it| *it != tool.reference));
            by_another || hidden_by(tool).any(|name| *name == leak.variable)
        };
        in_answers
            .filter(is_still_hidden)
            .map(|leak| (leak.identity(), leak))
            .collect::<IndexMap<_, _>>()
            .into_values()
            .collect()
    }

    /// Each after the reference of the tool that gives it to the model.
    pub fn leaks(&self) -> &[(String, Leak)] {
        &self.leaks
    }
}

fn hidden_by(tool: &Tool) -> impl Iterator<Item = &String> {
    tool.rows.iter().filter(|row| row.mapping.hide_from_model).map(|row| &row.mapping.variable)
}

/// Each hidden variable in the tool's URL, after its field. Every error quotes the URL to the model.
pub fn hidden_in_url<'a>(tool: &'a Tool, variables: &VariableIndex) -> Vec<(&'a str, &'a str)> {
    let in_url = tool.features.iter().filter_map(|used| match &used.feature {
        Feature::Reads { name, purpose: Purpose::Url } => Some((used.field.as_str(), name.as_str())),
        _ => None,
    });
    in_url.filter(|(_, name)| variables.is_even_partly_hidden(name)).collect()
}

/// What would leak with no gateway, wherever the project says that it runs: in saved responses, in scenarios and in
/// URLs. Each comes after the reference of the tool that gives it to the model, or that hides what a prompt gives.
pub fn leaks_without_gateway(project: &Project, environment: Option<&str>) -> Vec<(String, Leak)> {
    let toolbox = Arc::new(Toolbox::new(Project { runs_on: RunsOn::Dashboard, ..project.clone() }, environment));
    let hiding: Vec<_> = toolbox.tools().filter(|tool| tool.hides_something()).collect();
    if hiding.is_empty() {
        return Vec::new();
    }
    let mut leaks = Audit::new(&toolbox).leaks;
    for tool in toolbox.tools() {
        let in_url = hidden_in_url(tool, toolbox.variables()).into_iter();
        leaks.extend(in_url.map(|(_, variable)| (tool.reference.clone(), Leak::at(variable, LeakPlace::Url))));
    }
    for scenario in &project.scenarios {
        for check in Run::on_saved_responses(&toolbox, scenario, CallState::default()).checks {
            let Some(leak) = check.leak else { continue };
            let hider = hiding.iter().find(|tool| tool.variables().any(|name| name == leak.variable));
            leaks.extend(check.tool.or(hider.map(|tool| tool.reference.clone())).zip(Some(leak)));
        }
    }
    let distinct = leaks.into_iter().map(|(tool, leak)| ((tool.clone(), leak.identity()), (tool, leak)));
    distinct.collect::<IndexMap<_, _>>().into_values().collect()
}
