//! The words for coded messages, in each language of the interface. The window reads the same JSON files.

use std::collections::{BTreeSet, HashMap};
use std::sync::OnceLock;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::json;
use ts_rs::TS;

use crate::{json, template};

/// A language of the interface.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "lowercase")]
pub enum Locale {
    #[default]
    En,
    Fr,
}

/// Serves an enum that serialises as `{"code", "params"}`. Each source is a JSON object of texts by code.
pub struct Catalogue {
    sources: [&'static str; 2],
    texts: [OnceLock<HashMap<String, String>>; 2],
}

/// The code of such an enum's value.
pub fn code(message: &impl Serialize) -> String {
    json::text(&json!(message)["code"]).into_owned()
}

impl Catalogue {
    pub const fn new(english: &'static str, french: &'static str) -> Self {
        Self { sources: [english, french], texts: [OnceLock::new(), OnceLock::new()] }
    }

    pub fn text(&self, message: &impl Serialize, locale: Locale) -> String {
        let message = json!(message);
        let code = message["code"].as_str().unwrap_or_default();
        let text = self.texts(locale).get(code).map_or(code, String::as_str);
        template::fill(text, |name| message["params"].get(name).map(json::text))
    }

    /// The codes whose text is missing, is left over, or does not use exactly the parameters that `T` gives it.
    pub fn gaps<T: JsonSchema>(&self) -> Vec<(Locale, String)> {
        let schema = schemars::schema_for!(T).to_value();
        let variants = json::children(&schema["oneOf"]).map(|variant| {
            let params = variant["properties"]["params"]["properties"].as_object().into_iter().flatten();
            (
                variant["properties"]["code"]["const"].as_str().unwrap_or_default(),
                params.map(|(name, _)| name.as_str()).collect(),
            )
        });
        let wanted: BTreeSet<(&str, BTreeSet<&str>)> = variants.collect();
        let gaps_in = |locale| {
            let texts = self.texts(locale).iter();
            let written = texts.map(|(code, text)| (code.as_str(), template::holes(text).collect())).collect();
            wanted.symmetric_difference(&written).map(|(code, _)| (locale, (*code).to_owned())).collect::<Vec<_>>()
        };
        [Locale::En, Locale::Fr].into_iter().flat_map(gaps_in).collect()
    }

    fn texts(&self, locale: Locale) -> &HashMap<String, String> {
        let index = locale as usize;
        self.texts[index].get_or_init(|| json::parse(self.sources[index]).expect("a test reads each catalogue"))
    }
}
