//! Finds each imported tool in the project, whatever the user has changed of it.

use std::collections::HashSet;

use toolbooth_core::Result;
use toolbooth_core::project::{Action, Function, Imports, Project, Service, StoredTool, ToolOrigin};
use toolbooth_core::secret::Secret;

use super::Destination;
use super::credentials::Credentials;
use super::homes::{self, Home};
use super::origins::{self, route};
use super::pairs::Pairs;
use super::place_of_running;
use super::update::{self, Settle, Update};
use crate::import::ids::Ids;
use crate::import::{Entry, Format, Found, Import, Note, address};

/// The whole import, beside what the project has of it.
pub struct Placement<'a> {
    pub services: Vec<Home>,
    /// In the order of the import's entries.
    pub tools: Vec<Placed>,
    pub credentials: Credentials<'a>,
    pub origins: Imports,
}

pub struct Placed {
    /// What it is or will be called in the project.
    pub reference: String,
    /// The source's, with the project's id and credentials.
    pub theirs: Found,
    /// The index of the tool that it updates, among the functions or the actions of its service.
    pub at: Option<usize>,
    /// What the place where the project runs cannot have of it.
    pub notes: Vec<Note>,
    /// What was last imported of that tool.
    base: Option<Base>,
}

enum Base {
    Function(Function),
    Action(Action),
}

struct Placer<'a, 'p> {
    import: &'a Import,
    origins: &'p Imports,
    credentials: &'p mut Credentials<'a>,
}

impl<'a> Placement<'a> {
    pub fn new(import: &'a Import, project: &Project, destination: &Destination) -> Result<Self> {
        let (mut actions, mut sources) =
            (vec![Vec::new(); import.services.len()], vec![Vec::new(); import.services.len()]);
        let mut functions = Vec::new();
        for Entry { tool, .. } in &import.entries {
            match tool {
                Found::Function(function, secret) => functions.push((function, secret.as_ref())),
                Found::Action(service, action) => {
                    actions[*service].push(action);
                    sources[*service].push(import.origin_of(tool));
                }
            }
        }
        let (origins, mut credentials) = (origins::current(project), Credentials::new(import, project));
        let services = homes::find(import, &actions, (project, &origins), destination, &mut credentials)?;
        let mut placer = Placer { import, origins: &origins, credentials: &mut credentials };
        let of_service = |(index, home): (usize, &Home)| {
            let known = home.at.map_or(&home.service, |at| &project.web_services[at]);
            let mut imported = below(&home.base_path, &actions[index]);
            let foreign = imported.iter_mut().filter(|_| !import.format.is_of_dashboard());
            let mut notes =
                foreign.map(|action| place_of_running::fit(action, project.runs_on)).collect::<Vec<_>>().into_iter();
            let all = placer.actions(index, imported, &sources[index], known).into_iter();
            all.map(move |each| Placed { notes: notes.next().unwrap_or_default(), ..each })
        };
        let mut actions: Vec<_> = services.iter().enumerate().map(of_service).collect();
        let mut functions = placer.functions(&functions, &project.functions).into_iter();
        let tools = import.entries.iter().filter_map(|entry| match &entry.tool {
            Found::Function(..) => functions.next(),
            Found::Action(service, _) => actions[*service].next(),
        });
        Ok(Self { tools: tools.collect(), services, credentials, origins })
    }

    /// The tools that came from an earlier version of this document, and that it no longer has.
    pub fn gone(&self, import: &Import, project: &Project) -> Vec<String> {
        let Some(Entry { tool, .. }) = import.entries.first().filter(|_| import.format.is_whole_document()) else {
            return Vec::new();
        };
        let ToolOrigin { format, document, .. } = import.origin_of(tool);
        let origin = |reference: &str| self.origins.tools.get(reference).filter(|origin| origin.format == format);
        let found: HashSet<_> = self.tools.iter().map(|placed| placed.reference.as_str()).collect();
        // A title often holds the version.
        let earlier_titles = found.iter().filter_map(|reference| Some(&origin(reference)?.document));
        let titles: HashSet<_> = earlier_titles.chain([&document]).collect();
        let homes: HashSet<_> = self.services.iter().filter_map(|home| home.at).collect();
        // A document gives a service for each sign-in, and all the operations of one can go.
        let servers = |id: &String| self.origins.services.get(id).into_iter().flatten().map(|origin| &origin.server);
        let own: HashSet<_> = self.services.iter().flat_map(|home| servers(&home.service.id)).collect();
        let is_sibling = |service: &Service| servers(&service.id).any(|it| !it.is_empty() && own.contains(it));
        let references =
            project.web_services.iter().enumerate().filter(|(at, it)| homes.contains(at) || is_sibling(it));
        references
            .flat_map(|(_, service)| service.tools().map(StoredTool::reference))
            .filter(|it| !found.contains(it.as_str()) && origin(it).is_some_and(|it| titles.contains(&it.document)))
            .collect()
    }
}

impl Placed {
    /// The index of its service among those of the import.
    pub fn home(&self) -> Option<usize> {
        if let Found::Action(home, _) = self.theirs { Some(home) } else { None }
    }

    pub fn update_action(&self, mine: &Action, theirs: &Action, settle: Settle<'_>) -> Result<Update<Action>> {
        let base = if let Some(Base::Action(base)) = &self.base { Some(base) } else { None };
        update::action(base, mine, theirs, settle)
    }

    pub fn update_function(&self, mine: &Function, theirs: &Function, settle: Settle<'_>) -> Result<Update<Function>> {
        let base = if let Some(Base::Function(base)) = &self.base { Some(base) } else { None };
        update::function(base, mine, theirs, settle)
    }
}

impl Placer<'_, '_> {
    /// `sources` has the origin of each of `imported`.
    fn actions(
        &mut self,
        home: usize,
        imported: Vec<Action>,
        sources: &[ToolOrigin],
        service: &Service,
    ) -> Vec<Placed> {
        let Service { id: owner, actions: known, .. } = service;
        let origins: Vec<_> = service.tools().map(|tool| self.origins.tools.get(&tool.reference())).collect();
        let pairs = pair_actions(&imported, sources, known, &origins, self.import.format);
        let with_base = |(index, action): (usize, Action)| {
            let at = pairs.right_of(index);
            let base = at.and_then(|at| self.import.baseline(origins[at], [&known[at], &action]));
            (action, at, base)
        };
        let imported: Vec<_> = imported.into_iter().enumerate().map(with_base).collect();
        for (action, at, _) in &imported {
            at.inspect(|at| self.credentials.inherit(owner, &known[*at], action));
        }
        let mut ids: Ids = known.iter().map(|action| &action.id).collect();
        let place = |((mut action, at, mut base), source): ((Action, Option<usize>, Option<Action>), &ToolOrigin)| {
            // Again, since the user may have given each of two actions a credential of its own.
            at.inspect(|at| self.credentials.inherit(owner, &known[*at], &action));
            base.as_ref().inspect(|base| self.credentials.recall(owner, *base, &action));
            self.credentials.name_keys(owner, &mut action);
            action.id = at.map_or_else(|| ids.take_as_is(&action.id), |at| known[at].id.clone());
            // How much of a path the base URL holds can change while the source does not.
            let is_same_route = at.and_then(|at| origins[at]).is_some_and(|it| it.operation == source.operation);
            if let Some(base) = base.as_mut().filter(|_| is_same_route) {
                base.path.clone_from(&action.path);
            }
            let reference = format!("{owner}.{}", action.id);
            Placed {
                notes: Vec::new(),
                reference,
                theirs: Found::Action(home, action),
                at,
                base: base.map(Base::Action),
            }
        };
        imported.into_iter().zip(sources).map(place).collect()
    }

    fn functions(&mut self, imported: &[(&Function, Option<&Secret>)], known: &[Function]) -> Vec<Placed> {
        let origin = |at: usize| self.origins.tools.get(&known[at].name);
        let mut pairs = Pairs::new(imported.len(), known.len());
        pairs.by(|index| Some(&imported[index].0.name), |at| origin(at).map(|origin| &origin.id));
        pairs.by(|index| Some(&imported[index].0.name), |at| Some(&known[at].name));
        let mut names: Ids = known.iter().map(|function| &function.name).collect();
        let place = |(index, (source, secret)): (usize, &(&Function, Option<&Secret>))| {
            let (at, mut function) = (pairs.right_of(index), (*source).clone());
            let base = at.and_then(|at| self.import.baseline(origin(at), [&known[at], &function]));
            let name = at.map_or_else(|| names.take_as_is(&function.name), |at| known[at].name.clone());
            at.inspect(|at| self.credentials.inherit(&name, &known[*at], &function));
            base.as_ref().inspect(|base| self.credentials.recall(&name, *base, &function));
            self.credentials.name_keys(&name, &mut function);
            let theirs = Found::Function(Function { name: name.clone(), ..function }, secret.cloned());
            Placed { notes: Vec::new(), reference: name, theirs, at, base: base.map(Base::Function) }
        };
        imported.iter().enumerate().map(place).collect()
    }
}

/// By where each known action came from, and else by what it is now.
fn pair_actions(
    imported: &[Action],
    sources: &[ToolOrigin],
    known: &[Action],
    origins: &[Option<&ToolOrigin>],
    format: Format,
) -> Pairs {
    let of_origin: [fn(&ToolOrigin) -> Option<String>; 3] = [
        |origin| Some(format!("{} {}", origin.id, origin.operation)),
        |origin| Some(origin.operation.clone()),
        |origin| Some(origin.id.clone()).filter(|id| !id.is_empty()),
    ];
    let of_action: [fn(&Action) -> String; 3] =
        [|action| format!("{} {}", action.id, route(action)), route, |action| action.id.clone()];
    let mut pairs = Pairs::new(imported.len(), known.len());
    // On the dashboard two ids are two actions, even with one route.
    let step = if format.is_of_dashboard() { 2 } else { 1 };
    for key in of_origin.into_iter().step_by(step) {
        pairs.by(|index| key(&sources[index]), |at| key(origins[at]?));
    }
    for key in of_action.into_iter().step_by(step) {
        pairs.by(|index| Some(key(&imported[index])), |at| Some(key(&known[at])));
    }
    pairs
}

fn below(base_path: &str, actions: &[&Action]) -> Vec<Action> {
    let shorten = |action: &&Action| {
        let rest = address::below(base_path, &action.path).filter(|rest| !rest.is_empty());
        Action { path: rest.unwrap_or(&action.path).into(), ..(*action).clone() }
    };
    actions.iter().map(shorten).collect()
}
