use serde::{Deserialize, Serialize};
use toolbooth_core::Result;
use toolbooth_core::project::{
    ApiKey, Auth, Basic, Bearer, ClientAuth, KeyLocation, NoAuth, OAuth, Project, Service, mistyped,
};
use ts_rs::TS;

use super::{Faults, PairForm, extra, id_or_name, rest, text_of};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct ServiceForm {
    /// The id that it is saved under. None while it is new.
    pub original: Option<String>,
    /// Follows the name while empty.
    pub id: String,
    pub name: String,
    pub description: String,
    pub base_url: String,
    pub auth: AuthForm,
    pub headers: Vec<PairForm>,
    pub timeout_seconds: String,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum AuthType {
    #[default]
    None,
    Bearer,
    Basic,
    ApiKey,
    #[serde(rename = "oauth2")]
    OAuth,
}

/// The fields of every type at once, so that trying another type loses nothing.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct AuthForm {
    #[serde(rename = "type")]
    pub kind: AuthType,
    /// Empty for a new credential, which saving creates.
    pub credential: String,
    pub username: String,
    pub name: String,
    #[serde(rename = "in")]
    pub location: KeyLocation,
    pub token_url: String,
    pub client_id: String,
    pub scope: String,
    pub audience: String,
    pub client_auth: ClientAuth,
    pub extra_params: Vec<PairForm>,
    pub rest: String,
}

impl ServiceForm {
    pub fn new(original: Option<String>, service: &Service) -> Self {
        Self {
            original,
            id: service.id.clone(),
            name: service.name.clone(),
            description: service.description.clone(),
            base_url: service.base_url.clone(),
            auth: AuthForm::new(&service.auth),
            headers: PairForm::all(&service.headers),
            timeout_seconds: text_of(service.timeout_seconds.as_ref()),
        }
    }

    /// The service, with the actions that it has in `project`. A new credential is added to `project`.
    pub fn read(&self, project: &mut Project, faults: &mut Faults) -> Result<Service> {
        let mut credential = self.auth.credential.clone();
        let id = id_or_name(&self.id, &self.name);
        if credential.is_empty() && self.auth.kind != AuthType::None {
            credential = project.free_credential_id(&format!("{id} secret"));
            project.add_credential(credential.clone(), &self.name)?;
        }
        let saved = self.original.as_ref().and_then(|id| project.service(id).ok());
        Ok(Service {
            id,
            name: self.name.trim().into(),
            description: self.description.clone(),
            base_url: self.base_url.trim().trim_end_matches('/').into(),
            auth: self.auth.read(credential),
            headers: PairForm::read_all(&self.headers),
            timeout_seconds: faults.number("timeoutSeconds", &self.timeout_seconds),
            ..saved.cloned().unwrap_or_default()
        })
    }
}

impl AuthForm {
    pub fn new(auth: &Auth) -> Self {
        let credential = auth.credential().unwrap_or_default().into();
        // It shows the nearest choice in place of a mistyped one, and saving it writes that.
        let form = Self { credential, rest: rest(&mistyped::without_notes(auth.extra())), ..Self::default() };
        match auth {
            Auth::None(_) => form,
            Auth::Bearer(_) => Self { kind: AuthType::Bearer, ..form },
            Auth::Basic(basic) => Self { kind: AuthType::Basic, username: basic.username.clone(), ..form },
            Auth::ApiKey(key) => {
                Self { kind: AuthType::ApiKey, name: key.name.clone(), location: key.location, ..form }
            }
            Auth::OAuth(oauth) => Self {
                kind: AuthType::OAuth,
                token_url: oauth.token_url.clone(),
                client_id: oauth.client_id.clone(),
                scope: oauth.scope.clone(),
                audience: oauth.audience.clone(),
                client_auth: oauth.client_auth,
                extra_params: PairForm::all(&oauth.extra_params),
                ..form
            },
        }
    }

    fn read(&self, credential: String) -> Auth {
        let extra = extra(&self.rest);
        match self.kind {
            AuthType::None => Auth::None(NoAuth { extra }),
            AuthType::Bearer => Auth::Bearer(Bearer { credential, extra }),
            AuthType::Basic => Auth::Basic(Basic { username: self.username.trim().into(), credential, extra }),
            AuthType::ApiKey => {
                Auth::ApiKey(ApiKey { name: self.name.trim().into(), location: self.location, credential, extra })
            }
            AuthType::OAuth => Auth::OAuth(OAuth {
                token_url: self.token_url.trim().into(),
                client_id: self.client_id.trim().into(),
                credential,
                scope: self.scope.trim().into(),
                audience: self.audience.trim().into(),
                client_auth: self.client_auth,
                extra_params: PairForm::read_all(&self.extra_params),
                extra,
            }),
        }
    }
}
