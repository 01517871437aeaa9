//! JSON Schemas, rewritten for targets that read only part of the language.

mod flatten;
mod inline;
mod narrow;
mod openai;
mod union;

use serde_json::{Map, Value};

pub use flatten::{COMBINATORS, flatten};
pub use inline::inline;
pub use narrow::{Dialect, narrow};
pub use openai::fit_openai;
pub use union::tagged_union;

use super::note::{Note, Notes};

pub type Schema = Map<String, Value>;

/// How notes name the whole schema. A place inside reads `parameters.address.city` or `parameters.tags[]`.
pub const ROOT: &str = "parameters";

/// Keywords that hold schemas by name.
const NAMING: [&str; 6] =
    ["properties", "patternProperties", "dependentSchemas", "dependencies", "$defs", "definitions"];
/// Keywords that hold a schema, or a list of them, for an array's items.
const OF_ITEMS: [&str; 5] = ["items", "prefixItems", "additionalItems", "unevaluatedItems", "contains"];
/// The other keywords that hold a schema, or a list of them.
const NESTING: [&str; 11] = [
    "allOf",
    "anyOf",
    "oneOf",
    "not",
    "if",
    "then",
    "else",
    "additionalProperties",
    "unevaluatedProperties",
    "propertyNames",
    "contentSchema",
];

/// `true` and `false` are schemas too, with no keyword to keep.
pub fn from(value: Value) -> Schema {
    if let Value::Object(schema) = value { schema } else { Schema::new() }
}

/// Every target wants to be told that the arguments are an object.
pub fn of_arguments(parameters: Value) -> Schema {
    let mut schema = from(parameters);
    if !schema.contains_key("type") {
        schema.shift_insert(0, "type".into(), "object".into());
    }
    schema
}

/// Leaves a whole schema as plain properties with no reference, and has `fit` rewrite each.
pub fn fit_root(schema: &mut Schema, notes: &mut Notes, fit: impl Fn(&mut Schema, &str, &mut Notes)) {
    inline(schema, notes);
    flatten(schema, ROOT, notes);
    let mut object = Object::default();
    for (name, property) in schema.get("properties").and_then(Value::as_object).into_iter().flatten() {
        let mut property = from(property.clone());
        fit(&mut property, &format!("{ROOT}.{name}"), notes);
        object.add(name, property, list(schema, "required").iter().any(|required| required == name));
    }
    *schema = object.finish();
}

/// Visits a schema, then those inside it. A property's name and an enum's value are never taken for keywords.
pub fn walk(schema: &mut Schema, at: &str, visit: &mut impl FnMut(&mut Schema, &str)) {
    visit(schema, at);
    for (at, child) in children(schema, at) {
        walk(child, &at, visit);
    }
}

/// Gives keywords a target's own spelling, at every level.
pub fn respell(schema: &mut Schema, spellings: &[(&str, &str)]) {
    for (_, child) in children(schema, ROOT) {
        respell(child, spellings);
    }
    for (keyword, spelling) in spellings {
        if let Some(value) = schema.shift_remove(*keyword) {
            schema.insert((*spelling).into(), value);
        }
    }
}

fn children<'a>(schema: &'a mut Schema, at: &str) -> Vec<(String, &'a mut Schema)> {
    let mut found = Vec::new();
    for (keyword, value) in schema {
        let at = match (keyword.as_str(), &*value) {
            (keyword, Value::Object(_)) if NAMING.contains(&keyword) => {
                let named = value.as_object_mut().into_iter().flatten();
                found.extend(named.map(|(name, child)| (format!("{at}.{name}"), child)));
                continue;
            }
            (keyword, _) if OF_ITEMS.contains(&keyword) => format!("{at}[]"),
            (keyword, _) if NESTING.contains(&keyword) => at.to_owned(),
            _ => continue,
        };
        match value {
            Value::Array(list) => found.extend(list.iter_mut().map(|child| (at.clone(), child))),
            child => found.push((at, child)),
        }
    }
    found.into_iter().filter_map(|(at, child)| Some((at, child.as_object_mut()?))).collect()
}

/// Drops the other keywords of this one schema, and says so.
pub fn retain(schema: &mut Schema, at: &str, notes: &mut Notes, keeps: impl Fn(&str, &Value) -> bool) {
    let mut dropped = Vec::new();
    schema.retain(|keyword, value| {
        let is_kept = keeps(keyword, value);
        dropped.extend((!is_kept).then(|| keyword.clone()));
        is_kept
    });
    if !dropped.is_empty() {
        notes.add(Note::KeywordsDropped { keywords: dropped.join(", "), at: at.into() });
    }
}

/// The one type that stands for a schema: the first that it states, or else the one that its keywords imply.
pub fn kind(schema: &Schema) -> &str {
    let choices = || schema.get("const").into_iter().chain(list(schema, "enum")).filter(|choice| !choice.is_null());
    let stated = schema.get("type").into_iter().chain(list(schema, "type"));
    stated.filter_map(Value::as_str).find(|kind| *kind != "null").unwrap_or_else(|| match choices().next() {
        Some(Value::Number(_)) if choices().all(Value::is_i64) => "integer",
        Some(choice) => kind_of_value(choice),
        None if schema.contains_key("properties") => "object",
        None if schema.contains_key("items") => "array",
        None => "string",
    })
}

pub fn kind_of_value(value: &Value) -> &'static str {
    match value {
        Value::Null => "null",
        Value::Bool(_) => "boolean",
        Value::Number(number) if number.is_f64() => "number",
        Value::Number(_) => "integer",
        Value::String(_) => "string",
        Value::Array(_) => "array",
        Value::Object(_) => "object",
    }
}

pub fn is_scalar(schema: &Schema) -> bool {
    !matches!(kind(schema), "object" | "array")
}

/// The values of a keyword such as `required` or `enum`.
pub fn list<'a>(schema: &'a Schema, keyword: &str) -> &'a [Value] {
    schema.get(keyword).and_then(Value::as_array).map_or(&[], Vec::as_slice)
}

/// An object's schema, built one property at a time.
#[derive(Default)]
pub struct Object {
    properties: Schema,
    required: Vec<String>,
}

impl Object {
    pub fn add(&mut self, name: &str, schema: impl Into<Value>, is_required: bool) {
        if self.properties.insert(name.into(), schema.into()).is_none() && is_required {
            self.required.push(name.into());
        }
    }

    pub fn has(&self, name: &str) -> bool {
        self.properties.contains_key(name)
    }

    pub fn is_empty(&self) -> bool {
        self.properties.is_empty()
    }

    pub fn finish(self) -> Schema {
        from(serde_json::json!({ "type": "object", "properties": self.properties, "required": self.required }))
    }
}
