//! The keywords of a schema that hold no other schema. Only valid ones pass, in their 2020-12 form.

use std::sync::LazyLock;

use regex::Regex;
use serde_json::{Value, json};
use toolbooth_core::json;

use super::document::{Document, Parts};
use crate::import::Lenient;
use crate::import::note::{Note, Notes};
use crate::import::params::{Schema, is_fit_sample};

const BOUNDS: [(&str, &str); 2] = [("minimum", "exclusiveMinimum"), ("maximum", "exclusiveMaximum")];

/// A keyword, and the values that it takes.
type Rule = (&'static str, fn(&Value) -> bool);

/// Copied as they are, in this order.
const PLAIN: [Rule; 12] = [
    ("const", |_| true),
    ("format", Value::is_string),
    ("uniqueItems", Value::is_boolean),
    ("multipleOf", |value| value.as_f64().is_some_and(|step| step > 0.0)),
    ("minLength", Value::is_u64),
    ("maxLength", Value::is_u64),
    ("minItems", Value::is_u64),
    ("maxItems", Value::is_u64),
    ("exclusiveMinimum", Value::is_number),
    ("minimum", Value::is_number),
    ("exclusiveMaximum", Value::is_number),
    ("maximum", Value::is_number),
];

/// Those that are rewritten on the way.
const REWRITTEN: [Rule; 12] = [
    ("enum", Value::is_array),
    ("pattern", Value::is_string),
    ("nullable", is_switch),
    ("readOnly", is_switch),
    // In 2.0 a parameter is its own schema.
    ("required", |value| value.is_array() || is_switch(value)),
    ("properties", is_object),
    ("items", |value| is_schema(value) || value.is_array()),
    ("prefixItems", Value::is_array),
    ("additionalProperties", is_schema),
    ("allOf", Value::is_array),
    ("anyOf", Value::is_array),
    ("oneOf", Value::is_array),
];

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
    for (key, is_valid) in PLAIN {
        schema.extend(parts.all(key).find_map(|value| meant(value, is_valid)).map(|value| (key.to_owned(), value)));
    }
    note_invalid(name, parts, notes);
    for (inclusive, exclusive) in
        BOUNDS.into_iter().filter(|(_, exclusive)| parts.get(exclusive) == true || parts.get(exclusive) == "true")
    {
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
        let Some(sample) = sample.filter(|sample| !sample.is_null()).map(typed) else { continue };
        if parts.get("format") != "password" && is_fit_sample(name, None, &sample) {
            schema.insert(key.into(), if key == "examples" { json!([sample]) } else { sample });
        }
    }
}

/// The value if it is valid, or else the one between its quotes: `"50"` for 50.
fn meant(value: &Value, is_valid: fn(&Value) -> bool) -> Option<Value> {
    if is_valid(value) { Some(value.clone()) } else { json::parse(value.as_str()?).ok().filter(is_valid) }
}

/// A constraint that is left out lets the model send what the API refuses, so the user is told.
pub fn note_invalid(name: &str, parts: &Parts<'_>, notes: &mut Notes) {
    let names_property = parts.get("required").as_str().is_some_and(|name| parts.required().contains(name));
    let rules = PLAIN.map(|rule| (rule, true)).into_iter().chain(REWRITTEN.map(|rule| (rule, false)));
    for ((keyword, is_valid), may_be_quoted) in
        rules.filter(|((keyword, _), _)| *keyword != "required" || !names_property)
    {
        let is_valid = |value: &Value| is_valid(value) || may_be_quoted && meant(value, is_valid).is_some();
        // Before 3.1, an exclusive bound is a switch.
        let is_old_bound =
            |value: &Value| is_switch(value) && BOUNDS.iter().any(|(_, exclusive)| *exclusive == keyword);
        if parts.all(keyword).any(|value| !value.is_null() && !is_valid(value) && !is_old_bound(value)) {
            notes.insert(Note::KeywordLeftOut { name: name.into(), keyword: keyword.into() });
        }
    }
}

/// PHP writes an empty object as `[]`.
fn is_object(value: &Value) -> bool {
    value.is_object() || value.as_array().is_some_and(Vec::is_empty)
}

fn is_switch(value: &Value) -> bool {
    value.switch().is_some()
}

fn is_schema(value: &Value) -> bool {
    is_object(value) || value.is_boolean()
}

pub fn is_nullable(parts: &Parts<'_>) -> bool {
    parts.get("nullable").is_on() || parts.get("x-nullable").is_on()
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
