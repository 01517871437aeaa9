//! What an API sent back. Secrets are taken out on the way in, so nothing later can leak one.

use serde_json::Value;

use crate::project::SavedResponse;
use crate::secret::{Carrier, REDACTED, Redactor};
use crate::wire::Header;
use crate::{Message, json};

#[derive(Debug, Clone)]
pub struct Answer {
    pub status: u16,
    pub headers: Vec<Header>,
    pub text: String,
    pub body: Body,
    /// Whether the body held a secret.
    pub echoed_secret: bool,
}

#[derive(Debug, Clone)]
pub enum Body {
    Empty,
    Json(Value),
    Text,
    /// Labelled JSON, and is not.
    Broken(Message),
    TooDeep(Message),
}

impl Answer {
    pub fn new(status: u16, mut headers: Vec<Header>, text: &str, redactor: &Redactor) -> Self {
        for header in &mut headers {
            let is_secret = Carrier::Header(&header.name).is_secret(&header.value);
            let value = if is_secret { REDACTED.into() } else { redactor.text(&header.value) };
            header.value = value.into_owned();
        }
        let text = text.strip_prefix('\u{feff}').unwrap_or(text);
        let is_labelled_json =
            headers.iter().any(|h| h.name == "content-type" && h.value.to_lowercase().contains("json"));
        let mut parsed = serde_json::from_str(text).map_err(|error| json::explain(&error, "."));
        let rewritten = parsed.as_mut().ok().and_then(|value| redactor.json(value).then(|| json::compact(value)));
        let body = match parsed {
            Ok(value) => Body::Json(value),
            Err(_) if text.trim().is_empty() => Body::Empty,
            Err(cause @ Message::TooDeep { .. }) => Body::TooDeep(cause),
            Err(cause) if is_labelled_json => Body::Broken(cause),
            Err(_) => Body::Text,
        };
        let redacted = rewritten.unwrap_or_else(|| redactor.text(text).into_owned());
        Self { status, headers, echoed_secret: redacted != text, text: redacted, body }
    }

    pub fn saved(response: &SavedResponse) -> Self {
        let headers = vec![Header::new("content-type", response.content_type())];
        Self::new(response.status, headers, &response.body, &Redactor::default())
    }

    pub fn json(&self) -> Option<&Value> {
        match &self.body {
            Body::Json(value) => Some(value),
            _ => None,
        }
    }

    pub fn header(&self, name: &str) -> Option<&str> {
        self.headers.iter().find(|header| header.name == name).map(|header| header.value.as_str())
    }

    pub fn is_success(&self) -> bool {
        (200..300).contains(&self.status)
    }

    /// `Not Found` for 404. Empty for a status that has no name.
    pub fn reason_of(status: u16) -> &'static str {
        http::StatusCode::from_u16(status).ok().and_then(|status| status.canonical_reason()).unwrap_or_default()
    }

    pub fn status_line(&self) -> String {
        format!("{} {}", self.status, Self::reason_of(self.status)).trim_end().to_owned()
    }
}
