//! The dashboard's labels, and the sheet's own sentences.

use std::collections::BTreeMap;

use serde::Serialize;
use toolbooth_core::{Locale, Result, json};

#[derive(Serialize)]
pub struct Words(BTreeMap<String, String>);

impl Words {
    pub fn new(locale: Locale) -> Result<Self> {
        let source = match locale {
            Locale::En => include_str!("words.en.json"),
            Locale::Fr => include_str!("words.fr.json"),
        };
        json::parse(source).map(Self)
    }

    /// A stored form can hold a key that has since lost its words.
    pub fn get(&self, key: &str) -> String {
        self.0.get(key).map_or(key, String::as_str).to_owned()
    }
}

#[test]
fn both_languages_have_the_same_words() {
    let keys = |locale| Words::new(locale).unwrap().0.into_keys().collect::<Vec<_>>();
    assert_eq!(keys(Locale::En), keys(Locale::Fr));
}
