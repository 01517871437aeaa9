//! Plausible arguments for a schema. A `pattern` is only met when the schema gives an example.

use serde_json::{Map, Value};

use super::{alternatives, is_required, referenced, type_of};
use crate::arguments::example;

/// Bounds the work on a schema that refers to itself.
const MOST_VALUES: usize = 500;
const DEEPEST: usize = 12;
/// Below this depth, optional properties are left out.
const DEEPEST_OPTIONAL: usize = 2;
const LONGEST_TEXT: u64 = 1000;

pub fn arguments(schema: &Value) -> Value {
    let sample = Sampler { root: schema, budget: MOST_VALUES }.value(schema, "value", 0);
    if sample.is_object() { sample } else { Map::new().into() }
}

struct Sampler<'a> {
    root: &'a Value,
    budget: usize,
}

impl Sampler<'_> {
    fn value(&mut self, schema: &Value, name: &str, depth: usize) -> Value {
        self.budget = self.budget.saturating_sub(1);
        if self.budget == 0 || depth > DEEPEST {
            return Value::Null;
        }
        if let Some(given) = example(schema).or(schema["enum"].get(0)) {
            return given.clone();
        }
        let first_option = || alternatives(schema).filter(|_| type_of(schema).is_none())?.first();
        if let Some(other) = referenced(self.root, schema).or_else(first_option) {
            return self.value(other, name, depth + 1);
        }
        match type_of(schema) {
            Some("object") => {
                let properties = schema["properties"].as_object().into_iter().flatten();
                let wanted = properties.filter(|(name, _)| depth < DEEPEST_OPTIONAL || is_required(schema, name));
                wanted.map(|(name, property)| (name, self.value(property, name, depth + 1))).collect()
            }
            Some("array") => {
                let count = schema["minItems"].as_u64().unwrap_or(0).max(u64::from(depth <= DEEPEST_OPTIONAL));
                (0..count).take(self.budget).map(|_| self.value(&schema["items"], name, depth + 1)).collect()
            }
            Some("number" | "integer") => number(schema),
            Some("boolean") => true.into(),
            Some("null") => Value::Null,
            _ => text(schema, name).into(),
        }
    }
}

fn number(schema: &Value) -> Value {
    let above = || schema["exclusiveMinimum"].as_i64().map(|bound| bound.saturating_add(1).into());
    let below = || schema["exclusiveMaximum"].as_i64().map(|bound| bound.saturating_sub(1).into());
    let bound = schema.get("minimum").or(schema.get("maximum")).cloned();
    bound.or_else(above).or_else(below).unwrap_or_else(|| 1.into())
}

fn text(schema: &Value, name: &str) -> String {
    let text = match schema["format"].as_str() {
        Some("date") => "2030-01-31".into(),
        Some("date-time") => "2030-01-31T09:30:00Z".into(),
        Some("email") => "caller@example.com".into(),
        Some("uri") => "https://example.com".into(),
        _ => format!("some {name}"),
    };
    let length = |keyword: &str| usize::try_from(schema[keyword].as_u64()?.min(LONGEST_TEXT)).ok();
    let padded = format!("{text:x<0$}", length("minLength").unwrap_or(0));
    padded.chars().take(length("maxLength").unwrap_or(usize::MAX)).collect()
}
