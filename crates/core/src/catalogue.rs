//! The words for coded messages, in each language of the interface. The window reads the same JSON files.

use std::collections::{BTreeSet, HashMap};
use std::sync::OnceLock;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::json;
use ts_rs::TS;

use crate::template::Template;

/// A language of the interface.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "lowercase")]
pub enum Locale {
    #[default]
    En,
    Fr,
}

/// A parameter that is itself words of the studio. Whoever shows the message picks its language.
#[derive(Debug, Clone, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema, TS)]
pub struct Translated {
    pub en: String,
    pub fr: String,
}

/// Serves an enum that serialises as `{"code", "params"}`. Each source is a JSON object of texts by code.
pub struct Catalogue {
    sources: [&'static str; 2],
    texts: [OnceLock<HashMap<String, String>>; 2],
}

/// The code of such an enum's value.
pub fn code(message: &impl Serialize) -> String {
    json!(message)["code"].as_str().unwrap_or_default().into()
}

impl Catalogue {
    pub const fn new(english: &'static str, french: &'static str) -> Self {
        Self { sources: [english, french], texts: [OnceLock::new(), OnceLock::new()] }
    }

    pub fn text(&self, message: &impl Serialize, locale: Locale) -> String {
        let message = json!(message);
        let code = message["code"].as_str().unwrap_or_default();
        let text = self.texts(locale).get(code).map_or(code, String::as_str);
        Template::new(text).fill(|name| {
            let param = message["params"].get(name)?;
            let words = param.get(json!(locale).as_str()?).unwrap_or(param);
            Some(words.as_str().map_or_else(|| words.to_string(), str::to_owned))
        })
    }

    pub fn translated(&self, message: &impl Serialize) -> Translated {
        Translated { en: self.text(message, Locale::En), fr: self.text(message, Locale::Fr) }
    }

    /// The codes whose text is missing, is left over, or does not use exactly the parameters that `T` gives it.
    pub fn gaps<T: JsonSchema>(&self) -> Vec<(Locale, String)> {
        let schema = schemars::schema_for!(T).to_value();
        let variants = schema["oneOf"].as_array().into_iter().flatten().map(|variant| {
            let params = variant["properties"]["params"]["properties"].as_object().into_iter().flatten();
            (
                variant["properties"]["code"]["const"].as_str().unwrap_or_default(),
                params.map(|(name, _)| name.clone()).collect(),
            )
        });
        let wanted: BTreeSet<(&str, BTreeSet<String>)> = variants.collect();
        let gaps_in = |locale| {
            let texts = self.texts(locale).iter();
            let holes = |text| Template::new(text).holes().map(str::to_owned).collect();
            let written = texts.map(|(code, text)| (code.as_str(), holes(text))).collect();
            wanted.symmetric_difference(&written).map(|(code, _)| (locale, (*code).to_owned())).collect::<Vec<_>>()
        };
        [Locale::En, Locale::Fr].into_iter().flat_map(gaps_in).collect()
    }

    fn texts(&self, locale: Locale) -> &HashMap<String, String> {
        let index = locale as usize;
        self.texts[index]
            .get_or_init(|| serde_json::from_str(self.sources[index]).expect("a test reads each catalogue"))
    }
}
