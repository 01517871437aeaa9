//! A project's credentials: who uses each, and where they send its secret.

use indexmap::IndexSet;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Action, Environment, Extra, Function, Project, Service, Templated, is_default, or};
use crate::wire::url;
use crate::{Message, Result, names};

/// The name of a secret. The secret itself is never in the file.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
pub struct Credential {
    pub id: String,
    #[serde(skip_serializing_if = "is_default")]
    pub label: String,
    #[serde(flatten)]
    pub extra: Extra,
}

impl Credential {
    pub fn title(&self) -> &str {
        or(&self.label, &self.id)
    }

    /// An id made from `label`, with an environment variable that none of `all` has.
    pub(super) fn free_id(all: &[Self], label: &str) -> String {
        let taken: IndexSet<_> = all.iter().map(|each| names::secret_variable(&each.id)).collect();
        names::unique(&names::snake_case(label), |id| taken.contains(&names::secret_variable(id)))
    }
}

impl Project {
    pub fn credential(&self, id: &str) -> Result<&Credential> {
        let found = self.credentials.iter().find(|credential| credential.id == id);
        found.ok_or_else(|| Message::UnknownCredential { credential: id.into() })
    }

    /// Its label, with its id when another has that label too.
    pub fn credential_title(&self, credential: &Credential) -> String {
        let (title, id) = (credential.title(), &credential.id);
        if self.has_other_titled(id, title) && title != id { format!("{title} ({id})") } else { title.into() }
    }

    /// Whether a credential other than `id` has this label.
    pub fn has_other_titled(&self, id: &str, label: &str) -> bool {
        self.credentials.iter().any(|other| other.id != id && other.title().eq_ignore_ascii_case(label))
    }

    pub fn free_credential_id(&self, label: &str) -> String {
        Credential::free_id(&self.credentials, label)
    }

    /// Fails when the variable that supplies this credential would supply another too.
    pub fn require_own_variable(&self, id: &str) -> Result<()> {
        let variable = names::secret_variable(id);
        let other =
            self.credentials.iter().find(|other| other.id != id && names::secret_variable(&other.id) == variable);
        other.map_or(Ok(()), |other| {
            Err(Message::SharedVariable { first: id.into(), second: other.id.clone(), variable })
        })
    }

    /// The Function tools and services that use a credential, in any environment.
    pub fn users_of(&self, credential: &str) -> IndexSet<&str> {
        let environments = self.environments.iter().map(Some).chain([None]);
        environments.flat_map(|environment| self.uses_of(credential, environment)).map(|(user, _)| user).collect()
    }

    pub fn origins_of(&self, credential: &str, environment: Option<&Environment>) -> IndexSet<String> {
        self.uses_of(credential, environment).into_iter().flat_map(|(_, origins)| origins).collect()
    }

    pub(super) fn uses_of(&self, credential: &str, environment: Option<&Environment>) -> Vec<(&str, IndexSet<String>)> {
        let mut uses = Vec::new();
        for function @ Function { endpoint_url, headers, .. } in &self.functions {
            let request =
                Function { endpoint_url: endpoint_url.clone(), headers: headers.clone(), ..Function::default() };
            if function.credential() == Some(credential) || holds(request, credential, environment) {
                uses.push((function.name.as_str(), origin(endpoint_url, environment).into_iter().collect()));
            }
        }
        for service in &self.web_services {
            let request = |Action { path, headers, fixed_params, body, .. }: &Action| Action {
                path: path.clone(),
                headers: headers.clone(),
                fixed_params: fixed_params.clone(),
                body: body.clone(),
                ..Action::default()
            };
            if service.auth.credential() == Some(credential) || holds(service.connection(), credential, environment) {
                uses.push((service.title(), service.origins(environment)));
            } else if service.actions.iter().any(|action| holds(request(action), credential, environment)) {
                uses.push((service.title(), origin(&service.base_url, environment).into_iter().collect()));
            }
        }
        uses
    }
}

impl Service {
    /// With OAuth, the token's destination counts too: a token is as good as the secret that buys it.
    pub fn origins(&self, environment: Option<&Environment>) -> IndexSet<String> {
        let addresses = self.auth.token_url().into_iter().chain([self.base_url.as_str()]);
        addresses.filter_map(|text| origin(text, environment)).collect()
    }
}

fn holds(holder: impl Templated, credential: &str, environment: Option<&Environment>) -> bool {
    holder.resolved(environment).unwrap_or(holder).credentials().iter().any(|(_, id)| id == credential)
}

fn origin(text: &str, environment: Option<&Environment>) -> Option<String> {
    let url = url::parse(&Environment::resolve(environment, text).ok()?).ok()?;
    Some(url.origin().ascii_serialization())
}
