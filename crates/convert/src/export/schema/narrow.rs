//! The small dialect of the voice platforms: one type, a description, an enum of texts, properties and items.

use serde_json::{Value, json};
use toolbooth_core::json;

use super::flatten::const_as_enum;
use super::{Schema, flatten, kind, list, retain, tagged_union, walk};
use crate::export::note::{Note, Notes};

/// What tells the model which values will do.
const GUIDING: [&str; 16] = [
    "minimum",
    "exclusiveMinimum",
    "maximum",
    "exclusiveMaximum",
    "multipleOf",
    "minLength",
    "maxLength",
    "pattern",
    "format",
    "minItems",
    "maxItems",
    "uniqueItems",
    "minProperties",
    "maxProperties",
    "default",
    "examples",
];

/// What a target reads beyond that.
#[derive(Clone, Copy)]
pub struct Dialect {
    pub also_keeps: fn(&str, &Value) -> bool,
    /// Whether a [`tagged_union`] keeps its branches.
    pub has_unions: bool,
}

/// References must be written out first.
pub fn narrow(schema: &mut Schema, at: &str, notes: &mut Notes, Dialect { also_keeps, has_unions }: Dialect) {
    walk(schema, at, &mut |schema, at| {
        if has_unions && let Some(union) = tagged_union(schema) {
            *schema = union;
            return;
        }
        flatten(schema, at, notes);
        const_as_enum(schema);
        let kind = settle_type(schema, at, notes);
        settle_enum(schema, at, notes);
        describe_rules(schema, at, notes, also_keeps);
        retain(schema, at, notes, |keyword, value| match keyword {
            "type" | "description" | "enum" => true,
            "properties" | "required" => kind == "object",
            "additionalProperties" => kind == "object" && also_keeps(keyword, value),
            "items" => kind == "array" && value.is_object(),
            _ => also_keeps(keyword, value),
        });
        match kind.as_str() {
            "array" => _ = schema.entry("items").or_insert(json!({})),
            "object" => settle_properties(schema, at, notes),
            _ => {}
        }
    });
}

fn settle_type(schema: &mut Schema, at: &str, notes: &mut Notes) -> String {
    let kind = kind(schema).to_owned();
    let is_implied = ["enum", "properties", "items"].iter().any(|keyword| schema.contains_key(*keyword));
    if schema.get("type").map_or(!is_implied, |stated| *stated != kind) {
        notes.add(Note::TypeNarrowed { at: at.into(), to: kind.clone() });
    }
    schema.shift_remove("type");
    schema.shift_insert(0, "type".into(), kind.as_str().into());
    kind
}

/// Choices that are not texts move to the description, so that the API still gets the type it expects.
fn settle_enum(schema: &mut Schema, at: &str, notes: &mut Notes) {
    let choices: Vec<_> = list(schema, "enum").iter().filter(|choice| !choice.is_null()).cloned().collect();
    if choices.is_empty() {
        schema.shift_remove("enum");
    } else if schema["type"] == "string" && choices.iter().all(Value::is_string) {
        schema.insert("enum".into(), choices.into());
    } else {
        schema.shift_remove("enum");
        let choices: Vec<_> = choices.iter().map(Value::to_string).collect();
        add_to_description(schema, &format!("one of: {}", choices.join(", ")));
        notes.add(Note::EnumDescribed { at: at.into() });
    }
}

/// A rule that the target does not read moves to the description, where the model still finds it.
fn describe_rules(schema: &mut Schema, at: &str, notes: &mut Notes, is_kept: fn(&str, &Value) -> bool) {
    let (mut keywords, mut rules) = (Vec::new(), Vec::new());
    for keyword in GUIDING {
        if let Some(value) = schema.get(keyword).filter(|value| !is_kept(keyword, value)) {
            rules.push(format!("{keyword}: {}", json::text(value)));
            keywords.push(keyword);
            schema.shift_remove(keyword);
        }
    }
    if !rules.is_empty() {
        add_to_description(schema, &rules.join(", "));
        notes.add(Note::KeywordsDescribed { keywords: keywords.join(", "), at: at.into() });
    }
}

fn add_to_description(schema: &mut Schema, remark: &str) {
    let description = schema.get("description").and_then(Value::as_str).unwrap_or_default();
    schema.insert("description".into(), format!("{description} ({remark})").trim_start().into());
}

fn settle_properties(schema: &mut Schema, at: &str, notes: &mut Notes) {
    let mut properties = schema.get_mut("properties").map(Value::take).map(super::from).unwrap_or_default();
    properties.retain(|_, property| *property != false);
    properties.values_mut().filter(|property| !property.is_object()).for_each(|anything| *anything = json!({}));
    if properties.is_empty() && !schema.contains_key("additionalProperties") {
        notes.add(Note::FreeObject { at: at.into() });
    }
    if let Some(Value::Array(required)) = schema.get_mut("required") {
        required.retain(|name| name.as_str().is_some_and(|name| properties.contains_key(name)));
    }
    schema.insert("properties".into(), properties.into());
}
