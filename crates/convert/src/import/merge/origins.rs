//! What a project remembers of its imports.

use std::collections::{HashMap, HashSet};

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};
use toolbooth_core::project::{Action, Imports, Project, Renames, Service, ServiceOrigin, StoredTool, ToolOrigin};
use toolbooth_core::{json, personal, tree};

use super::pairs::Pairs;
use crate::import::keys::without_credentials;
use crate::import::{Format, Found, Import, Lenient};

impl Format {
    /// As an origin has it. The dashboard's actions are the same with or without their service.
    pub(super) fn family(self) -> String {
        json!(if self.is_of_dashboard() { Self::Dashboard } else { self }).text().into()
    }

    pub(super) fn is_of_dashboard(self) -> bool {
        matches!(self, Self::Dashboard | Self::Actions)
    }

    /// Whether it lists all that a service has, so that what it lacks is gone.
    pub(super) fn is_whole_document(self) -> bool {
        matches!(self, Self::OpenApi | Self::Postman | Self::Dashboard)
    }
}

impl Import {
    /// With no baseline yet.
    pub(super) fn origin_of(&self, tool: &Found) -> ToolOrigin {
        let (id, operation) = match tool {
            Found::Function(function, _) => (function.name.clone(), String::new()),
            // An id that was made from the path repeats its personal value.
            Found::Action(_, action) if personal::veiled(&action.path) != action.path => (String::new(), route(action)),
            Found::Action(_, action) => (action.id.clone(), route(action)),
        };
        let document = personal::veiled(&self.title);
        ToolOrigin { format: self.format.family(), document, id, operation, ..ToolOrigin::default() }
    }

    pub(super) fn origin_of_service(&self, service: &Service) -> ServiceOrigin {
        let (id, server) = (service.id.clone(), without_credentials(&service.base_url));
        ServiceOrigin { format: self.format.family(), id, server, ..ServiceOrigin::default() }
    }

    /// Another format says less, or says it otherwise, so its silence removes nothing. All say more than curl.
    pub(super) fn baseline<T: Serialize + DeserializeOwned>(
        &self,
        origin: Option<&ToolOrigin>,
        relatives: [&T; 2],
    ) -> Option<T> {
        let origin = origin.filter(|it| [self.format.family(), Format::Curl.family()].contains(&it.format))?;
        let mut baseline = origin.baseline.clone()?;
        personal::unveil(&mut baseline, || relatives.map(|tool| json!(tool)));
        json::parse(&json::compact(&baseline)).ok()
    }
}

pub fn route(action: &Action) -> String {
    format!("{} {}", action.method, personal::veiled(&without_credentials(&action.path)))
}

pub fn baseline_of(tool: &Found) -> Value {
    let mut baseline = match tool {
        Found::Function(function, _) => json!(function),
        Found::Action(_, action) => json!(action),
    };
    baseline.as_object_mut().and_then(|members| members.shift_remove("id"));
    for response in baseline.get_mut("savedResponses").into_iter().flat_map(json::children_mut) {
        *response = json!({ "name": response["name"] });
    }
    personal::veil(&mut baseline);
    baseline
}

/// The project's origins, each under the name that its tool has now. A text editor renames without moving them.
pub fn current(project: &Project) -> Imports {
    let mut imports = project.imports.clone();
    let tools: HashSet<_> = project.tools().map(StoredTool::reference).collect();
    let services: HashSet<_> = project.web_services.iter().map(|service| &service.id).collect();
    let lost: Vec<_> = project.imports.tools.iter().filter(|(reference, _)| !tools.contains(*reference)).collect();
    if !lost.is_empty() {
        let strays: Vec<_> = project.tools().filter(|tool| !imports.tools.contains_key(&tool.reference())).collect();
        let pairs = reunite(&lost, &strays, &services);
        let (mut of_tools, mut of_services) = (Renames::new(), Renames::new());
        for (old, tool) in (0..lost.len()).filter_map(|at| Some((lost[at].0, strays[pairs.right_of(at)?]))) {
            of_tools.insert(old.clone(), tool.reference());
            if let StoredTool::Action(service, _) = tool
                && !imports.services.contains_key(&service.id)
            {
                of_services.insert(owner(old).into(), service.id.clone());
            }
        }
        imports.follow_tools(&of_tools);
        imports.follow_services(&of_services);
    }
    imports.tools.retain(|reference, _| tools.contains(reference));
    imports.services.retain(|id, _| services.contains(id));
    imports
}

fn reunite(lost: &[(&String, &ToolOrigin)], strays: &[StoredTool<'_>], services: &HashSet<&String>) -> Pairs {
    let mut pairs = Pairs::new(lost.len(), strays.len());
    let service_of = |at: usize| match strays[at] {
        StoredTool::Function(_) => "",
        StoredTool::Action(service, _) => service.id.as_str(),
    };
    let route_of = |at: usize| match strays[at] {
        StoredTool::Function(_) => None,
        StoredTool::Action(_, action) => Some(route(action)),
    };
    let has_lost_service = |at: &usize| !services.contains(&owner(lost[*at].0).to_owned());
    let operation = |at: usize| lost[at].1.operation.clone();
    pairs.by(|at| Some((owner(lost[at].0), operation(at))), |at| Some((service_of(at), route_of(at)?)));
    pairs.by(|at| Some(at).filter(has_lost_service).map(operation), route_of);

    let row = |mut tool: Value, reference: &str| {
        tool.as_object_mut()?.insert("id".into(), reference.into());
        Some(tool)
    };
    let stray = |at: usize| match strays[at] {
        StoredTool::Function(function) => row(json!(function), &function.name),
        StoredTool::Action(_, action) => row(json!(action), &strays[at].reference()),
    };
    let before: Vec<_> =
        pairs.single_left().into_iter().filter_map(|at| row(lost[at].1.baseline.clone()?, lost[at].0)).collect();
    let after: Vec<_> = pairs.single_right().into_iter().filter_map(stray).collect();
    let alike: HashMap<_, _> = tree::renames(&before, &after);
    let owners: HashMap<_, _> = (0..strays.len()).map(|at| (strays[at].reference(), service_of(at))).collect();
    let is_near = |at: usize, new: &String| has_lost_service(&at) || owners.get(new) == Some(&owner(lost[at].0));
    pairs.by(|at| alike.get(lost[at].0).filter(|new| is_near(at, new)).cloned(), |at| Some(strays[at].reference()));
    pairs
}

/// The service in a reference.
fn owner(reference: &str) -> &str {
    reference.rsplit_once('.').map_or("", |(service, _)| service)
}
