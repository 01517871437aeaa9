//! The keywords of a schema that hold no other schema. Only valid ones pass, in their 2020-12 form.

use std::sync::LazyLock;

use regex::Regex;
use serde_json::{Value, json};
use toolbooth_core::json;

use super::document::{Document, Parts};
use crate::import::note::{Note, Notes};
use crate::import::params::Schema;
use crate::import::{Lenient, secrets};

const COUNTS: [&str; 4] = ["minLength", "maxLength", "minItems", "maxItems"];
const BOUNDS: [(&str, &str); 2] = [("minimum", "exclusiveMinimum"), ("maximum", "exclusiveMaximum")];

pub fn copy(document: &Document<'_>, name: &str, parts: &Parts<'_>, schema: &mut Schema, notes: &mut Notes) {
    let is_text = parts.types().into_iter().filter(|kind| *kind != "null").eq(["string"]);
    // YAML reads an unquoted `1.0` or `true` as no text, whatever the schema says.
    let typed = |value: &Value| match value {
        Value::Number(_) | Value::Bool(_) if is_text => json::text(value).into(),
        other => other.clone(),
    };
    let mut choices: Vec<_> = parts.get("enum").items().iter().map(typed).collect();
    if !choices.is_empty() {
        choices.extend((is_nullable(parts) && !choices.contains(&Value::Null)).then_some(Value::Null));
        schema.insert("enum".into(), choices.into());
    }
    let mut keep = |key: &str, is_valid: &dyn Fn(&Value) -> bool| {
        schema.extend(parts.all(key).find(|value| is_valid(value)).map(|value| (key.to_owned(), value.clone())));
    };
    keep("const", &|_| true);
    keep("format", &Value::is_string);
    keep("uniqueItems", &Value::is_boolean);
    keep("multipleOf", &|value| value.as_f64().is_some_and(|step| step > 0.0));
    for key in COUNTS {
        keep(key, &Value::is_u64);
    }
    for (inclusive, exclusive) in BOUNDS {
        keep(exclusive, &Value::is_number);
        keep(inclusive, &Value::is_number);
    }
    for (inclusive, exclusive) in BOUNDS.into_iter().filter(|(_, exclusive)| parts.get(exclusive) == true) {
        let bound = schema.shift_remove(inclusive);
        schema.extend(bound.map(|bound| (exclusive.to_owned(), bound)));
    }
    match parts.get("pattern").as_str() {
        Some(pattern) if document.takes_pattern(pattern) => _ = schema.insert("pattern".into(), pattern.into()),
        Some(_) => _ = notes.insert(Note::PatternLeftOut { name: name.into() }),
        None => {}
    }

    let samples = [("default", parts.all("default").next()), ("examples", parts.example())];
    for (key, sample) in samples {
        let Some(mut sample) = sample.filter(|sample| !sample.is_null()).map(typed) else { continue };
        if parts.get("format") != "password" && !secrets::is_secret_field(name) {
            secrets::mask(&mut sample);
            schema.insert(key.into(), if key == "examples" { json!([sample]) } else { sample });
        }
    }
}

pub fn is_nullable(parts: &Parts<'_>) -> bool {
    parts.get("nullable") == true || parts.get("x-nullable") == true
}

/// A description without the HTML and the link targets that only cost the model tokens.
pub fn prose(text: &str) -> String {
    static MARKUP: LazyLock<Regex> = LazyLock::new(|| {
        let pattern =
            r"</?(?:p|a|b|i|em|br|ul|ol|li|code|span|div|strong|blockquote)(?: [^<>]*)?/?>|\[([^\[\]]+)\]\([^()\s]+\)";
        Regex::new(pattern).expect("a valid pattern")
    });
    if text.contains(['<', '[']) { MARKUP.replace_all(text, "$1").trim().into() } else { text.trim().into() }
}
