//! Finds each imported service and tool in the project, also after the user renamed it.

use std::collections::{HashMap, HashSet};

use toolbooth_core::project::{Action, Environment, Project, Service};
use toolbooth_core::wire::url;
use toolbooth_core::{Result, names};

use super::credentials::Credentials;
use super::{Destination, update};
use crate::import::ids::Ids;
use crate::import::keys::without_credentials;
use crate::import::{Format, Found, Import, address, sign_in};

/// The whole import, as it would stand in the project.
pub struct Placement<'a> {
    pub services: Vec<Home>,
    /// Each with the index of the tool that it updates, among the functions or the actions of its service.
    pub tools: Vec<(Found, Option<usize>)>,
    pub credentials: Credentials<'a>,
}

pub struct Home {
    /// Without its actions.
    pub service: Service,
    /// Its index in the project, if it is there.
    pub at: Option<usize>,
    /// The start of the source's paths that its base URL already holds.
    base_path: String,
}

impl<'a> Placement<'a> {
    pub fn new(import: &'a Import, project: &Project, destination: &Destination) -> Result<Self> {
        let mut actions = vec![Vec::new(); import.services.len()];
        for entry in &import.entries {
            if let Found::Action(service, action) = &entry.tool {
                actions[*service].push(action);
            }
        }
        let mut credentials = Credentials::new(import, project);
        let services = homes(import, &actions, project, destination, &mut credentials)?;
        let placed = services.iter().zip(&actions).map(|(home, actions)| {
            let known = home.at.map_or(&[][..], |at| &project.web_services[at].actions);
            place(below(&home.base_path, actions), known, &home.service.id, &mut credentials).into_iter()
        });
        let mut placed: Vec<_> = placed.collect();
        let functions: HashMap<_, _> =
            project.functions.iter().enumerate().map(|(at, each)| (&each.name, at)).collect();
        let tools = import.entries.iter().filter_map(|entry| match &entry.tool {
            Found::Action(service, _) => {
                placed[*service].next().map(|(action, at)| (Found::Action(*service, action), at))
            }
            Found::Function(function, secret) => {
                let at = functions.get(&function.name).copied();
                let (known, mut function) = (at.map(|at| &project.functions[at]), function.clone());
                let name = function.name.clone();
                known.inspect(|known| credentials.inherit(&name, *known, &function));
                credentials.name_keys(&name, &mut function);
                let function = known.map(|known| update::function(known, &function)).unwrap_or(function);
                Some((Found::Function(function, secret.clone()), at))
            }
        });
        Ok(Self { tools: tools.collect(), services, credentials })
    }
}

fn homes(
    import: &Import,
    actions: &[Vec<&Action>],
    project: &Project,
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
        let is_moved =
            !typed_url.is_empty() && ["", &import.services[0].0.base_url].contains(&source.base_url.as_str());
        if is_moved {
            service.base_url = without_overlap(typed_url, source, actions).into();
        }
        let is_chosen = index == 0 && !typed_id.is_empty();
        if is_chosen {
            let is_known = project.service(typed_id).is_ok();
            (service.id, service.name) =
                (if is_known { typed_id.into() } else { names::snake_case(typed_id) }, typed_id.into());
        }
        let free = project.web_services.iter().enumerate().filter(|(at, _)| !claimed.contains(at));
        let same = free.filter(|(_, known)| match import.format {
            _ if is_chosen => known.id == service.id,
            Format::Dashboard | Format::Actions => known.id == service.id,
            format => is_same(format, known, &service, actions, project),
        });
        let at = same.min_by_key(|(_, known)| known.id != service.id).map(|(at, _)| at);
        match at.map(|at| &project.web_services[at]) {
            Some(known) => {
                let base_url = if is_moved || known.base_url.is_empty() { &service.base_url } else { &known.base_url };
                credentials.inherit(&known.id, &known.connection(), &service.connection());
                // Only to offer the source's secrets to the credentials that the service keeps.
                credentials.name_keys(&known.id, &mut service.connection());
                service = Service { base_url: base_url.clone(), actions: Vec::new(), ..known.clone() };
            }
            None => service.id = ids.take_as_is(crate::import::first([service.id.as_str(), "imported"])),
        }
        credentials.name_keys(&service.id.clone(), &mut service);
        claimed.extend(at);
        let resolved = Environment::resolve(project.environments.first(), &service.base_url).unwrap_or_default();
        let base_path =
            resolved.strip_prefix(&source.base_url).filter(|rest| rest.starts_with('/')).unwrap_or_default().into();
        homes.push(Home { service, at, base_path });
    }
    Ok(homes)
}

/// A relative server is already in the paths, and people type it again at the end of the base URL.
fn without_overlap<'a>(typed: &'a str, source: &Service, actions: &[&Action]) -> &'a str {
    let is_in_paths = |tail: &str| {
        actions.iter().all(|action| action.path.strip_prefix(tail).is_some_and(|rest| rest.starts_with('/')))
    };
    let mut slashes = typed.match_indices('/').skip(2).map(|(at, _)| at);
    &typed[..slashes.find(|at| source.base_url.is_empty() && is_in_paths(&typed[*at..])).unwrap_or(typed.len())]
}

/// Two APIs can share a title, and one API can move, so neither the id nor the address is enough.
fn is_same(format: Format, known: &Service, service: &Service, actions: &[&Action], project: &Project) -> bool {
    let has_url =
        Environment::resolve(project.environments.first(), &known.base_url).is_ok_and(|url| url == service.base_url);
    if format == Format::Curl {
        return has_url && sign_in::are_alike(&known.auth, &service.auth);
    }
    let has_operations = || {
        let keys: HashSet<_> = actions.iter().flat_map(|action| [action.id.clone(), route(action)]).collect();
        let shared = known.actions.iter().filter(|action| keys.contains(&action.id) || keys.contains(&route(action)));
        shared.count() * 2 > known.actions.len()
    };
    has_url && known.id == service.id || (has_url || known.id.starts_with(&service.id)) && has_operations()
}

fn below(base_path: &str, actions: &[&Action]) -> Vec<Action> {
    let shorten = |action: &&Action| {
        let rest = address::below(base_path, &action.path).filter(|rest| !rest.is_empty());
        Action { path: rest.unwrap_or(&action.path).into(), ..(*action).clone() }
    };
    actions.iter().map(shorten).collect()
}

fn route(action: &Action) -> String {
    format!("{} {}", action.method, without_credentials(&action.path))
}

/// Each imported action as it would be saved, with the index of the known one that it updates.
fn place(
    imported: Vec<Action>,
    known: &[Action],
    service: &str,
    credentials: &mut Credentials<'_>,
) -> Vec<(Action, Option<usize>)> {
    let keys: [fn(&Action) -> String; 3] =
        [|action| format!("{} {}", action.id, route(action)), route, |action| action.id.clone()];
    let (mut found, mut claimed) = (vec![None; imported.len()], HashSet::new());
    for key in keys {
        let free = known.iter().enumerate().rev().filter(|(at, _)| !claimed.contains(at));
        let mut free: HashMap<_, _> = free.map(|(at, action)| (key(action), at)).collect();
        for (action, found) in imported.iter().zip(&mut found).filter(|(_, found)| found.is_none()) {
            *found = free.remove(&key(action));
            claimed.extend(*found);
        }
    }
    let mut ids: Ids = known.iter().map(|action| &action.id).collect();
    for (action, at) in imported.iter().zip(&found) {
        at.inspect(|at| credentials.inherit(service, &known[*at], action));
    }
    let placed = imported.into_iter().zip(found).map(|(mut action, at)| {
        // Again, since the user may have given each of two actions a credential of its own.
        at.inspect(|at| credentials.inherit(service, &known[*at], &action));
        credentials.name_keys(service, &mut action);
        match at {
            Some(at) => (update::action(&known[at], &action), Some(at)),
            None => (Action { id: ids.take_as_is(&action.id), ..action }, None),
        }
    });
    placed.collect()
}
