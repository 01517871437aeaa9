//! The HTTP clients. Each is built when first needed: loading the system's certificates takes longer than a local call.

use std::cell::Cell;
use std::collections::HashMap;

use hyper_util::client::proxy::matcher::Matcher;
use reqwest::Client;
use reqwest::header::{ACCEPT_ENCODING, HeaderMap, HeaderValue};
use reqwest::redirect::Policy;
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
    built: HashMap<Route, Client>,
}

#[derive(Clone, PartialEq, Eq, Hash)]
struct Route {
    skips_proxy: bool,
    is_secure: bool,
    certificate: Option<ClientCertificate>,
}

impl Clients {
    pub fn new(settings: NetworkSettings, read_file: ReadFile) -> Self {
        Self { settings, read_file, built: HashMap::new() }
    }

    pub fn get(&mut self, url: &Url) -> Result<Client> {
        let (skips_proxy, certificate) = (self.skips_proxy(url), self.settings.certificate_for(url).cloned());
        // The way to a plain server can still be a secure proxy.
        let route = Route { skips_proxy, is_secure: !skips_proxy || url.scheme() == "https", certificate };
        if !self.built.contains_key(&route) {
            self.built.insert(route.clone(), self.build(&route)?);
        }
        Ok(self.built[&route].clone())
    }

    /// Whether every setting can be used.
    pub fn check(&self) -> Result<()> {
        let certificates = self.settings.client_certificates.iter().cloned().map(Some);
        let route = |certificate| Route { skips_proxy: false, is_secure: true, certificate };
        [None].into_iter().chain(certificates).try_for_each(|certificate| self.build(&route(certificate)).map(drop))
    }

    /// The host and port of the proxy that carries requests to `url`, if one does.
    pub fn proxy_for(&self, url: &Url) -> Option<String> {
        let matcher = match self.settings.proxy_address().ok()? {
            _ if self.skips_proxy(url) => return None,
            Some(address) => {
                let exceptions = std::env::var("NO_PROXY").or_else(|_| std::env::var("no_proxy"));
                Matcher::builder().all(address.to_string()).no(exceptions.unwrap_or_default()).build()
            }
            None => Matcher::from_system(),
        };
        // The matcher has taken the login out.
        Some(matcher.intercept(&url.as_str().parse().ok()?)?.uri().authority()?.to_string())
    }

    /// A proxy could not reach this computer's own addresses.
    fn skips_proxy(&self, url: &Url) -> bool {
        is_loopback(url) || (self.settings.proxy.trim().is_empty() && macos_exceptions::cover(url))
    }

    fn build(&self, route: &Route) -> Result<Client> {
        let mut builder = Client::builder()
            .user_agent(concat!("toolbooth/", env!("CARGO_PKG_VERSION")))
            .default_headers(HeaderMap::from_iter([(ACCEPT_ENCODING, HeaderValue::from_static(ACCEPTED_CODINGS))]))
            .redirect(within_one_origin())
            .referer(false);
        if route.skips_proxy {
            builder = builder.no_proxy();
        } else if let Some(proxy) = self.settings.proxy()? {
            builder = builder.proxy(proxy);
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
