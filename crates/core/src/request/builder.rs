//! What building any request takes, and the whole of a Function tool's.

use std::time::Duration;

use serde_json::Value;

use super::encode::JSON;
use super::{Header, Request, Scheme, SignIn, Source, url};
use crate::project::{Function, Method, Pair};
use crate::variables::Variables;
use crate::{Message, Result, template};

pub const CONTENT_TYPE: &str = "content-type";
/// The HTTP library frames the body, and a stale copy of these would corrupt it.
pub const FRAMING: [&str; 2] = ["content-length", "transfer-encoding"];

pub fn for_function(
    function: &Function,
    arguments: &Value,
    variables: &Variables,
    timeout: Duration,
) -> Result<Request> {
    let mut headers = Headers::default();
    headers.set_static(&function.headers, variables)?;
    headers.set(CONTENT_TYPE, JSON)?;
    let auth = function.credential().map(|id| SignIn { source: Source::Credential(id.into()), scheme: Scheme::Bearer });
    Ok(Request {
        method: Method::Post,
        url: url::parse(&function.endpoint_url)?,
        headers: headers.finish(auth.as_ref()),
        body: Some(arguments.to_string()),
        timeout,
        auth,
    })
}

/// Headers, in which a later one replaces an earlier one of the same name.
#[derive(Default)]
pub struct Headers(Vec<Header>);

impl Headers {
    pub fn set(&mut self, name: &str, value: &str) -> Result<()> {
        let name = name.trim();
        if !is_header_name(name) {
            return Err(Message::InvalidHeaderName { name: name.into() });
        }
        if !is_header_value(value) {
            return Err(Message::InvalidHeaderValue { name: name.into() });
        }
        self.remove(name);
        self.0.push(Header::new(name, value.trim()));
        Ok(())
    }

    pub fn set_static(&mut self, pairs: &[Pair], variables: &Variables) -> Result<()> {
        pairs.iter().try_for_each(|pair| self.set(&pair.name, &fill(&pair.value, variables)?))
    }

    pub fn get(&self, name: &str) -> Option<&str> {
        self.0.iter().find(|header| header.name == name).map(|header| header.value.as_str())
    }

    fn remove(&mut self, name: &str) {
        self.0.retain(|header| !header.name.eq_ignore_ascii_case(name));
    }

    pub fn finish(mut self, auth: Option<&SignIn>) -> Vec<Header> {
        for name in FRAMING.into_iter().chain(auth.and_then(|auth| auth.scheme.header())) {
            self.remove(name);
        }
        self.0
    }
}

pub fn is_header_name(name: &str) -> bool {
    http::HeaderName::from_bytes(name.as_bytes()).is_ok()
}

pub fn is_header_value(value: &str) -> bool {
    http::HeaderValue::from_bytes(value.as_bytes()).is_ok()
}

pub fn variable<'a>(name: &str, variables: &'a Variables) -> Result<&'a str> {
    let found = variables.get(name).ok_or_else(|| Message::UnsetVariable { name: name.into() })?;
    Ok(found.text())
}

/// Fills in variables. In a request, an unset one is an error.
pub fn fill(text: &str, variables: &Variables) -> Result<String> {
    template::holes(text).try_for_each(|name| variable(name, variables).map(drop))?;
    Ok(template::fill(text, |name| variable(name, variables).ok()))
}
