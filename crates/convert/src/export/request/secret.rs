//! Where a secret belongs. An export has a placeholder there, and the report says what replaces it.

use serde_json::json;
use toolbooth_core::json;
use toolbooth_core::project::{ApiKey, Auth, KeyLocation, OAuth};
use toolbooth_core::secret::REDACTED;

use super::{Field, Filling};
use crate::export::names;
use crate::export::note::{Note, Notes};

const AUTHORIZATION: &str = "Authorization";

pub struct Secret {
    pub header: String,
    pub scheme: Scheme,
    /// The credential's id, or the header's name when the secret was typed into it.
    name: String,
}

pub enum Scheme {
    Bearer,
    Basic {
        username: String,
    },
    Key,
    OAuth(Box<OAuth>),
    /// Typed straight into a header of this tool.
    Typed {
        tool: String,
    },
}

impl Secret {
    /// One credential used in two ways is two secrets on a platform, so the way is part of the name.
    pub fn placeholder(&self) -> String {
        let way = match &self.scheme {
            Scheme::Bearer => "bearer",
            Scheme::Basic { .. } => "basic",
            Scheme::Key => "key",
            Scheme::OAuth(_) => "oauth",
            Scheme::Typed { tool } => &format!("of_{tool}"),
        };
        names::legal(&format!("replace_with_{}_{way}", self.name), "").to_uppercase()
    }

    /// What comes before the secret in the header.
    pub fn prefix(&self) -> &'static str {
        match self.scheme {
            Scheme::Bearer | Scheme::OAuth(_) => "Bearer ",
            Scheme::Basic { .. } => "Basic ",
            Scheme::Key | Scheme::Typed { .. } => "",
        }
    }

    /// The header's whole value, as a recipe: `Bearer <helpdesk>`.
    pub fn content(&self) -> String {
        format!("{}{}", self.prefix(), self.recipe())
    }

    /// The header's value on a platform that has no store for it.
    pub fn in_clear(&self, notes: &mut Notes) -> String {
        notes.add(Note::SecretInClear { placeholder: self.placeholder(), content: self.recipe() });
        format!("{}{}", self.prefix(), self.placeholder())
    }

    /// The placeholder of an OAuth connection that the user creates on the platform.
    pub fn connection(&self, oauth: &OAuth, notes: &mut Notes) -> String {
        let client_auth = json::text(&json!(oauth.client_auth)).into_owned();
        let own = [
            ("token_url", &oauth.token_url),
            ("client_id", &oauth.client_id),
            ("client_auth", &client_auth),
            ("scope", &oauth.scope),
            ("audience", &oauth.audience),
        ];
        let all = own.into_iter().chain(oauth.extra_params.iter().map(|pair| (pair.name.as_str(), &pair.value)));
        let settings: Vec<_> =
            all.filter(|(_, value)| !value.is_empty()).map(|(name, value)| format!("{name}={value}")).collect();
        let (placeholder, credential) = (self.placeholder(), self.name.clone());
        notes.add(Note::OauthToCreate { placeholder, credential, settings: settings.join(", ") });
        self.placeholder()
    }

    fn recipe(&self) -> String {
        match &self.scheme {
            Scheme::Basic { username } => format!("base64({username}:<{}>)", self.name),
            _ => format!("<{}>", self.name),
        }
    }
}

/// The sign-in, which replaces a header of its name, then the headers that had a secret typed into them.
pub fn take_from(headers: &mut Vec<Field>, auth: &Auth, tool: &str) -> Vec<Secret> {
    let sign_in = sign_in(auth);
    if let Some(secret) = &sign_in {
        headers.retain(|header| !header.name.eq_ignore_ascii_case(&secret.header));
    }
    let typed = headers.extract_if(.., |header| matches!(&header.filling, Filling::Fixed(value) if value == REDACTED));
    let secret =
        |Field { name, .. }| Secret { header: name.clone(), scheme: Scheme::Typed { tool: tool.into() }, name };
    sign_in.into_iter().chain(typed.map(secret)).collect()
}

/// No platform can put a stored secret into a query.
pub fn in_query(auth: &Auth, notes: &mut Notes) -> Option<Field> {
    let Auth::ApiKey(ApiKey { name, location: KeyLocation::Query, credential, .. }) = auth else {
        return None;
    };
    let secret = Secret { header: name.clone(), scheme: Scheme::Key, name: format!("{credential}_query") };
    notes.add(Note::SecretInClear { placeholder: secret.placeholder(), content: format!("<{credential}>") });
    Some(Field::fixed(name, secret.placeholder().into()))
}

fn sign_in(auth: &Auth) -> Option<Secret> {
    let (header, scheme) = match auth {
        Auth::None(_) | Auth::ApiKey(ApiKey { location: KeyLocation::Query, .. }) => return None,
        Auth::Bearer(_) => (AUTHORIZATION, Scheme::Bearer),
        Auth::Basic(basic) => (AUTHORIZATION, Scheme::Basic { username: basic.username.clone() }),
        Auth::ApiKey(key) => (key.name.trim(), Scheme::Key),
        Auth::OAuth(oauth) => (AUTHORIZATION, Scheme::OAuth(Box::new(oauth.clone()))),
    };
    Some(Secret { header: header.into(), scheme, name: auth.credential()?.into() })
}
