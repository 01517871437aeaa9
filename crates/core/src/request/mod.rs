//! A request before its secrets are added, and the three ways to write it out: signed, shown, and as curl.

mod blanks;
mod build;
mod curl;
mod headers;
pub mod oauth;
mod sign;
mod values;

use std::time::Duration;

use indexmap::IndexMap;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use ts_rs::TS;
use url::Url;

pub use blanks::Blank;
pub(crate) use build::build;
pub use sign::Signed;

use crate::project::Method;
use crate::secret::{REDACTED, Redactor};
use crate::wire::url::extend_query;
use crate::wire::{CONTENT_TYPE, FORM, Header, encode};

const AUTHORIZATION: &str = "authorization";

#[derive(Debug, Clone, PartialEq)]
pub struct Request {
    pub method: Method,
    pub url: Url,
    pub headers: Vec<Header>,
    pub body: Option<String>,
    pub timeout: Duration,
    pub auth: Option<SignIn>,
    pub blanks: Vec<Blank>,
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
    pub fn shown(&self, redactor: &Redactor) -> Shown {
        let (mut url, mut headers, mut body) = (self.url.clone(), self.headers.clone(), self.body.clone());
        if let Some(auth) = &self.auth {
            auth.scheme.place(REDACTED, &mut url, &mut headers, &mut body);
        }
        let redact = |text: &str| redactor.text(&blanks::fill(&self.blanks, text, |_| REDACTED.into())).into_owned();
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

    /// Each credential that it needs, with the origins that get its secret or a token bought with it, in that order.
    pub fn credentials(&self) -> IndexMap<&str, Vec<String>> {
        let mut all = self.token_request().map(Self::credentials).unwrap_or_default();
        let of_sign_in = match self.auth.as_ref().map(|auth| &auth.source) {
            Some(Source::Credential(id)) => Some(id.as_str()),
            _ => None,
        };
        let of_blanks = self.blanks.iter().filter(|blank| blank.typed.is_none()).map(|blank| blank.credential.as_str());
        for id in of_sign_in.into_iter().chain(of_blanks) {
            all.entry(id).or_default();
        }
        all.values_mut().for_each(|origins| origins.push(self.origin()));
        all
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
