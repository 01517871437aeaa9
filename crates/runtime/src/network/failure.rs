//! Why an exchange failed, in plain words.

use std::error::Error;
use std::io;
use std::time::Duration;

use rustls::{AlertDescription as Alert, CertificateError};
use toolbooth_core::Message;
use toolbooth_core::call::Ending;
use url::Url;

pub struct Failure<'a> {
    pub error: reqwest::Error,
    pub url: &'a Url,
    pub timeout: Duration,
    /// The proxy that carried the request.
    pub proxy: Option<String>,
}

impl Failure<'_> {
    pub fn no_answer(&self) -> Ending {
        // Behind a proxy, the only name looked up and the only connection made are the proxy's.
        let reached = self.proxy.clone().unwrap_or_else(|| self.host());
        Ending::NoAnswer(if self.is_timeout() {
            Message::timed_out(self.timeout)
        } else if self.error.is_dns() {
            Message::HostNotFound { host: self.proxy.clone().unwrap_or_else(|| self.name().into()) }
        } else if let Some(tls) = self.find::<rustls::Error>().next() {
            Message::CertificateRefused { host: self.host(), detail: tls.to_string() }
        } else if self.find::<io::Error>().any(|error| error.kind() == io::ErrorKind::ConnectionRefused) {
            Message::ConnectionRefused { host: reached }
        } else {
            Message::ConnectionFailed { host: self.host(), detail: root_cause(&self.error) }
        })
    }

    /// What the cause means, and what to do about it.
    pub fn advice(&self) -> Option<Message> {
        let host = self.host();
        let Some(tls) = self.find::<rustls::Error>().next() else {
            return self.proxy.clone().map(|proxy| Message::ThroughProxy { proxy });
        };
        Some(match tls {
            rustls::Error::InvalidCertificate(fault) => match fault {
                CertificateError::Expired
                | CertificateError::ExpiredContext { .. }
                | CertificateError::NotValidYet
                | CertificateError::NotValidYetContext { .. } => Message::CertificateOutOfDate { host },
                CertificateError::NotValidForName | CertificateError::NotValidForNameContext { .. } => {
                    Message::CertificateForAnotherName { host: self.name().into() }
                }
                _ => Message::CertificateNotTrusted { host },
            },
            rustls::Error::AlertReceived(Alert::CertificateRequired) => Message::ClientCertificateWanted { host },
            rustls::Error::AlertReceived(
                Alert::BadCertificate
                | Alert::CertificateExpired
                | Alert::CertificateRevoked
                | Alert::CertificateUnknown
                | Alert::DecryptError
                | Alert::UnknownCA,
            ) => Message::ClientCertificateRefused { host },
            rustls::Error::InvalidMessage(_) => Message::NotSecureServer { host },
            _ => return None,
        })
    }

    fn name(&self) -> &str {
        self.url.host_str().unwrap_or_default()
    }

    fn host(&self) -> String {
        self.url.port().map_or_else(|| self.name().to_owned(), |port| format!("{}:{port}", self.name()))
    }

    fn is_timeout(&self) -> bool {
        self.find().any(reqwest::Error::is_timeout)
    }

    fn find<E: Error + 'static>(&self) -> impl Iterator<Item = &E> {
        causes(&self.error).filter_map(|cause| cause.downcast_ref())
    }
}

/// An `io::Error` skips the error that it wraps when asked for its source.
fn causes<'a>(error: &'a (dyn Error + 'static)) -> impl Iterator<Item = &'a (dyn Error + 'static)> {
    std::iter::successors(Some(error), |&error| match error.downcast_ref::<io::Error>() {
        Some(wrapper) => wrapper.get_ref().map(|inner| inner as _),
        None => error.source(),
    })
}

/// Never reqwest's own text, which quotes the URL with its key.
pub fn root_cause(error: &reqwest::Error) -> String {
    let deepest = causes(error).filter(|cause| !cause.is::<reqwest::Error>()).last();
    deepest.map_or_else(|| "unknown cause".to_owned(), ToString::to_string)
}
