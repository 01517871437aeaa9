//! Reading untidy documents.

use std::sync::LazyLock;

use regex::{Captures, Regex};
use serde_json::Value;
use toolbooth_core::json;

/// Documents are untidy, so a value of the wrong type reads as an absent one.
pub trait Lenient {
    fn text(&self) -> &str;
    /// Also when it is quoted, or spelt as YAML once allowed.
    fn switch(&self) -> Option<bool>;
    fn is_on(&self) -> bool {
        self.switch() == Some(true)
    }
    fn items(&self) -> &[Value];
    fn members(&self) -> impl Iterator<Item = (&str, &Value)>;
}

impl Lenient for Value {
    fn text(&self) -> &str {
        match self {
            Self::String(text) => text,
            Self::Number(number) => number.as_str(),
            _ => "",
        }
    }

    fn switch(&self) -> Option<bool> {
        self.as_bool().or_else(|| match self.text().trim().to_ascii_lowercase().as_str() {
            "true" | "yes" | "on" | "1" => Some(true),
            "false" | "no" | "off" | "0" => Some(false),
            _ => None,
        })
    }

    fn items(&self) -> &[Value] {
        self.as_array().map_or(&[], Vec::as_slice)
    }

    fn members(&self) -> impl Iterator<Item = (&str, &Value)> {
        self.as_object().into_iter().flatten().map(|(key, value)| (key.as_str(), value))
    }
}

/// The first text that is not blank.
pub fn first<'a>(texts: impl IntoIterator<Item = &'a str>) -> &'a str {
    texts.into_iter().map(str::trim).find(|text| !text.is_empty()).unwrap_or_default()
}

/// The items of an array, or else the value alone.
pub fn one_or_many(value: &Value) -> &[Value] {
    value.as_array().map_or(std::slice::from_ref(value), Vec::as_slice)
}

/// Starts the text that stands for a `{{variable}}` with no quotes around it, which may be of any type.
pub const BARE: char = '\0';

/// JSON as people keep it in Postman and in scripts: with comments, last commas and bare `{{variables}}`.
pub fn lenient_json(text: &str) -> Option<Value> {
    static UNTIDY: LazyLock<Regex> = LazyLock::new(|| {
        let pattern = r#"(?s)(?<keep>"(?:[^"\\]|\\.)*")|//[^\n]*|/\*.*?\*/|(?<hole>\{\{[^{}]*\}\})|,\s*(?<end>[}\]])"#;
        Regex::new(pattern).expect("a valid pattern")
    });
    let tidy = |text: &str| {
        let replace = |found: &Captures<'_>| match found.name("keep").or(found.name("end")) {
            Some(kept) => kept.as_str().to_owned(),
            None => {
                found.name("hole").map(|hole| json::compact(&format!("{BARE}{}", hole.as_str()))).unwrap_or_default()
            }
        };
        UNTIDY.replace_all(text, replace).into_owned()
    };
    // Twice, as a comment may hide a last comma.
    json::parse(text).or_else(|_| json::parse(&tidy(&tidy(text)))).ok()
}
