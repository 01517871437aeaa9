//! An import beside a project: what is new, what changed, and putting the chosen tools in.

mod apply;
mod changes;
mod credentials;
mod matching;
pub mod update;

use serde::{Deserialize, Serialize};
use toolbooth_core::Result;
use toolbooth_core::project::{Method, Project, StoredTool};
use ts_rs::TS;

use super::{Format, Found, Import, Note};
pub use apply::Applied;
pub use changes::{Change, between as changes_between};
pub use credentials::NeededSecret;
use matching::Placement;

/// What the user adds to the source. Blank texts say nothing.
#[derive(Debug, Clone, Default, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "ImportDestination")]
pub struct Destination {
    /// For the main service, for those on the same server, and for those that have none.
    pub base_url: String,
    /// The id of the service that takes the main service's actions. It is created if need be.
    pub service: String,
}

#[derive(Debug, Serialize, TS)]
#[ts(rename = "ImportPlan")]
pub struct Plan {
    pub format: Format,
    pub title: String,
    pub notes: Vec<Note>,
    /// The main one first.
    pub services: Vec<ServicePlan>,
    /// In the source's order, whatever the destination. A row is ticked by its index.
    pub rows: Vec<Row>,
}

#[derive(Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "ImportService")]
pub struct ServicePlan {
    pub id: String,
    pub name: String,
    pub base_url: String,
    pub is_new: bool,
    pub needs_base_url: bool,
    /// Where the source differs from the project's service. The project's settings are kept.
    pub differences: Vec<Change>,
}

#[derive(Debug, Serialize, TS)]
#[ts(rename = "ImportRow")]
pub struct Row {
    /// What the tool is or will be called in the project.
    pub reference: String,
    /// An index into the plan's services. None for a Function tool.
    pub service: Option<usize>,
    pub title: String,
    /// Its tag or its folder.
    pub group: String,
    pub method: Method,
    /// Its URL or its path.
    pub target: String,
    pub status: Status,
    /// What ticking it would change in the project's tool.
    pub changes: Vec<Change>,
    pub notes: Vec<Note>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "ImportStatus")]
pub enum Status {
    New,
    Unchanged,
    Changed,
}

impl Row {
    /// Whether each word of `query` is somewhere in it, in any case.
    pub fn matches(&self, query: &str) -> bool {
        let text =
            [&self.reference, &self.title, &self.group, self.method.as_str(), &self.target].join(" ").to_lowercase();
        query.to_lowercase().split_whitespace().all(|word| text.contains(word))
    }
}

impl Import {
    pub fn plan(&self, project: &Project, destination: &Destination) -> Result<Plan> {
        let Placement { services, tools, .. } = Placement::new(self, project, destination)?;
        let row = |(entry, (tool, at)): (&super::Entry, &(Found, Option<usize>))| {
            let (tool, service, changes) = match tool {
                Found::Function(function, _) => (
                    StoredTool::Function(function),
                    None,
                    at.map(|at| changes::between(&project.functions[at], function)),
                ),
                Found::Action(index, action) => {
                    let home = &services[*index];
                    let before = home.at.zip(*at).map(|(service, at)| &project.web_services[service].actions[at]);
                    (
                        StoredTool::Action(&home.service, action),
                        Some(*index),
                        before.map(|old| changes::between(old, action)),
                    )
                }
            };
            let lacks_url = service.is_some_and(|index| services[index].service.base_url.is_empty());
            let is_overruled = match (tool, &entry.tool) {
                (StoredTool::Action(_, updated), Found::Action(_, source)) => {
                    at.is_some() && update::overrules(updated, source)
                }
                _ => false,
            };
            let further = [lacks_url.then_some(Note::NoBaseUrl), is_overruled.then_some(Note::OwnWorkKept)];
            let (title, method, target) = match tool {
                StoredTool::Function(function) => (function.name.as_str(), Method::Post, &function.endpoint_url),
                StoredTool::Action(_, action) => (action.title(), action.method, &action.path),
            };
            Row {
                reference: tool.reference(),
                service,
                title: title.into(),
                group: entry.group.clone(),
                method,
                target: target.clone(),
                status: match changes.as_deref() {
                    None => Status::New,
                    Some([]) => Status::Unchanged,
                    Some(_) => Status::Changed,
                },
                changes: changes.unwrap_or_default(),
                notes: further.into_iter().flatten().chain(entry.notes.iter().cloned()).collect(),
            }
        };
        let rows = self.entries.iter().zip(&tools).map(row).collect();
        let services = services.into_iter().zip(&self.services).map(|(home, (source, _))| ServicePlan {
            name: home.service.title().into(),
            is_new: home.at.is_none(),
            needs_base_url: home.service.base_url.is_empty(),
            differences: home.at.map(|_| changes::of_connection(&home.service, source)).unwrap_or_default(),
            id: home.service.id,
            base_url: home.service.base_url,
        });
        let (title, notes) = (self.title.clone(), self.notes.clone());
        Ok(Plan { format: self.format, title, notes, services: services.collect(), rows })
    }
}
