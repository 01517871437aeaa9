//! Puts the ticked tools into the project, with the services and the credentials that they need.

use std::collections::{BTreeSet, HashSet};

use toolbooth_core::Result;
use toolbooth_core::project::{Project, Service};
use toolbooth_core::secret::Secret;

use super::Destination;
use super::credentials::{Credentials, NeededSecret};
use super::matching::{Home, Placement};
use crate::import::{Found, Import, sign_in};

#[derive(Debug, Default)]
pub struct Applied {
    /// Tools, by reference.
    pub added: Vec<String>,
    pub updated: Vec<String>,
    pub needs: Vec<NeededSecret>,
}

impl Import {
    /// `ticked` holds indexes of the plan's rows. Ticking a changed tool accepts its update.
    pub fn apply(&self, project: &mut Project, destination: &Destination, ticked: &BTreeSet<usize>) -> Result<Applied> {
        let Placement { mut services, tools, mut credentials } = Placement::new(self, project, destination)?;
        let (mut applied, mut settled) = (Applied::default(), HashSet::new());
        for (_, (tool, at)) in tools.into_iter().enumerate().filter(|(index, _)| ticked.contains(index)) {
            let (reference, differs) = match tool {
                Found::Function(function, secret) => {
                    if let Some(id) = function.credential() {
                        credentials.need(id, "", secret);
                    }
                    credentials.need_those_of(function.clone());
                    (function.name.clone(), put(&mut project.functions, at, function))
                }
                Found::Action(home, action) => {
                    if settled.insert(home) {
                        settle(&mut services[home], &self.services[home], project, &mut credentials);
                    }
                    let Some(service) = services[home].at.map(|at| &mut project.web_services[at]) else { continue };
                    credentials.need_those_of(action.clone());
                    (format!("{}.{}", service.id, action.id), put(&mut service.actions, at, action))
                }
            };
            match at {
                None => applied.added.push(reference),
                Some(_) => applied.updated.extend(differs.then_some(reference)),
            }
        }
        applied.needs = credentials.add_to(project);
        Ok(applied)
    }
}

/// Makes sure that the service is in the project, with a credential if it signs in.
fn settle(
    home: &mut Home,
    (source, secret): &(Service, Option<Secret>),
    project: &mut Project,
    credentials: &mut Credentials<'_>,
) {
    let service = &mut home.service;
    let secret = secret.clone().filter(|_| sign_in::are_alike(&source.auth, &service.auth));
    match service.auth.credential() {
        Some("") => {
            let id = credentials.need_new(&format!("{} secret", service.id), service.title(), secret);
            service.auth = service.auth.with_credential(&id);
        }
        Some(id) => credentials.need(id, service.title(), secret),
        None => {}
    }
    credentials.need_those_of(service.connection());
    if let Some(at) = home.at {
        project.web_services[at].base_url.clone_from(&service.base_url);
    } else {
        home.at = Some(project.web_services.len());
        project.web_services.push(service.clone());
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
