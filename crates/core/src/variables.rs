//! What calls leave behind for prompts, spoken messages and later requests.

use std::sync::Arc;

use indexmap::IndexMap;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::json;
use crate::reading::{Items, Reader, Reading};

/// Cheap to clone, since one may hold a whole answer.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Variable {
    text: Arc<str>,
    for_model: Portion,
    /// What the model should get, when `for_model` holds the echo of a hidden value.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    masked: Option<Arc<str>>,
    /// Whether `text` is the JSON of a value that is no text.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    is_json: bool,
    /// Of a list.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    items: Option<Arc<Items>>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
enum Portion {
    All,
    Only(Arc<str>),
    Nothing,
}

impl Variable {
    pub fn visible(text: impl Into<Arc<str>>) -> Self {
        Self { text: text.into(), for_model: Portion::All, masked: None, is_json: false, items: None }
    }

    /// `seen` is what is left of `text` after hiding.
    pub(crate) fn new(text: Arc<str>, seen: Option<Arc<str>>) -> Self {
        let for_model = match seen {
            Some(seen) if seen == text => Portion::All,
            Some(seen) => Portion::Only(seen),
            None => Portion::Nothing,
        };
        Self { text, for_model, masked: None, is_json: false, items: None }
    }

    pub(crate) fn of_value(value: &Value) -> Self {
        Self::visible(json::text(value)).typed(!value.is_string())
    }

    pub(crate) fn typed(self, is_json: bool) -> Self {
        Self { is_json, ..self }
    }

    /// With the type that it had in the answer.
    pub fn value(&self) -> Value {
        if self.is_json { json::parse(&self.text).unwrap_or_default() } else { self.text().into() }
    }

    pub(crate) fn with_items(self, items: Items) -> Self {
        Self { items: Some(items.into()), ..self }
    }

    /// None when it does not suit the reading. Where anything is kept from the model, the model gets it unread, since
    /// a reading would disguise what is looked for.
    pub(crate) fn read_as(&self, reading: &Reading, reader: Reader<'_>) -> Option<Self> {
        let text = match &self.items {
            Some(items) => reading.of_items(items, reader),
            None => reading.of(&self.value(), reader),
        };
        let has_echo = self.for_model == Portion::All && self.masked.is_some();
        let for_model = if has_echo { Portion::Only(self.text.clone()) } else { self.for_model.clone() };
        Some(Self { for_model, masked: self.masked.clone(), ..Self::visible(text?) })
    }

    pub(crate) fn with_mask(self, masked: &str) -> Self {
        Self { masked: (masked != self.text_for_model()).then(|| masked.into()), ..self }
    }

    /// For the caller and for requests.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// For prompts, as they are where the tools run.
    pub fn text_for_model(&self) -> &str {
        match &self.for_model {
            Portion::All => &self.text,
            Portion::Only(seen) => seen,
            Portion::Nothing => "",
        }
    }

    /// For a model that the studio itself talks to.
    pub fn masked_text(&self) -> &str {
        self.masked.as_deref().unwrap_or_else(|| self.text_for_model())
    }

    pub fn is_hidden(&self) -> bool {
        self.for_model == Portion::Nothing
    }
}

pub type Variables = IndexMap<String, Variable>;

/// By name.
pub type Texts<'a> = IndexMap<&'a str, &'a str>;

pub fn texts(variables: &Variables) -> Texts<'_> {
    variables.iter().map(|(name, variable)| (name.as_str(), variable.text())).collect()
}
