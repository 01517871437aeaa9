//! An import beside a project: what is new, what changed, and putting the chosen tools in.

mod apply;
mod credentials;
mod homes;
mod origins;
mod pairs;
mod params;
mod place_of_running;
mod placement;
mod update;

use serde::{Deserialize, Serialize};
use serde_json::json;
use toolbooth_core::Result;
use toolbooth_core::project::{Method, Project, Service, Templated};
use toolbooth_core::secret::REDACTED;
use toolbooth_core::template::Template;
use toolbooth_core::tree::{self, Change, Conflict, Side};
use ts_rs::TS;

use super::{Entry, Format, Found, Import, Note};
pub use apply::{Applied, Choices};
pub use credentials::NeededSecret;
use homes::Home;
pub(super) use params::pair as pair_params;
use placement::{Placed, Placement};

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
#[serde(rename_all = "camelCase")]
#[ts(rename = "ImportPlan")]
pub struct Plan {
    pub format: Format,
    pub title: String,
    pub notes: Vec<Note>,
    /// The main one first.
    pub services: Vec<ServicePlan>,
    /// In the source's order, whatever the destination. A row is ticked by its index.
    pub rows: Vec<Row>,
    /// The tools of the project, by reference, that the document no longer has.
    pub gone: Vec<String>,
    /// Whether the source gives a secret, which may be all that is new in it.
    pub has_secret: bool,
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
    /// Where the service moves, if the user agrees.
    pub new_base_url: Option<String>,
    /// Where else the source differs from the project's service. The project's settings are kept.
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
    /// What the user and the source both changed. `mine` is the project's side.
    pub conflicts: Vec<Conflict>,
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

    fn compare<T: Serialize + PartialEq>(&mut self, mine: &T, updated: &T, conflicts: Vec<Conflict>) {
        self.changes = if mine == updated { Vec::new() } else { tree::changes(mine, updated) };
        self.status = if self.changes.is_empty() && conflicts.is_empty() { Status::Unchanged } else { Status::Changed };
        self.conflicts = conflicts;
    }
}

impl Import {
    pub fn plan(&self, project: &Project, destination: &Destination) -> Result<Plan> {
        let placement = Placement::new(self, project, destination)?;
        let homes = &placement.services;
        let rows = self.entries.iter().zip(&placement.tools).map(|(entry, placed)| row(entry, placed, homes, project));
        let kept = homes.iter().filter(|home| home.ignores_typed_url).map(|Home { service, .. }| Note::BaseUrlKept {
            service: service.title().into(),
            address: service.base_url.clone(),
        });
        Ok(Plan {
            format: self.format,
            title: self.title.clone(),
            notes: kept.chain(self.notes.iter().cloned()).collect(),
            services: homes.iter().zip(&self.services).map(|(home, (source, _))| service(home, source)).collect(),
            rows: rows.collect::<Result<_>>()?,
            gone: placement.gone(self, project),
            has_secret: self.has_secret(),
        })
    }
}

fn row(entry: &Entry, placed: &Placed, homes: &[Home], project: &Project) -> Result<Row> {
    let home = placed.home().map(|index| &homes[index]);
    let lacks_url = home.is_some_and(|home| home.service.base_url.is_empty());
    let mut row = Row {
        reference: placed.reference.clone(),
        service: placed.home(),
        title: placed.reference.clone(),
        group: entry.group.clone(),
        method: Method::Post,
        target: String::new(),
        status: Status::New,
        changes: Vec::new(),
        conflicts: Vec::new(),
        notes: lacks_url
            .then_some(Note::NoBaseUrl)
            .into_iter()
            .chain(entry.notes.iter().chain(&placed.notes).cloned())
            .collect(),
    };
    match &placed.theirs {
        Found::Function(theirs, _) => {
            row.target.clone_from(&theirs.endpoint_url);
            if let Some(mine) = placed.at.map(|at| &project.functions[at]) {
                let update = placed.update_function(mine, theirs, &|_| Side::Mine)?;
                row.compare(mine, &update.tool, update.conflicts);
                row.target = update.tool.endpoint_url;
            }
        }
        Found::Action(_, theirs) => {
            (row.title, row.method, row.target) = (theirs.title().into(), theirs.method, theirs.path.clone());
            if let Some((service, at)) = home.and_then(|home| home.at).zip(placed.at) {
                let mine = &project.web_services[service].actions[at];
                let update::Update { tool, conflicts, .. } = placed.update_action(mine, theirs, &|_| Side::Mine)?;
                row.compare(mine, &tool, conflicts);
                (row.title, row.method, row.target) = (tool.title().into(), tool.method, tool.path.clone());
            }
        }
    }
    Ok(row)
}

fn service(home: &Home, source: &Service) -> ServicePlan {
    let settings = |service: &Service| {
        let mut connection = service.connection();
        // The source's keys have no id to compare.
        connection.visit_templates(&mut |_, text| *text = Template::new(&*text).fill_credentials(|_| Some(REDACTED)));
        json!({ "baseUrl": connection.base_url, "auth": connection.auth, "headers": connection.headers })
    };
    let is_said_by_source = |Change { field, after, .. }: &Change| {
        let is_offered = field == "baseUrl" && home.new_base_url.is_some();
        field != "auth.credential" && !is_offered && !matches!(after.as_deref(), None | Some("" | "none" | "[]"))
    };
    let differences = home.at.map(|_| tree::changes(&settings(&home.service), &settings(source)));
    ServicePlan {
        id: home.service.id.clone(),
        name: home.service.title().into(),
        base_url: home.service.base_url.clone(),
        is_new: home.at.is_none(),
        needs_base_url: home.service.base_url.is_empty(),
        new_base_url: home.new_base_url.clone(),
        differences: differences.into_iter().flatten().filter(is_said_by_source).collect(),
    }
}
