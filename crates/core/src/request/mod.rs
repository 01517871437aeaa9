//! A request before its secret is added, and the three ways to write it out: signed, shown, and as curl.

mod action;
mod builder;
mod curl;
mod encode;
pub mod path;
pub mod url;

use std::time::Duration;

use ::url::Url;
use base64::prelude::{BASE64_STANDARD, Engine};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

pub(crate) use action::for_action;
pub use action::location_of;
pub(crate) use builder::for_function;
pub use builder::{FRAMING, is_header_name, is_header_value};
pub(crate) use encode::form_value;
pub use encode::{FORM, JSON, encode};
pub use path::placeholders;

use crate::project::Method;
use crate::secret::{REDACTED, Redactor, Secret};
use crate::{Message, Result};

const AUTHORIZATION: &str = "authorization";
const SHORTEST_SECRET_COOKIE: usize = 6;
/// Headers that hold a secret whoever wrote them.
const SECRET_HEADERS: [&str; 7] =
    [AUTHORIZATION, "proxy-authorization", "cookie", "set-cookie", "x-api-key", "api-key", "x-auth-token"];

#[derive(Debug, Clone, PartialEq, Eq, Hash, Serialize, Deserialize, TS)]
pub struct Header {
    pub name: String,
    pub value: String,
}

impl Header {
    pub fn new(name: &str, value: impl Into<String>) -> Self {
        Self { name: name.to_ascii_lowercase(), value: value.into() }
    }

    pub(crate) fn holds_secret(name: &str) -> bool {
        SECRET_HEADERS.iter().any(|known| name.eq_ignore_ascii_case(known))
    }
}

#[derive(Debug, Clone, PartialEq)]
pub struct Request {
    pub method: Method,
    pub url: Url,
    pub headers: Vec<Header>,
    pub body: Option<String>,
    pub timeout: Duration,
    pub auth: Option<SignIn>,
}

/// Where a request's secret comes from, and where it goes.
#[derive(Debug, Clone, PartialEq)]
pub struct SignIn {
    pub source: Source,
    pub scheme: Scheme,
}

#[derive(Debug, Clone, PartialEq)]
pub enum Source {
    Credential(String),
    /// The access token that this other request obtains.
    Token(Box<Request>),
}

#[derive(Debug, Clone, PartialEq)]
pub enum Scheme {
    Bearer,
    Basic(String),
    /// Basic, with the secret form-encoded first. The user name already is.
    EncodedBasic(String),
    Header(String),
    Query(String),
    FormField(String),
}

/// A request as it goes on the wire. It holds the secret, so it is neither `Debug` nor `Serialize`.
pub struct Signed {
    pub method: Method,
    pub url: Url,
    pub headers: Vec<Header>,
    pub body: Option<String>,
    pub timeout: Duration,
}

/// A request as people may see and store it.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, TS)]
#[ts(rename = "RequestView")]
pub struct Shown {
    pub method: Method,
    pub url: String,
    pub headers: Vec<Header>,
    pub body: Option<String>,
    pub curl: String,
}

impl Request {
    /// Adds the secret, and teaches `redactor` every form in which it leaves.
    pub fn sign(&self, secret: Option<&Secret>, redactor: &mut Redactor) -> Result<Signed> {
        let (mut url, mut headers, mut body) = (self.url.clone(), self.headers.clone(), self.body.clone());
        if let (Some(auth), Some(secret)) = (&self.auth, secret) {
            redactor.learn(secret);
            let secret = secret.expose();
            let mut basic = |user: &str, password: &str| {
                let pair = BASE64_STANDARD.encode(format!("{user}:{password}"));
                redactor.learn(&pair.trim_end_matches('=').to_owned().into());
                pair
            };
            let value = match &auth.scheme {
                Scheme::Basic(user) => basic(user, secret),
                Scheme::EncodedBasic(user) => basic(user, &form_value(secret)),
                Scheme::Query(_) | Scheme::FormField(_) => encode(secret),
                Scheme::Bearer | Scheme::Header(_) if is_header_value(secret) => secret.to_owned(),
                Scheme::Bearer | Scheme::Header(_) => return Err(Message::SecretNotForHeader),
            };
            auth.scheme.place(&value, &mut url, &mut headers, &mut body);
        }
        Ok(Signed { method: self.method, url, headers, body, timeout: self.timeout })
    }

    /// Teaches `redactor` the secrets that were typed straight into a header.
    pub fn learn_typed_secrets(&self, redactor: &mut Redactor) {
        for header in self.headers.iter().filter(|header| Header::holds_secret(&header.name)) {
            // `Bearer TOKEN`, or `a=ONE; b=TWO`.
            let is_cookie = header.name == "cookie";
            for part in header.value.split(|c| is_cookie && c == ';') {
                let value = part.trim().split_once(if is_cookie { '=' } else { ' ' }).map_or(part, |(_, value)| value);
                // A short cookie is a preference such as `lang=fr`, and a common word in answers.
                if !is_cookie || value.len() >= SHORTEST_SECRET_COOKIE {
                    redactor.learn(&value.trim().to_owned().into());
                }
            }
        }
    }

    pub fn shown(&self, redactor: &Redactor) -> Shown {
        let (mut url, mut headers, mut body) = (self.url.clone(), self.headers.clone(), self.body.clone());
        if let Some(auth) = &self.auth {
            auth.scheme.place(REDACTED, &mut url, &mut headers, &mut body);
        }
        let redact = |text: &str| redactor.text(text).into_owned();
        Shown {
            method: self.method,
            url: redact(url.as_str()),
            headers: headers.iter().map(|header| Header::new(&header.name, redact(&header.value))).collect(),
            body: body.as_deref().map(redact),
            curl: curl::command(self, redactor),
        }
    }

    pub fn origin(&self) -> String {
        self.url.origin().ascii_serialization()
    }

    pub fn token_request(&self) -> Option<&Self> {
        match &self.auth.as_ref()?.source {
            Source::Token(request) => Some(request),
            Source::Credential(_) => None,
        }
    }

    /// The credential behind it, and the origins that get its secret or a token bought with it, in that order.
    pub fn credential(&self) -> Option<(&str, Vec<String>)> {
        let (credential, mut origins) = match &self.auth.as_ref()?.source {
            Source::Credential(id) => (id.as_str(), Vec::new()),
            Source::Token(request) => request.credential()?,
        };
        origins.push(self.origin());
        Some((credential, origins))
    }
}

impl Scheme {
    /// The static header that this sign-in replaces.
    fn header(&self) -> Option<&str> {
        match self {
            Self::Bearer | Self::Basic(_) | Self::EncodedBasic(_) => Some(AUTHORIZATION),
            Self::Header(name) => Some(name),
            Self::Query(_) | Self::FormField(_) => None,
        }
    }

    fn place(&self, value: &str, url: &mut Url, headers: &mut Vec<Header>, body: &mut Option<String>) {
        let field = |name: &str| format!("{}={value}", encode(name));
        match self {
            Self::Bearer => headers.insert(0, Header::new(AUTHORIZATION, format!("Bearer {value}"))),
            Self::Basic(_) | Self::EncodedBasic(_) => {
                headers.insert(0, Header::new(AUTHORIZATION, format!("Basic {value}")));
            }
            Self::Header(name) => headers.insert(0, Header::new(name, value)),
            Self::Query(name) => url::extend_query(url, [field(name)]),
            Self::FormField(name) => *body = Some(format!("{}&{}", body.take().unwrap_or_default(), field(name))),
        }
    }
}
