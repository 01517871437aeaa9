//! The ways in which a source signs in, as the project's auth types.

use base64::prelude::{BASE64_STANDARD, Engine};
use serde_json::json;
use toolbooth_core::project::{Action, ApiKey, Auth, Basic, Bearer, FixedParam, KeyLocation, Location, OAuth, Pair};
use toolbooth_core::secret::{Carrier, Secret, real};
use toolbooth_core::template;
use toolbooth_core::wire::{is_header_name, url};

use super::keys::{Keys, without_credentials};
use super::note::{Note, Notes};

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

    /// Takes out the first header that is a secret, and whose sign-in `is_wanted`.
    pub(super) fn take_from(headers: &mut Vec<Pair>, is_wanted: impl Fn(&Self) -> bool) -> Option<Self> {
        let typed = headers.iter().enumerate().filter(|(_, it)| Carrier::Header(&it.name).is_secret(&it.value));
        let (at, sign_in) =
            typed.map(|(at, it)| (at, Self::header(it.name.trim(), &it.value))).find(|(_, it)| is_wanted(it))?;
        headers.remove(at);
        Some(sign_in)
    }

    /// Writes it into a request that signs in as `main` does. Only OAuth has no place there, and what `main` replaces.
    pub(super) fn send_beside(self, main: &Auth, action: &mut Action, keys: &mut Keys) -> Option<Note> {
        let name = self.carrier().to_owned();
        let is_taken = self.shares_carrier_with(main) || self.is_in_header() && has_header(action, &name);
        let (prefix, secret) = match &self.auth {
            Auth::None(_) => return self.note,
            Auth::OAuth(_) => return Some(Note::SecretNotSent { name }),
            _ if is_taken => return Some(Note::SecretNotSent { name }),
            Auth::ApiKey(_) => ("", self.secret.clone()),
            Auth::Bearer(_) => ("Bearer ", self.secret.clone()),
            Auth::Basic(Basic { username, .. }) => {
                let user = keys.spelled_out(username);
                let pair = |password: &Secret| BASE64_STANDARD.encode(format!("{user}:{}", password.expose())).into();
                ("Basic ", self.secret.as_ref().map(pair))
            }
        };
        let content = format!("{prefix}{}", keys.hold(&name, secret));
        if self.is_in_header() {
            action.headers.push_mut(Pair { name, ..Pair::default() }).set_content(content);
        } else {
            let fixed = FixedParam { name, location: Some(Location::Query), ..FixedParam::default() };
            action.fixed_params.push_mut(fixed).set_content(content.into());
        }
        self.note
    }

    fn is_in_header(&self) -> bool {
        !matches!(self.auth, Auth::ApiKey(ApiKey { location: KeyLocation::Query, .. }))
    }

    fn shares_carrier_with(&self, auth: &Auth) -> bool {
        let other = Self { auth: auth.clone(), ..Self::default() };
        auth.credential().is_some()
            && self.is_in_header() == other.is_in_header()
            && self.carrier().eq_ignore_ascii_case(other.carrier())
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
        are_alike(&self.auth, auth)
    }

    /// Its auth, reading this credential.
    pub fn auth_with(&self, id: &str) -> Auth {
        self.auth.with_credential(id)
    }
}

fn has_header(action: &Action, name: &str) -> bool {
    action.headers.iter().any(|header| header.name.eq_ignore_ascii_case(name))
}

/// A service has one sign-in. Gives the best of `all`, and has `action` send the others.
pub fn choose(mut all: Vec<SignIn>, action: &mut Action, keys: &mut Keys, notes: &mut Notes) -> SignIn {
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
    let mut seen = Vec::<SignIn>::new();
    for sign_in in all {
        let is_repeated = |earlier: &SignIn| {
            sign_in.shares_carrier_with(&earlier.auth) && (sign_in.secret.is_none() || sign_in.secret == earlier.secret)
        };
        if !seen.iter().any(is_repeated) {
            seen.push(sign_in);
        }
    }
    let mut all = seen.into_iter();
    let chosen = all.next().unwrap_or_default();
    notes.extend(chosen.note.clone());
    notes.extend(all.filter_map(|other| other.send_beside(&chosen.auth, action, keys)));
    chosen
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

/// Whether they have one shape, whatever their credentials are called.
pub fn are_alike(one: &Auth, other: &Auth) -> bool {
    without_credentials(&shape(one)) == without_credentials(&shape(other))
}
