//! Tools of Anthropic's Messages API.

use indexmap::{IndexMap, IndexSet};
use serde_json::{Value, json};
use toolbooth_core::json;

use super::definition;
use crate::export::format::{Format, Source};
use crate::export::names;
use crate::export::note::Notes;
use crate::export::schema::{self, COMBINATORS, ROOT, Schema};

const LONGEST_PROPERTY: usize = 64;

pub const FORMAT: Format = Format {
    title: "Anthropic",
    longest_name: 128,
    served: None,
    entry: |Source { tool, name, description, mut parameters }, notes| {
        definition::note_the_rest(tool, notes);
        let renames = renames(&mut parameters, notes);
        let has_branches = COMBINATORS.iter().chain(&["$ref"]).any(|keyword| parameters.contains_key(*keyword));
        if has_branches || (!renames.is_empty() && points_at_a_property(&mut parameters)) {
            schema::inline(&mut parameters, notes);
            schema::flatten(&mut parameters, ROOT, notes);
        }
        schema::walk(&mut parameters, ROOT, &mut |each, _| rename(each, &renames));
        Ok(json!({ "name": name, "description": description, "input_schema": parameters }))
    },
};

/// One table for the whole schema, since a branch can require a property that another one declares.
fn renames(parameters: &mut Schema, notes: &mut Notes) -> IndexMap<String, String> {
    let mut taken = IndexSet::new();
    schema::walk(parameters, ROOT, &mut |each, _| {
        taken.extend(each.get("properties").and_then(Value::as_object).into_iter().flat_map(Schema::keys).cloned());
    });
    let refused: Vec<_> = taken.iter().filter(|name| !is_accepted(name)).cloned().collect();
    let rename = |from: String| {
        let mut to = names::shortened(names::legal(&from, ".-"), LONGEST_PROPERTY);
        if !taken.insert(to.clone()) {
            to = names::marked(&to, &from, LONGEST_PROPERTY);
        }
        notes.param_named(&from, &to);
        (from, to)
    };
    refused.into_iter().map(rename).collect()
}

fn is_accepted(name: &str) -> bool {
    (1..=LONGEST_PROPERTY).contains(&name.len()) && name.chars().all(|c| c.is_ascii_alphanumeric() || "_.-".contains(c))
}

/// Renaming would break such a reference.
fn points_at_a_property(parameters: &mut Schema) -> bool {
    let mut found = false;
    schema::walk(parameters, ROOT, &mut |each, _| {
        found |= each.get("$ref").is_some_and(|reference| json::text(reference).contains("/properties/"));
    });
    found
}

fn rename(schema: &mut Schema, renames: &IndexMap<String, String>) {
    let new = |name: String| renames.get(&name).cloned().unwrap_or(name);
    let rename_list = |list: &mut Value| {
        for name in list.as_array_mut().into_iter().flatten() {
            *name = new(json::text(name).into_owned()).into();
        }
    };
    for (keyword, value) in schema {
        match (keyword.as_str(), value) {
            ("required", names) => rename_list(names),
            ("properties" | "dependentRequired" | "dependentSchemas" | "dependencies", Value::Object(by_name)) => {
                *by_name = std::mem::take(by_name).into_iter().map(|(name, value)| (new(name), value)).collect();
                by_name.values_mut().for_each(rename_list);
            }
            _ => {}
        }
    }
}
