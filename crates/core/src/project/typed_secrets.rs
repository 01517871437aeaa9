//! Secrets that were typed into a request. Saving turns them into credentials, and a call or an export treats those
//! of a hand-written file as if it had.

use std::collections::{HashMap, HashSet};

use super::{Credential, Environment, Project, SavedResponse, Templated};
use crate::secret::{self, Carrier, Redactor, Secret};
use crate::template::{self, ENV_PREFIX, Template};
use crate::{json, wire};

#[derive(Debug, Clone)]
pub struct TypedSecret {
    pub field: String,
    /// What it is sent under.
    pub name: String,
    /// As it was typed, which in a URL is percent-encoded.
    pub typed: Secret,
    pub secret: Secret,
}

/// A typed secret that has become a credential.
#[derive(Debug, Clone)]
pub struct LiftedSecret {
    pub credential: String,
    /// The one whose value it was. None when it was typed into a tool, and so holds for all.
    pub environment: Option<String>,
    pub found: TypedSecret,
}

/// Puts the credential that `credential_for` names in place of each typed secret that is not `allowed`.
pub fn lift_secrets(
    holder: &mut impl Templated,
    allowed: &[String],
    mut credential_for: impl FnMut(TypedSecret) -> String,
) {
    holder.visit_templates(&mut |spot, text| {
        if spot.purpose.is_request() {
            spot.carrier.replace_secrets(text, |name, typed| {
                let secret = if spot.carrier == Carrier::Url { wire::decode(typed) } else { typed.into() };
                let found = TypedSecret {
                    field: spot.field.into(),
                    name: name.into(),
                    typed: typed.to_owned().into(),
                    secret: secret.into(),
                };
                allowed.iter().all(|text| text != typed).then(|| template::credential_hole(&credential_for(found)))
            });
        }
    });
}

impl Project {
    /// The secrets that are typed into a part of the project, which need not be saved in it.
    pub fn typed_secrets(&self, mut holder: impl Templated) -> Vec<TypedSecret> {
        let mut all = Vec::new();
        lift_secrets(&mut holder, &self.not_secrets, |found| all.push_mut(found).name.clone());
        all
    }

    /// Makes credentials of the secrets in the environments, and in the Function tools and services whose name or id
    /// `is_wanted`.
    pub fn lift_secrets(&mut self, is_wanted: impl Fn(&str) -> bool) -> Vec<LiftedSecret> {
        let sent_as_secrets = self.values_sent_as_secrets();
        let vacant = self.vacant_credentials();
        let Self { environments, functions, web_services, credentials, not_secrets, .. } = self;
        let mut lifter = Lifter { credentials, vacant, lifted: Vec::new() };
        for environment in environments {
            let name = environment.name.clone();
            lift_secrets(environment, not_secrets, |found| lifter.of_environment(&name, found));
            for found in sent_as_secrets.iter().filter(|(of, _)| *of == name).map(|(_, found)| found) {
                let value = &mut environment.values[&found.field];
                if value.contains(found.typed.expose()) {
                    let hole = template::credential_hole(&lifter.of_environment(&name, found.clone()));
                    *value = value.replace(found.typed.expose(), &hole);
                }
            }
        }
        for function in functions.iter_mut().filter(|function| is_wanted(&function.name)) {
            let owner = function.name.clone();
            lift_secrets(function, not_secrets, |found| lifter.of_tool(&owner, found));
        }
        for service in web_services.iter_mut().filter(|service| is_wanted(&service.id)) {
            let owner = service.title().to_owned();
            lift_secrets(service, not_secrets, |found| lifter.of_tool(&owner, found));
        }
        lifter.lifted
    }

    /// Redacts the secrets in the saved responses that `before` did not have. Gives each after its name.
    pub fn redact_new_responses(&mut self, before: &Self) -> Vec<(String, Secret)> {
        let known: HashSet<_> =
            before.tools().flat_map(|tool| &tool.shared().saved_responses).map(|it| &it.body).collect();
        let actions = self.web_services.iter_mut().flat_map(|service| &mut service.actions);
        let shared = self.functions.iter_mut().map(|it| &mut it.shared).chain(actions.map(|it| &mut it.shared));
        let mut redacted = Vec::new();
        for SavedResponse { body, .. } in
            shared.flat_map(|it| &mut it.saved_responses).filter(|it| !known.contains(&it.body))
        {
            let root = json::parse(body).unwrap_or_else(|_| body.as_str().into());
            let mut redactor = Redactor::default();
            for (name, text) in
                secret::in_answer(&root).into_iter().filter(|(_, it)| self.not_secrets.iter().all(|other| other != it))
            {
                redactor.learn_password(&redacted.push_mut((name, Secret::from(text.to_owned()))).1);
            }
            *body = redactor.text(body).into_owned();
        }
        redacted
    }

    /// By environment and name of a value: the credential that is that value elsewhere, and has no use here.
    fn vacant_credentials(&self) -> HashMap<(String, String), String> {
        let mut vacant = HashMap::new();
        for (name, value) in self.environments.iter().flat_map(|environment| &environment.values) {
            let Some(id) = Template::new(value).sole_credential().map(str::to_owned) else { continue };
            for other in self.environments.iter().filter(|other| other.values.get(name) != Some(value)) {
                if self.uses_of(&id, Some(other)).is_empty() {
                    vacant.insert((other.name.clone(), name.clone()), id.clone());
                }
            }
        }
        vacant
    }

    /// The values of environments that only their use shows to be secrets, each after its environment's name.
    fn values_sent_as_secrets(&self) -> Vec<(String, TypedSecret)> {
        let mut all = Vec::new();
        self.clone().visit_templates(&mut |spot, text| {
            let template = Template::new(&*text);
            for name in
                template.holes().filter_map(|hole| hole.strip_prefix(ENV_PREFIX)).filter(|_| spot.purpose.is_request())
            {
                for environment in &self.environments {
                    let (Some(value), Ok(resolved)) =
                        (environment.values.get(name), Environment::resolve(Some(environment), text))
                    else {
                        continue;
                    };
                    let secrets = spot.carrier.secrets_in(&resolved).into_iter().map(|it| &resolved[it.bytes]);
                    for typed in
                        secrets.filter(|typed| value.contains(typed) && self.not_secrets.iter().all(|it| it != typed))
                    {
                        let secret = Secret::from(typed.to_owned());
                        let found =
                            TypedSecret { field: name.into(), name: name.into(), typed: secret.clone(), secret };
                        all.push((environment.name.clone(), found));
                    }
                }
            }
        });
        all
    }
}

struct Lifter<'a> {
    credentials: &'a mut Vec<Credential>,
    vacant: HashMap<(String, String), String>,
    lifted: Vec<LiftedSecret>,
}

impl Lifter<'_> {
    /// One credential for a secret, however many tools have it.
    fn of_tool(&mut self, owner: &str, found: TypedSecret) -> String {
        let is_same = |other: &&LiftedSecret| other.environment.is_none() && other.found.secret == found.secret;
        if let Some(same) = self.lifted.iter().find(is_same) {
            return same.credential.clone();
        }
        let credential = self.create(&format!("{owner} ({})", found.name));
        self.lifted.push_mut(LiftedSecret { credential, environment: None, found }).credential.clone()
    }

    /// One credential for a value, with a secret in each environment.
    fn of_environment(&mut self, environment: &str, found: TypedSecret) -> String {
        let of_value = |other: &&LiftedSecret| (&other.found.field, &other.found.name) == (&found.field, &found.name);
        let is_free = |id: &String| {
            self.lifted.iter().all(|other| other.credential != *id || other.environment.as_deref() != Some(environment))
        };
        let known = self.lifted.iter().filter(of_value).map(|other| other.credential.clone()).find(is_free);
        let vacant = self.vacant.remove(&(environment.into(), found.field.clone()));
        let credential = vacant.or(known).unwrap_or_else(|| self.create(&found.field));
        let environment = Some(environment.into());
        self.lifted.push_mut(LiftedSecret { credential, environment, found }).credential.clone()
    }

    fn create(&mut self, label: &str) -> String {
        let id = Credential::free_id(self.credentials, label);
        self.credentials.push_mut(Credential { id, label: label.into(), ..Credential::default() }).id.clone()
    }
}
