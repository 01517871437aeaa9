//! What a company's network asks of a client: a proxy, a certificate authority of its own, client certificates.

use ::url::Url;
use hyper_util::client::proxy::matcher::Matcher;
use reqwest::{Certificate, Identity};
use serde::{Deserialize, Serialize};
use toolbooth_core::wire::url;
use toolbooth_core::{Message, Result, json};
use ts_rs::TS;

/// Gives the bytes of a file, from its path as the user typed it.
pub type ReadFile = fn(&str) -> Result<Vec<u8>>;

/// They are this user's, and hold for all projects. An empty text sets nothing.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(default, rename_all = "camelCase")]
pub struct NetworkSettings {
    /// Used in place of the system's proxy.
    pub proxy: String,
    /// PEM certificates, trusted beside the system's.
    pub ca_file: String,
    pub client_certificates: Vec<ClientCertificate>,
}

#[derive(Debug, Clone, Default, PartialEq, Eq, Hash, Serialize, Deserialize, TS)]
#[serde(default, rename_all = "camelCase")]
pub struct ClientCertificate {
    /// `api.example.com`, `api.example.com:8443`, `*.example.com` or `*`.
    pub host: String,
    pub certificate_file: String,
    /// Empty when the certificate's file holds the key too.
    pub key_file: String,
}

impl NetworkSettings {
    /// What the environment's variables set, for CI. They come before the stored settings.
    pub fn from_variables() -> Self {
        let variable = |name| std::env::var(name).unwrap_or_default();
        let certificate = ClientCertificate {
            host: "*".into(),
            certificate_file: variable("TOOLBOOTH_CLIENT_CERT"),
            key_file: variable("TOOLBOOTH_CLIENT_KEY"),
        };
        Self {
            proxy: String::new(),
            ca_file: variable("TOOLBOOTH_CA_FILE"),
            client_certificates: Vec::from_iter(Some(certificate).filter(|it| !it.certificate_file.is_empty())),
        }
    }

    /// These settings, completed by `stored`.
    pub fn over(mut self, stored: Self) -> Self {
        if self.ca_file.is_empty() {
            self.ca_file = stored.ca_file;
        }
        self.client_certificates.extend(stored.client_certificates);
        Self { proxy: stored.proxy, ..self }
    }

    /// Tells which proxy carries a request. A login is refused here, since it would be stored in the database.
    pub(super) fn proxies(&self) -> Result<Matcher> {
        let address = match self.proxy.trim() {
            "" => return Ok(Matcher::from_system()),
            text if text.contains("://") => url::parse(text),
            text => url::parse(&format!("http://{text}")),
        };
        let exceptions = std::env::var("NO_PROXY").or_else(|_| std::env::var("no_proxy")).unwrap_or_default();
        Ok(Matcher::builder().all(address.map_err(|_| Message::InvalidProxy)?.to_string()).no(exceptions).build())
    }

    pub(super) fn authorities(&self, read_file: ReadFile) -> Result<Vec<Certificate>> {
        if self.ca_file.trim().is_empty() {
            return Ok(Vec::new());
        }
        let found =
            Certificate::from_pem_bundle(pem(&self.ca_file, read_file)?.as_bytes()).ok().filter(|all| !all.is_empty());
        found.ok_or_else(|| not_pem(&self.ca_file))
    }

    /// The first that is for this URL's host.
    pub(super) fn certificate_for(&self, url: &Url) -> Option<&ClientCertificate> {
        self.client_certificates.iter().find(|certificate| url.scheme() == "https" && certificate.is_for(url))
    }
}

impl ClientCertificate {
    fn is_for(&self, url: &Url) -> bool {
        let typed = self.host.trim().to_lowercase();
        let wanted = typed.trim_start_matches("https://").split('/').next().unwrap_or_default();
        let host = url.host_str().unwrap_or_default();
        let with_port = format!("{host}:{}", url.port_or_known_default().unwrap_or_default());
        [host, &with_port].into_iter().any(|name| match wanted.strip_prefix('*') {
            Some(end) => (end.is_empty() || end.starts_with('.')) && name.ends_with(end),
            None => name == wanted,
        })
    }

    pub(super) fn identity(&self, read_file: ReadFile) -> Result<Identity> {
        if self.host.trim().is_empty() || self.certificate_file.trim().is_empty() {
            return Err(Message::IncompleteClientCertificate);
        }
        let key = if self.key_file.trim().is_empty() { String::new() } else { pem(&self.key_file, read_file)? };
        let both = format!("{}\n{key}", pem(&self.certificate_file, read_file)?);
        Identity::from_pem(both.as_bytes()).map_err(|_| self.unusable())
    }

    pub(super) fn unusable(&self) -> Message {
        Message::UnusableClientCertificate { path: self.certificate_file.clone() }
    }
}

fn pem(path: &str, read_file: ReadFile) -> Result<String> {
    Ok(json::decode(&read_file(path)?).map_err(|_| not_pem(path))?.into_owned())
}

pub(super) fn not_pem(path: &str) -> Message {
    Message::NotPem { path: path.into() }
}
