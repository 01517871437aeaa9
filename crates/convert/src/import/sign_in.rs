//! The ways in which a source signs in, as the project's auth types.

use base64::prelude::{BASE64_STANDARD, Engine};
use serde_json::json;
use toolbooth_core::project::{ApiKey, Auth, Basic, Bearer, KeyLocation, OAuth, Pair};
use toolbooth_core::secret::Secret;
use toolbooth_core::template;
use toolbooth_core::wire::{is_header_name, url};

use super::note::{Note, Notes};
use super::secrets::{self, real};

const AUTHORIZATION: &str = "Authorization";

/// An auth whose credential has no id yet, and its secret if the source gives it.
#[derive(Debug, Clone, Default)]
pub struct SignIn {
    pub auth: Auth,
    pub secret: Option<Secret>,
    /// What the user must know to complete it.
    pub(super) note: Option<Note>,
}

impl SignIn {
    pub(super) fn bearer(token: &str) -> Self {
        Self { auth: Auth::Bearer(Bearer::default()), secret: real(token), note: None }
    }

    pub(super) fn basic(user: &str, password: &str) -> Self {
        // Many APIs take their key for the user name, with no password or a dummy one.
        if !user.is_empty() && (password.len() <= 1 || matches!(password, "api_token" | "x-oauth-basic")) {
            let pair = real(user).map(|_| BASE64_STANDARD.encode(format!("{user}:{password}")));
            return Self::prefixed(AUTHORIZATION, "Basic ", &pair.unwrap_or_default());
        }
        let username = real(user).map(|_| user.to_owned()).unwrap_or_default();
        let note = username.is_empty().then_some(Note::SignInIncomplete);
        Self { auth: Auth::Basic(Basic { username, ..Basic::default() }), secret: real(password), note }
    }

    pub(super) fn key(name: &str, location: KeyLocation, value: &str) -> Self {
        let name = name.trim();
        let is_usable = if location == KeyLocation::Header { is_header_name(name) } else { !name.is_empty() };
        let name = if is_usable { name } else { "X-API-Key" }.into();
        let auth = Auth::ApiKey(ApiKey { name, location, ..ApiKey::default() });
        Self { auth, secret: real(value), note: (!is_usable).then_some(Note::SignInIncomplete) }
    }

    /// A header whose value is a fixed text and then the secret. The credential holds both.
    pub(super) fn prefixed(name: &str, prefix: &str, value: &str) -> Self {
        let secret = real(value).map(|_| format!("{prefix}{value}").into());
        let note = secret.is_none().then(|| Note::SecretWithPrefix { prefix: prefix.into() });
        Self { secret, note, ..Self::key(name, KeyLocation::Header, "") }
    }

    pub(super) fn header(name: &str, value: &str) -> Self {
        if !name.eq_ignore_ascii_case(AUTHORIZATION) {
            return Self::key(name, KeyLocation::Header, value);
        }
        let (scheme, rest) = value.trim().split_once(' ').unwrap_or((value.trim(), ""));
        let login = || String::from_utf8(BASE64_STANDARD.decode(rest.trim()).ok()?).ok();
        match scheme.to_ascii_lowercase().as_str() {
            "bearer" => Self::bearer(rest),
            "basic" if let Some((user, password)) = login().as_ref().and_then(|login| login.split_once(':')) => {
                Self::basic(user, password)
            }
            _ if rest.is_empty() => Self::key(name, KeyLocation::Header, value),
            _ => Self::prefixed(name, &format!("{scheme} "), rest),
        }
    }

    /// A token URL that cannot be used is left to an environment value, which `check` then asks for.
    pub(super) fn oauth(mut settings: OAuth, secret: &str) -> Self {
        let is_usable = url::parse_token_url(&settings.token_url).is_ok();
        if !is_usable {
            settings.token_url = template::hole("env.token_url");
        }
        if real(&settings.client_id).is_none() {
            settings.client_id.clear();
        }
        let note = (!is_usable || settings.client_id.is_empty()).then_some(Note::SignInIncomplete);
        Self { auth: Auth::OAuth(settings), secret: real(secret), note }
    }

    pub(super) fn noting(self, note: Note) -> Self {
        Self { note: Some(note), ..self }
    }

    /// Takes out the headers that have a secret typed into them.
    pub(super) fn take_from(headers: &mut Vec<Pair>) -> Vec<Self> {
        let is_typed = |header: &mut Pair| secrets::is_secret_header(&header.name) && real(&header.value).is_some();
        headers.extract_if(.., is_typed).map(|header| Self::header(header.name.trim(), &header.value)).collect()
    }

    /// The header or the query field that carries the secret.
    pub fn carrier(&self) -> &str {
        match &self.auth {
            Auth::ApiKey(key) => &key.name,
            Auth::None(_) | Auth::Bearer(_) | Auth::Basic(_) | Auth::OAuth(_) => AUTHORIZATION,
        }
    }

    /// Whether `auth` would send the secret in the same way.
    pub fn is_like(&self, auth: &Auth) -> bool {
        shape(&self.auth) == shape(auth)
    }

    /// Its auth, reading this credential.
    pub fn auth_with(&self, id: &str) -> Auth {
        self.auth.with_credential(id)
    }
}

/// A service has one sign-in. Gives the best of `all`, and the secrets of the others.
pub fn choose(mut all: Vec<SignIn>, notes: &mut Notes) -> (SignIn, Vec<(String, Secret)>) {
    notes.extend(
        all.extract_if(.., |sign_in| sign_in.auth.credential().is_none()).filter_map(|unsupported| unsupported.note),
    );
    all.sort_by_key(|sign_in| sign_in.secret.is_none());
    // A browser adds its cookies to every request, whatever signs it.
    all.sort_by_key(|sign_in| match sign_in.carrier().to_ascii_lowercase().as_str() {
        "authorization" => 0,
        name if name.contains("csrf") || name.contains("xsrf") => 3,
        "cookie" => 2,
        _ => 1,
    });
    let mut all = all.into_iter();
    let chosen = all.next().unwrap_or_default();
    notes.extend(chosen.note.clone());
    let repeats = |other: &SignIn| {
        other.carrier().eq_ignore_ascii_case(chosen.carrier())
            && (other.secret.is_none() || other.secret == chosen.secret)
    };
    let others = all.filter(|other| !repeats(other));
    let unsent = set_aside(others, notes);
    (chosen, unsent)
}

pub fn set_aside(unused: impl IntoIterator<Item = SignIn>, notes: &mut Notes) -> Vec<(String, Secret)> {
    let named = unused.into_iter().map(|sign_in| (sign_in.carrier().to_owned(), sign_in.secret));
    let left_out = named.inspect(|(name, _)| _ = notes.insert(Note::SecretNotSent { name: name.clone() }));
    left_out.filter_map(|(name, secret)| Some((name, secret?))).collect()
}

/// What tells two sign-ins apart, besides their secrets and their scopes.
pub fn shape(auth: &Auth) -> String {
    let detail = match auth {
        Auth::None(_) | Auth::Bearer(_) => String::new(),
        Auth::Basic(basic) => basic.username.clone(),
        Auth::ApiKey(key) => format!("{} {}", json!(key.location), key.name.to_ascii_lowercase()),
        Auth::OAuth(oauth) => format!("{} {}", oauth.token_url, oauth.client_id),
    };
    format!("{} {detail}", auth.type_name())
}
