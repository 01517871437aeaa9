//! A request before its secret is added, and the three ways to write it out: signed, shown, and as curl.

mod build;
mod curl;
mod headers;
pub mod oauth;
mod values;

use std::time::Duration;

use base64::prelude::{BASE64_STANDARD, Engine};
use indexmap::IndexMap;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use ts_rs::TS;
use url::Url;

pub(crate) use build::build;

use crate::project::Method;
use crate::secret::{REDACTED, Redactor, Secret};
use crate::wire::url::extend_query;
use crate::wire::{CONTENT_TYPE, FORM, Header, encode, form_value, is_header_value};
use crate::{Message, Result};

const AUTHORIZATION: &str = "authorization";
const SHORTEST_SECRET_COOKIE: usize = 6;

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

    /// Knows the secrets that were typed straight into a header.
    pub fn typed_secrets(&self) -> Redactor {
        let mut redactor = Redactor::default();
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
        redactor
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

impl Shown {
    pub fn header(&self, name: &str) -> Option<&str> {
        self.headers.iter().find(|header| header.name.eq_ignore_ascii_case(name)).map(|header| header.value.as_str())
    }

    /// JSON as it is, a form as an object of texts, and anything else as a text. A repeated key has an array.
    pub fn parsed_body(&self) -> Option<Value> {
        let body = self.body.as_deref()?;
        if !self.header(CONTENT_TYPE).is_some_and(|label| label.to_lowercase().starts_with(FORM)) {
            return Some(serde_json::from_str(body).unwrap_or_else(|_| body.into()));
        }
        let mut fields = IndexMap::<_, Vec<Value>>::new();
        for (name, value) in url::form_urlencoded::parse(body.as_bytes()) {
            fields.entry(name).or_default().push(value.into());
        }
        let single = |mut values: Vec<Value>| if values.len() == 1 { values.remove(0) } else { values.into() };
        Some(fields.into_iter().map(|(name, values)| (name, single(values))).collect())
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
            Self::Query(name) => extend_query(url, [field(name)]),
            Self::FormField(name) => *body = Some(format!("{}&{}", body.take().unwrap_or_default(), field(name))),
        }
    }
}
