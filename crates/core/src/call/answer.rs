//! What an API sent back. Secrets are taken out on the way in, so nothing later can leak one.

use std::sync::OnceLock;

use encoding_rs::UTF_8;
use serde_json::Value;

use crate::project::SavedResponse;
use crate::secret::{Carrier, REDACTED, Redactor};
use crate::tool::Tool;
use crate::wire::Header;
use crate::{Message, json, xml};

#[derive(Debug, Clone)]
pub struct Answer {
    pub status: u16,
    pub headers: Vec<Header>,
    pub text: String,
    pub body: Body,
    /// Whether the body held a secret.
    pub echoed_secret: bool,
    as_xml: OnceLock<Box<XmlReading>>,
}

/// An edit of the tool can name other lists, and a trace borrows its tree, so each reading leads to the next.
#[derive(Debug, Clone)]
struct XmlReading {
    lists: Vec<String>,
    answer: Answer,
}

#[derive(Debug, Clone)]
pub enum Body {
    Empty,
    Json(Value),
    Text,
    /// Labelled JSON, and is not.
    Broken(Message),
    /// Past a limit, or not the XML that the tool expects.
    Unparsed(Message),
}

impl Answer {
    pub fn new(status: u16, mut headers: Vec<Header>, text: &str, redactor: &Redactor) -> Self {
        for header in &mut headers {
            let is_secret = Carrier::Header(&header.name).is_secret(&header.value);
            let value = if is_secret { REDACTED.into() } else { redactor.text(&header.value) };
            header.value = value.into_owned();
        }
        let is_labelled_json =
            headers.iter().any(|h| h.name == "content-type" && h.value.to_lowercase().contains("json"));
        let parse = |()| serde_json::from_str(text).map_err(|error| json::explain(&error, "."));
        let mut parsed = json::require_within_limit(text).and_then(parse);
        let suspect = parsed.as_mut().ok().filter(|_| redactor.may_find_in(text));
        let rewritten = suspect.and_then(|value| redactor.json(value).then(|| json::compact(value)));
        let body = match parsed {
            Ok(value) => Body::Json(value),
            Err(_) if text.trim().is_empty() => Body::Empty,
            Err(cause @ (Message::TooDeep { .. } | Message::TooManyValues { .. })) => Body::Unparsed(cause),
            Err(cause) if is_labelled_json => Body::Broken(cause),
            Err(_) => Body::Text,
        };
        let redacted = rewritten.unwrap_or_else(|| redactor.text(text).into_owned());
        Self { status, headers, echoed_secret: redacted != text, text: redacted, body, as_xml: OnceLock::new() }
    }

    pub fn saved(response: &SavedResponse) -> Self {
        let headers = vec![Header::new("content-type", response.content_type())];
        let (body, _) = UTF_8.decode_with_bom_removal(response.body.as_bytes());
        Self::new(response.status, headers, &body, &Redactor::default())
    }

    /// As the tool reads it, which may be as XML.
    pub fn read_by(&self, tool: &Tool) -> &Self {
        let Some(lists) = tool.xml_lists.as_ref().filter(|_| matches!(self.body, Body::Text | Body::Broken(_))) else {
            return self;
        };
        let read = || {
            let body = match xml::to_json(&self.text, lists) {
                Ok(root) => Body::Json(root),
                Err(cause) if self.is_success() => Body::Unparsed(cause),
                Err(_) => self.body.clone(),
            };
            let (headers, text) = (self.headers.clone(), self.text.clone());
            XmlReading { lists: lists.clone(), answer: Self { headers, text, body, as_xml: OnceLock::new(), ..*self } }
                .into()
        };
        let mut reading = self.as_xml.get_or_init(read);
        while reading.lists != *lists {
            reading = reading.answer.as_xml.get_or_init(read);
        }
        &reading.answer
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
