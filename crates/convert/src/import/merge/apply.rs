//! Puts the ticked tools into the project, with the services and the credentials that they need.

use std::collections::{BTreeSet, HashSet};

use indexmap::IndexMap;
use toolbooth_core::Result;
use toolbooth_core::project::{Credential, Project, Service};
use toolbooth_core::secret::Secret;

use super::Destination;
use super::matching::{Home, Placement};
use crate::import::ids::Ids;
use crate::import::{Found, Import, sign_in};

#[derive(Debug, Default)]
pub struct Applied {
    /// Tools, by reference.
    pub added: Vec<String>,
    pub updated: Vec<String>,
    pub needs: Vec<NeededSecret>,
}

/// A credential of the ticked tools.
#[derive(Debug)]
pub struct NeededSecret {
    pub credential: String,
    /// What the source gave for it.
    pub secret: Option<Secret>,
}

/// The credentials that the ticked tools use, by id.
struct Credentials {
    ids: Ids,
    created: Vec<Credential>,
    needs: IndexMap<String, Option<Secret>>,
}

impl Import {
    /// `ticked` holds indexes of the plan's rows. Ticking a changed tool accepts its update.
    pub fn apply(&self, project: &mut Project, destination: &Destination, ticked: &BTreeSet<usize>) -> Result<Applied> {
        let Placement { mut services, tools } = Placement::new(self, project, destination)?;
        let ids = project.credentials.iter().map(|credential| &credential.id).collect();
        let mut credentials = Credentials { ids, created: Vec::new(), needs: IndexMap::new() };
        let (mut applied, mut settled, mut spared) = (Applied::default(), HashSet::new(), HashSet::new());
        for (index, (tool, at)) in tools.into_iter().enumerate().filter(|(index, _)| ticked.contains(index)) {
            let (owner, reference, differs) = match tool {
                Found::Function(function, secret) => {
                    if let Some(id) = function.credential() {
                        credentials.named(id, "", secret);
                    }
                    (function.name.clone(), function.name.clone(), put(&mut project.functions, at, function))
                }
                Found::Action(home, action) => {
                    if settled.insert(home) {
                        settle(&mut services[home], &self.services[home], project, &mut credentials);
                    }
                    let Some(service) = services[home].at.map(|at| &mut project.web_services[at]) else { continue };
                    (service.id.clone(), format!("{}.{}", service.id, action.id), put(&mut service.actions, at, action))
                }
            };
            match at {
                None => applied.added.push(reference),
                Some(_) => applied.updated.extend(differs.then_some(reference)),
            }
            for (name, secret) in self.entries[index].spare.iter().filter(|_| at.is_none()) {
                if spared.insert(secret.expose()) {
                    credentials.create(&format!("{owner} {name}"), &format!("{owner} ({name})"), Some(secret.clone()));
                }
            }
        }
        project.credentials.extend(credentials.created);
        applied.needs =
            credentials.needs.into_iter().map(|(credential, secret)| NeededSecret { credential, secret }).collect();
        Ok(applied)
    }
}

/// Makes sure that the service is in the project, with a credential if it signs in.
fn settle(
    home: &mut Home,
    (source, secret): &(Service, Option<Secret>),
    project: &mut Project,
    credentials: &mut Credentials,
) {
    let service = &mut home.service;
    let secret = secret.clone().filter(|_| sign_in::shape(&source.auth) == sign_in::shape(&service.auth));
    match service.auth.credential() {
        Some("") => {
            let id = credentials.create(&format!("{} secret", service.id), service.title(), secret);
            service.auth = service.auth.with_credential(&id);
        }
        Some(id) => credentials.named(id, service.title(), secret),
        None => {}
    }
    if let Some(at) = home.at {
        project.web_services[at].base_url.clone_from(&service.base_url);
    } else {
        home.at = Some(project.web_services.len());
        project.web_services.push(service.clone());
    }
}

impl Credentials {
    fn create(&mut self, wish: &str, label: &str, secret: Option<Secret>) -> String {
        let id = self.ids.take(&[wish]);
        self.created.push(Credential { id: id.clone(), label: label.into(), ..Credential::default() });
        self.needs.insert(id.clone(), secret);
        id
    }

    /// One that the source or the project has given an id.
    fn named(&mut self, id: &str, label: &str, secret: Option<Secret>) {
        if !self.ids.has(id) {
            self.created.push(Credential { id: self.ids.take_as_is(id), label: label.into(), ..Credential::default() });
        }
        let known = self.needs.entry(id.into()).or_default();
        *known = known.take().or(secret);
    }
}

/// Tells whether the list changed.
fn put<T: PartialEq>(list: &mut Vec<T>, at: Option<usize>, item: T) -> bool {
    let differs = at.is_none_or(|at| list[at] != item);
    match at {
        Some(at) => list[at] = item,
        None => list.push(item),
    }
    differs
}
