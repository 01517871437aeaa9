//! Where a secret belongs. An export has a placeholder there, and the report says what replaces it.

use serde_json::json;
use toolbooth_core::json;
use toolbooth_core::project::{ApiKey, Auth, KeyLocation, OAuth};
use toolbooth_core::template::Template;

use super::{Field, Filling};
use crate::export::names;
use crate::export::note::{Note, Notes};

const AUTHORIZATION: &str = "Authorization";

pub struct Secret {
    pub header: String,
    pub scheme: Scheme,
    /// The credential's id, or the words of a [`Scheme::Text`].
    name: String,
}

pub enum Scheme {
    Bearer,
    Basic {
        username: String,
    },
    Key,
    OAuth(Box<OAuth>),
    /// A header's own text around its credentials, such as `Token {{credential.crm}}`.
    Text(Template),
}

impl Secret {
    /// One credential used in two ways is two secrets on a platform, so the way is part of the name.
    pub fn placeholder(&self) -> String {
        let way = match &self.scheme {
            Scheme::Bearer => "bearer",
            Scheme::Basic { .. } => "basic",
            Scheme::Key => "key",
            Scheme::OAuth(_) => "oauth",
            Scheme::Text(_) => "header",
        };
        placeholder(&self.name, way)
    }

    /// What comes before the secret in the header.
    pub fn prefix(&self) -> &'static str {
        match self.scheme {
            Scheme::Bearer | Scheme::OAuth(_) => "Bearer ",
            Scheme::Basic { .. } => "Basic ",
            Scheme::Key | Scheme::Text(_) => "",
        }
    }

    /// The header's whole value, as a recipe: `Bearer <helpdesk>`.
    pub fn content(&self) -> String {
        format!("{}{}", self.prefix(), self.recipe())
    }

    /// The header's value on a platform that has no store for it.
    pub fn in_clear(&self, notes: &mut Notes) -> String {
        if let Scheme::Text(text) = &self.scheme {
            return with_placeholders(text.as_str(), notes);
        }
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
        let extra = oauth.extra_params.iter().map(|pair| (pair.name.as_str(), pair.content()));
        let all = own.into_iter().map(|(name, value)| (name, value.clone())).chain(extra);
        let settings: Vec<_> = all
            .filter(|(_, value)| !value.is_empty())
            .map(|(name, value)| format!("{name}={}", as_recipe(&value)))
            .collect();
        let (placeholder, credential) = (self.placeholder(), self.name.clone());
        notes.add(Note::OauthToCreate { placeholder, credential, settings: settings.join(", ") });
        self.placeholder()
    }

    fn recipe(&self) -> String {
        match &self.scheme {
            Scheme::Basic { username } => format!("base64({}:<{}>)", as_recipe(username), self.name),
            Scheme::Text(text) => as_recipe(text.as_str()),
            Scheme::Bearer | Scheme::Key | Scheme::OAuth(_) => format!("<{}>", self.name),
        }
    }
}

fn placeholder(name: &str, way: &str) -> String {
    names::legal(&format!("replace_with_{name}_{way}"), "").to_uppercase()
}

/// `text`, with `<id>` for each credential.
pub fn as_recipe(text: &str) -> String {
    Template::new(text).fill_credentials(|id| Some(format!("<{id}>")))
}

/// `text`, with a placeholder for each credential, whose secret is to be written there in clear.
pub fn with_placeholders(text: &str, notes: &mut Notes) -> String {
    Template::new(text).fill_credentials(|id| {
        let placeholder = placeholder(id, "value");
        notes.add(Note::SecretInClear { placeholder: placeholder.clone(), content: format!("<{id}>") });
        Some(placeholder)
    })
}

/// Writes placeholders into fixed values. Gives the names of those that took one.
pub fn fill_fields(fields: &mut [Field], notes: &mut Notes) -> Vec<String> {
    let mut names = Vec::new();
    for Field { name, filling } in fields {
        let Filling::Fixed(value) = filling else { continue };
        json::visit_texts(value, &mut |text| {
            let filled = with_placeholders(text, notes);
            if std::mem::replace(text, filled) != *text {
                names.push(name.clone());
            }
        });
    }
    names
}

/// The sign-in, which replaces a header of its name, then the headers that hold credentials and no variable.
pub fn take_from(headers: &mut Vec<Field>, auth: &Auth) -> Vec<Secret> {
    let mut secrets = Vec::from_iter(sign_in(auth));
    headers.retain(|header| secrets.iter().all(|secret| !header.name.eq_ignore_ascii_case(&secret.header)));
    headers.retain(|header| of_header(header).map(|secret| secrets.push(secret)).is_none());
    secrets
}

fn of_header(Field { name: header, filling }: &Field) -> Option<Secret> {
    let Filling::Fixed(value) = filling else { return None };
    let text = Template::new(json::text(value));
    text.credentials().next().filter(|_| text.open_holes().next().is_none())?;
    let name = text.fill_credentials(|id| Some(id.to_owned()));
    let scheme = if text.sole_credential().is_some() { Scheme::Key } else { Scheme::Text(text) };
    Some(Secret { header: header.clone(), scheme, name })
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
