//! A URL as a source writes it.

use toolbooth_core::wire::{decode, url};

use super::first;
use super::keys::without_credentials;
use super::sign_in::SignIn;

/// A URL that may hold `{{variables}}`, which a strict parser would refuse or encode.
pub struct Address<'a> {
    pub origin: String,
    pub login: Option<SignIn>,
    pub path: &'a str,
    pub query: &'a str,
}

impl<'a> Address<'a> {
    pub fn split(url: &'a str) -> Self {
        let url = url.trim().split('#').next().unwrap_or_default();
        let (url, query) = url.split_once('?').unwrap_or((url, ""));
        let (scheme, rest) = url.split_once("://").filter(|(scheme, _)| !scheme.contains('/')).unwrap_or(("", url));
        let (authority, path) = rest.split_at(rest.find('/').unwrap_or(rest.len()));
        let (login, host) = authority.rsplit_once('@').map_or((None, authority), |(login, host)| (Some(login), host));
        let login = login.map(|login| {
            let (user, password) = login.split_once(':').unwrap_or((login, ""));
            SignIn::basic(&decode(user), &decode(password))
        });
        // curl and Postman would always take http, which is no way to send a secret over the internet.
        let is_local = scheme.is_empty() && url::parse(&format!("http://{host}")).is_ok_and(|it| url::is_private(&it));
        let scheme = first([scheme, if is_local { "http" } else { "https" }]);
        let origin = if host.is_empty() || host.contains('{') { host.into() } else { format!("{scheme}://{host}") };
        Self { origin, login, path, query }
    }
}

/// What follows `base` in `path`, whichever credentials the two hold.
pub fn below<'a>(base: &str, path: &'a str) -> Option<&'a str> {
    let end = path.match_indices('/').nth(base.matches('/').count()).map_or(path.len(), |(at, _)| at);
    (base.is_empty() || without_credentials(&path[..end]) == without_credentials(base))
        .then(|| if base.is_empty() { path } else { &path[end..] })
}
