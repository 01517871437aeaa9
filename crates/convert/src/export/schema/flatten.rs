//! Merges the branches of `allOf`, `anyOf` and `oneOf` into one schema.

use serde_json::map::Entry;
use serde_json::{Value, json};

use super::{Schema, from, list};
use crate::export::note::{Note, Notes};

pub const COMBINATORS: [&str; 3] = ["allOf", "anyOf", "oneOf"];

/// Acts on this schema and not on its properties. References must be written out first.
pub fn flatten(schema: &mut Schema, at: &str, notes: &mut Notes) {
    for keyword in COMBINATORS {
        let Some(Value::Array(branches)) = schema.shift_remove(keyword) else { continue };
        notes.add(Note::BranchesMerged { keyword: keyword.into(), at: at.into() });
        let branches = branches.into_iter().filter(|branch| branch["type"] != "null").map(|branch| {
            let mut branch = from(branch);
            flatten(&mut branch, at, notes);
            const_as_enum(&mut branch);
            branch
        });
        let merged = branches.reduce(if keyword == "allOf" { both } else { either });
        *schema = both(std::mem::take(schema), merged.unwrap_or_default());
    }
}

pub fn const_as_enum(schema: &mut Schema) {
    if let Some(only) = schema.shift_remove("const") {
        schema.insert("enum".into(), json!([only]));
    }
}

fn both(mut first: Schema, second: Schema) -> Schema {
    for (keyword, value) in second {
        match (keyword.as_str(), first.get_mut(&keyword), value) {
            ("properties", Some(Value::Object(own)), Value::Object(more)) => add_properties(own, more, "allOf"),
            ("required", Some(Value::Array(own)), Value::Array(more)) => add_values(own, &more),
            ("enum", Some(Value::Array(own)), Value::Array(more)) => own.retain(|choice| more.contains(choice)),
            (_, Some(_), _) => {}
            (_, None, value) => _ = first.insert(keyword, value),
        }
    }
    first
}

/// Keeps only the rules that hold for both. Of two types, the first stands.
fn either(mut first: Schema, mut second: Schema) -> Schema {
    if first.get("type").zip(second.get("type")).is_some_and(|(one, other)| one != other) {
        return first;
    }
    first.retain(|keyword, value| match (keyword.as_str(), value) {
        ("type" | "properties" | "items" | "description", _) => true,
        ("required", Value::Array(names)) => {
            names.retain(|name| list(&second, "required").contains(name));
            !names.is_empty()
        }
        ("enum", Value::Array(choices)) => {
            add_values(choices, list(&second, "enum"));
            second.contains_key("enum")
        }
        (_, value) => second.get(keyword) == Some(value),
    });
    if let Some(Value::Object(more)) = second.shift_remove("properties")
        && let Value::Object(own) = first.entry("properties").or_insert(json!({}))
    {
        add_properties(own, more, "anyOf");
    }
    first
}

fn add_properties(own: &mut Schema, more: Schema, combinator: &str) {
    for (name, schema) in more {
        match own.entry(name) {
            Entry::Vacant(free) => _ = free.insert(schema),
            Entry::Occupied(same) if *same.get() == schema => {}
            Entry::Occupied(mut other) => match other.get_mut() {
                Value::Object(only) if only.len() == 1 && only.contains_key(combinator) => {
                    only[combinator]
                        .as_array_mut()
                        .into_iter()
                        .for_each(|all| add_values(all, std::slice::from_ref(&schema)));
                }
                earlier => *earlier = json!({ combinator: [earlier.take(), schema] }),
            },
        }
    }
}

fn add_values(own: &mut Vec<Value>, more: &[Value]) {
    for value in more {
        if !own.contains(value) {
            own.push(value.clone());
        }
    }
}
