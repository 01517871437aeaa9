//! Finds each imported service in the project, also after the user renamed it or gave it another address.

use std::collections::HashSet;

use toolbooth_core::project::{Action, Environment, Imports, Project, Service, ServiceOrigin};
use toolbooth_core::template::Template;
use toolbooth_core::wire::url;
use toolbooth_core::{Result, names};

use super::Destination;
use super::credentials::Credentials;
use super::origins::route;
use crate::import::ids::Ids;
use crate::import::keys::has_credential;
use crate::import::{Format, Import, first, sign_in};

pub struct Home {
    /// Without its actions.
    pub service: Service,
    /// Its index in the project, if it is there.
    pub at: Option<usize>,
    /// The start of the source's paths that its base URL already holds.
    pub base_path: String,
    /// Where it may move: to a typed address, or to where the source went while the user left it alone.
    pub new_base_url: Option<String>,
    /// An address was typed for it, and its own comes from the environment.
    pub ignores_typed_url: bool,
    /// The index of this source among the origins of the service.
    pub origin_at: Option<usize>,
}

/// One service of the source, looked for in the project.
struct Search<'a> {
    format: Format,
    /// With what the user typed.
    service: &'a Service,
    origin: ServiceOrigin,
    /// The ids and the routes of its actions.
    operations: HashSet<String>,
    project: &'a Project,
    origins: &'a Imports,
}

/// `actions` has those of each service of the import.
pub fn find(
    import: &Import,
    actions: &[Vec<&Action>],
    (project, origins): (&Project, &Imports),
    destination: &Destination,
    credentials: &mut Credentials<'_>,
) -> Result<Vec<Home>> {
    let (typed_url, typed_id) = (destination.base_url.trim().trim_end_matches('/'), destination.service.trim());
    if !typed_url.is_empty() {
        url::parse(&Environment::resolve(project.environments.first(), typed_url)?)?;
    }
    let mut ids: Ids = project.web_services.iter().map(|service| &service.id).collect();
    let (mut homes, mut claimed) = (Vec::new(), HashSet::new());
    for (index, ((source, _), actions)) in import.services.iter().zip(actions).enumerate() {
        let mut service = source.clone();
        let is_typed =
            !typed_url.is_empty() && ["", &import.services[0].0.base_url].contains(&source.base_url.as_str());
        if is_typed {
            service.base_url = without_overlap(typed_url, source, actions).into();
        }
        let is_chosen = index == 0 && !typed_id.is_empty();
        if is_chosen {
            let is_known = project.service(typed_id).is_ok();
            (service.id, service.name) =
                (if is_known { typed_id.into() } else { names::snake_case(typed_id) }, typed_id.into());
        }
        let operations = actions.iter().flat_map(|action| [action.id.clone(), route(action)]).collect();
        let origin = import.origin_of_service(source);
        let search = Search { format: import.format, service: &service, origin, operations, project, origins };
        let mut free = project.web_services.iter().enumerate().filter(|(at, _)| !claimed.contains(at));
        let known = if is_chosen { free.find(|(_, known)| known.id == service.id) } else { search.best_of(free) };
        // Actions that name no service, and that are new at a new address, are another API's.
        let is_elsewhere = |known: &Service| {
            is_typed
                && !search.is_at_address(known)
                && !known.actions.iter().any(|it| search.operations.contains(&it.id))
        };
        let known = known.filter(|(_, known)| is_chosen || import.format != Format::Actions || !is_elsewhere(known));
        let mut home = if let Some((at, known)) = known {
            credentials.inherit(&known.id, &known.connection(), &service.connection());
            // Only to offer the source's secrets to the credentials that the service keeps.
            credentials.name_keys(&known.id, &mut service.connection());
            search.home_in(at, is_typed)
        } else {
            service.id = ids.take_as_is(first([service.id.as_str(), "imported"]));
            Home::new(service, None)
        };
        credentials.name_keys(&home.service.id.clone(), &mut home.service);
        claimed.extend(home.at);
        let resolved = Environment::resolve(project.environments.first(), &home.service.base_url).unwrap_or_default();
        home.base_path =
            resolved.strip_prefix(&source.base_url).filter(|rest| rest.starts_with('/')).unwrap_or_default().into();
        homes.push(home);
    }
    Ok(homes)
}

impl Home {
    fn new(service: Service, at: Option<usize>) -> Self {
        Self { service, at, base_path: String::new(), new_base_url: None, ignores_typed_url: false, origin_at: None }
    }
}

impl Search<'_> {
    /// One that came from this source goes before its copies and its lookalikes.
    fn best_of<'p>(&self, free: impl Iterator<Item = (usize, &'p Service)>) -> Option<(usize, &'p Service)> {
        let ranked = free.filter_map(|(at, known)| {
            let (origin, is_alike) = (self.origin_in(known).map(|(_, origin)| origin), self.looks_like(known));
            let rank = (
                // A command goes to the service that is at its address, if there is one.
                self.format == Format::Curl && !is_alike,
                origin.is_none(),
                origin.is_some_and(|origin| origin.id != self.origin.id),
                !is_alike,
                known.id != self.service.id,
            );
            (origin.is_some() || is_alike).then_some((rank, at, known))
        });
        ranked.min_by_key(|(rank, ..)| *rank).map(|(_, at, known)| (at, known))
    }

    fn home_in(&self, at: usize, is_typed: bool) -> Home {
        let (known, wanted) = (&self.project.web_services[at], &self.service.base_url);
        let origin = self.origin_in(known);
        let is_left_alone = origin.is_some_and(|(_, origin)| origin.server == known.base_url);
        let differs = !known.base_url.is_empty() && !wanted.is_empty() && !self.is_at_address(known);
        let has_holes = Template::new(&known.base_url).holes().next().is_some();
        let may_move = differs && !has_holes && !has_credential(wanted) && (is_typed || is_left_alone);
        let base_url = first([known.base_url.as_str(), wanted]).into();
        Home {
            new_base_url: may_move.then(|| wanted.clone()),
            ignores_typed_url: is_typed && differs && has_holes,
            origin_at: origin.map(|(index, _)| index),
            ..Home::new(Service { base_url, actions: Vec::new(), ..known.clone() }, Some(at))
        }
    }

    /// Two APIs can share a title, and one API can move, so neither the id nor the address is enough.
    fn origin_in(&self, known: &Service) -> Option<(usize, &ServiceOrigin)> {
        let imported = || {
            let origins = known.tools().filter_map(|tool| self.origins.tools.get(&tool.reference()));
            origins.filter(|it| it.format == self.origin.format).map(|it| [it.id.clone(), it.operation.clone()])
        };
        let is_it = |(_, earlier): &(usize, &ServiceOrigin)| {
            let has_id = earlier.id == self.origin.id;
            let has_server = earlier.server == self.origin.server && !earlier.server.is_empty();
            earlier.format == self.origin.format
                && match self.format {
                    Format::Curl => has_server && sign_in::are_alike(&known.auth, &self.service.auth),
                    Format::Dashboard | Format::Actions => has_id,
                    _ => has_id && has_server || (has_id || has_server) && self.has_most_of(imported()),
                }
        };
        self.origins.services.get(&known.id)?.iter().enumerate().find(is_it)
    }

    /// For a service that has no origin, or another.
    fn looks_like(&self, known: &Service) -> bool {
        let (has_url, id) = (self.is_at_address(known), &self.service.id);
        let operations = known.actions.iter().map(|action| [action.id.clone(), route(action)]);
        match self.format {
            Format::Curl => has_url && sign_in::are_alike(&known.auth, &self.service.auth),
            Format::Dashboard | Format::Actions => known.id == *id,
            _ => has_url && known.id == *id || (has_url || known.id.starts_with(id)) && self.has_most_of(operations),
        }
    }

    fn is_at_address(&self, known: &Service) -> bool {
        let resolved = Environment::resolve(self.project.environments.first(), &known.base_url);
        known.base_url == self.service.base_url || resolved.is_ok_and(|url| url == self.service.base_url)
    }

    /// Whether the source has at least half of them. Each comes as its id and its route.
    fn has_most_of(&self, operations: impl Iterator<Item = [String; 2]>) -> bool {
        let (found, lost): (Vec<_>, Vec<_>) =
            operations.partition(|names| names.iter().any(|name| self.operations.contains(name)));
        !found.is_empty() && found.len() >= lost.len()
    }
}

/// A relative server is already in the paths, and people type it again at the end of the base URL.
fn without_overlap<'a>(typed: &'a str, source: &Service, actions: &[&Action]) -> &'a str {
    let is_in_paths = |tail: &str| {
        actions.iter().all(|action| action.path.strip_prefix(tail).is_some_and(|rest| rest.starts_with('/')))
    };
    let mut slashes = typed.match_indices('/').skip(2).map(|(at, _)| at);
    &typed[..slashes.find(|at| source.base_url.is_empty() && is_in_paths(&typed[*at..])).unwrap_or(typed.len())]
}
