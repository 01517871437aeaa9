//! The credentials of an import: the id that each key gets in a project, and those that the ticked tools need.

use std::collections::HashMap;

use indexmap::IndexMap;
use toolbooth_core::names;
use toolbooth_core::project::{Credential, Project, Templated};
use toolbooth_core::secret::Secret;
use toolbooth_core::template::credential_hole;

use crate::import::ids::Ids;
use crate::import::keys::{Key, counterparts};
use crate::import::{Found, Import};

/// A credential of the ticked tools.
#[derive(Debug)]
pub struct NeededSecret {
    pub credential: String,
    /// What the source gave for it.
    pub secret: Option<Secret>,
}

pub struct Credentials<'a> {
    import: &'a Import,
    /// The project's.
    known: Vec<Credential>,
    not_secrets: Vec<String>,
    ids: Ids,
    /// By the service or the Function tool that sends a key, and the key's passing id.
    id_of_key: HashMap<(String, String), String>,
    /// The label and the secret that the source has for an id.
    offered: HashMap<String, (String, Option<Secret>)>,
    needed: IndexMap<String, (String, Option<Secret>)>,
}

impl<'a> Credentials<'a> {
    pub fn new(import: &'a Import, project: &Project) -> Self {
        let of_services = import.services.iter().filter_map(|(service, _)| service.auth.credential());
        let of_functions = import.entries.iter().filter_map(|entry| match &entry.tool {
            Found::Function(function, _) => function.credential(),
            Found::Action(..) => None,
        });
        let taken = project.credentials.iter().map(|it| it.id.as_str()).chain(of_services).chain(of_functions);
        // `crm-key` and `crm_key` would share one environment variable.
        let taken: Vec<_> = taken.flat_map(|id| [id.to_owned(), names::snake_case(id)]).collect();
        Self {
            import,
            known: project.credentials.clone(),
            not_secrets: project.not_secrets.clone(),
            ids: taken.iter().collect(),
            id_of_key: HashMap::new(),
            offered: HashMap::new(),
            needed: IndexMap::new(),
        }
    }

    /// The keys of `new` keep the credentials that `old`, which it updates, has in their places.
    pub fn inherit<T: Templated>(&mut self, owner: &str, old: &T, new: &T) {
        self.id_of_key.extend(counterparts(old, new).into_iter().map(|(key, id)| ((owner.into(), key), id)));
    }

    /// A key that the user has taken out keeps the credential that it had in `base`, so that it is no news.
    pub fn recall<T: Templated>(&mut self, owner: &str, base: &T, new: &T) {
        for (key, id) in counterparts(base, new) {
            self.id_of_key.entry((owner.into(), key)).or_insert(id);
        }
    }

    /// Gives each key of `holder` its credential.
    pub fn name_keys(&mut self, owner: &str, holder: &mut impl Templated) {
        self.import.keys.fill(holder, |key, Key { name, secret }| {
            if let Some(text) =
                self.not_secrets.iter().find(|text| secret.as_ref().is_some_and(|it| it.expose() == *text))
            {
                return Some(text.clone());
            }
            let label = format!("{owner} ({name})");
            let id = self.id_of_key.entry((owner.into(), key.into())).or_insert_with(|| {
                // Two secrets under one name may differ, and two stand-ins ask for the same.
                let earlier = self.known.iter().find(|known| secret.is_none() && known.label == label);
                earlier.map_or_else(|| self.ids.take(&[&label]), |earlier| earlier.id.clone())
            });
            self.offered.entry(id.clone()).or_insert_with(|| (label, secret.clone()));
            Some(credential_hole(id))
        });
    }

    pub fn need_new(&mut self, wish: &str, label: &str, secret: Option<Secret>) -> String {
        let id = self.ids.take(&[wish]);
        self.need(&id, label, secret);
        id
    }

    /// One that the source or the project has given an id.
    pub fn need(&mut self, id: &str, label: &str, secret: Option<Secret>) {
        let (_, known) = self.needed.entry(id.into()).or_insert_with(|| (label.into(), None));
        *known = known.take().or(secret);
    }

    /// Those that `holder` sends beside its sign-in.
    pub fn need_those_of(&mut self, holder: impl Templated) {
        for (_, id) in holder.credentials() {
            let (label, secret) = self.offered.get(&id).cloned().unwrap_or_default();
            self.need(&id, &label, secret);
        }
    }

    /// Adds the needed ones that the project lacks.
    pub fn add_to(self, project: &mut Project) -> Vec<NeededSecret> {
        let add = |(id, (label, secret)): (String, (String, _))| {
            if project.credential(&id).is_err() {
                // Reports and lists name a credential by its label.
                let is_taken = |label: &String| project.credentials.iter().any(|other| other.title() == label);
                let numbered = (2..=project.credentials.len() + 1).map(|number| format!("{label} {number}"));
                let label = [label.clone()].into_iter().chain(numbered).find(|it| !is_taken(it)).unwrap_or(label);
                project.credentials.push(Credential { id: id.clone(), label, ..Credential::default() });
            }
            NeededSecret { credential: id, secret }
        };
        self.needed.into_iter().map(add).collect()
    }
}
