//! The HTTP clients. Each is built when first needed: loading the system's certificates takes longer than a local call.

use std::cell::{Cell, OnceCell};
use std::collections::HashMap;

use http::Uri;
use hyper_util::client::proxy::matcher::Matcher;
use reqwest::header::{ACCEPT_ENCODING, HeaderMap, HeaderValue};
use reqwest::redirect::Policy;
use reqwest::{Client, Proxy};
use tokio::runtime::{self, Handle};
use toolbooth_core::wire::url::is_loopback;
use toolbooth_core::{Message, Result, limits};
use url::Url;

use super::body::ACCEPTED_CODINGS;
use super::failure::root_cause;
use super::macos_exceptions;
use super::settings::{ClientCertificate, NetworkSettings, ReadFile, not_pem};

pub struct Clients {
    settings: NetworkSettings,
    read_file: ReadFile,
    proxies: OnceCell<Result<Matcher>>,
    built: HashMap<Route, Client>,
}

#[derive(Clone, PartialEq, Eq, Hash)]
struct Route {
    /// With its login. One choice holds for a whole exchange, since a redirect never leaves its origin.
    proxy: Option<(Uri, Option<HeaderValue>)>,
    is_secure: bool,
    certificate: Option<ClientCertificate>,
    /// A connection is driven by the runtime that opened it, so no other waits for that one.
    runtime: Option<runtime::Id>,
}

impl Clients {
    pub fn new(settings: NetworkSettings, read_file: ReadFile) -> Self {
        Self { settings, read_file, proxies: OnceCell::new(), built: HashMap::new() }
    }

    pub fn get(&mut self, url: &Url) -> Result<Client> {
        let (proxy, certificate) = (self.proxy(url)?, self.settings.certificate_for(url).cloned());
        let is_secure =
            url.scheme() == "https" || proxy.as_ref().is_some_and(|(at, _)| at.scheme_str() == Some("https"));
        let route = Route { proxy, is_secure, certificate, runtime: Handle::try_current().ok().map(|it| it.id()) };
        if !self.built.contains_key(&route) {
            self.built.insert(route.clone(), self.build(&route)?);
        }
        Ok(self.built[&route].clone())
    }

    /// Whether every setting can be used.
    pub fn check(&self) -> Result<()> {
        self.settings.proxies()?;
        let certificates = self.settings.client_certificates.iter().cloned().map(Some);
        let route = |certificate| Route { proxy: None, is_secure: true, certificate, runtime: None };
        [None].into_iter().chain(certificates).try_for_each(|certificate| self.build(&route(certificate)).map(drop))
    }

    /// The host and port of the proxy that carries requests to `url`, if one does.
    pub fn proxy_for(&self, url: &Url) -> Option<String> {
        Some(self.proxy(url).ok()??.0.authority()?.to_string())
    }

    fn proxy(&self, url: &Url) -> Result<Option<(Uri, Option<HeaderValue>)>> {
        // A proxy could not reach this computer's own addresses.
        if is_loopback(url) || (self.settings.proxy.trim().is_empty() && macos_exceptions::cover(url)) {
            return Ok(None);
        }
        let proxies = self.proxies.get_or_init(|| self.settings.proxies()).as_ref().map_err(Message::clone)?;
        let origin = url.origin().ascii_serialization().parse().map_err(Message::unexpected)?;
        Ok(proxies.intercept(&origin).map(|proxy| (proxy.uri().clone(), proxy.basic_auth().cloned())))
    }

    fn build(&self, route: &Route) -> Result<Client> {
        let mut builder = Client::builder()
            .user_agent(concat!("toolbooth/", env!("CARGO_PKG_VERSION")))
            .default_headers(HeaderMap::from_iter([(ACCEPT_ENCODING, HeaderValue::from_static(ACCEPTED_CODINGS))]))
            .redirect(within_one_origin())
            .referer(false)
            .no_proxy();
        if let Some((address, login)) = &route.proxy {
            let proxy = Proxy::all(address.to_string()).map_err(|_| Message::InvalidProxy)?;
            builder = builder.proxy(login.iter().cloned().fold(proxy, Proxy::custom_http_auth));
        }
        builder = if route.is_secure {
            builder.tls_certs_merge(self.settings.authorities(self.read_file)?)
        } else {
            builder.tls_certs_only([])
        };
        if let Some(certificate) = &route.certificate {
            builder = builder.identity(certificate.identity(self.read_file)?);
        }
        builder.build().map_err(|error| match &route.certificate {
            Some(certificate) => certificate.unusable(),
            None if route.is_secure && !self.settings.ca_file.is_empty() => not_pem(&self.settings.ca_file),
            None => Message::unexpected(root_cause(&error)),
        })
    }
}

tokio::task_local! {
    /// Whether the request under way is still a POST, which a redirect policy is not told.
    pub static IS_POST: Cell<bool>;
}

/// A redirect that is not followed comes back as the answer.
fn within_one_origin() -> Policy {
    Policy::custom(|attempt| {
        let stays = attempt.previous().iter().all(|previous| previous.origin() == attempt.url().origin());
        // A 301 or a 302 turns a POST into a GET before it is done, and a 303 once it is.
        let status = attempt.status().as_u16();
        let drops_write =
            IS_POST.with(|is_post| is_post.replace(is_post.get() && status != 303) && matches!(status, 301 | 302));
        if stays && !drops_write && attempt.previous().len() <= limits::REDIRECTS {
            attempt.follow()
        } else {
            attempt.stop()
        }
    })
}
