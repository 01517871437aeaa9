//! Where a model is, and what each request to it carries.

use std::time::Duration;

use serde::{Deserialize, Serialize};
use serde_json::Value;
use toolbooth_core::project::{Extra, Method};
use toolbooth_core::request::{Request, Scheme, SignIn, Source};
use toolbooth_core::wire::{Header, url};
use toolbooth_core::{Message, Result, json};
use ts_rs::TS;

/// A model on this computer can be slow to load.
const TIMEOUT: Duration = Duration::from_mins(2);
const ROUTE: &str = "/chat/completions";
/// A rehearsal would break if these were the user's.
const OWN_FIELDS: [&str; 6] = ["model", "messages", "tools", "tool_choice", "response_format", "stream"];

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(default)]
#[ts(rename = "ChatSettings")]
pub struct Endpoint {
    /// Such as `http://localhost:11434/v1`.
    pub url: String,
    pub model: String,
    /// Added to each request: a JSON object, such as `{"reasoning_effort": "none"}`, or nothing.
    pub fields: String,
}

impl Endpoint {
    /// As it is saved, with a scheme in its address. Fails when no request could be made of it.
    pub fn completed(&self) -> Result<Self> {
        let mut address = self.url.trim().to_owned();
        if !address.is_empty() {
            if !address.contains(":/") && !address.starts_with('/') {
                // A guess never sends a key over the network in the clear.
                let is_local = url::is_loopback(&url::parse(&format!("http://{address}"))?);
                address.insert_str(0, if is_local { "http://" } else { "https://" });
            }
            url::parse(&address)?;
        }
        self.added_fields()?;
        Ok(Self { url: address, ..self.clone() })
    }

    pub fn is_set(&self) -> bool {
        !self.url.trim().is_empty() && !self.model.trim().is_empty()
    }

    pub fn origin(&self) -> Result<String> {
        Ok(url::parse(&self.url)?.origin().ascii_serialization())
    }

    /// Tells this model's replies from another's.
    pub(super) fn sender(&self) -> String {
        format!("{} at {}", self.model.trim(), self.url.trim())
    }

    pub(super) fn is_of_family(&self, family: &str) -> bool {
        self.model.to_lowercase().contains(family)
    }

    pub(super) fn request(&self, mut body: Value) -> Result<Request> {
        if !self.is_set() {
            return Err(Message::NoModel);
        }
        body["model"] = self.model.trim().into();
        for (name, value) in self.added_fields()? {
            body[name] = value;
        }
        let mut url = url::parse(&self.url)?;
        url.set_path(&format!("{}{ROUTE}", url.path().trim_end_matches('/').trim_end_matches(ROUTE)));
        Ok(Request {
            method: Method::Post,
            url,
            headers: vec![Header::new("content-type", "application/json")],
            body: Some(body.to_string()),
            timeout: TIMEOUT,
            auth: Some(SignIn { source: Source::Credential("model".into()), scheme: Scheme::Bearer }),
            blanks: Vec::new(),
        })
    }

    fn added_fields(&self) -> Result<Extra> {
        if self.fields.trim().is_empty() {
            return Ok(Extra::new());
        }
        let fields: Extra = json::parse(&self.fields).map_err(|_| Message::ModelFieldsNotObject)?;
        match OWN_FIELDS.into_iter().find(|name| fields.contains_key(*name)) {
            Some(name) => Err(Message::ModelFieldTaken { name: name.into() }),
            None => Ok(fields),
        }
    }
}
