//! What `OpenAI` asks of a tool's schema. One that falls short gets the whole request refused.

use serde_json::json;

use super::{COMBINATORS, ROOT, Schema, flatten, inline, list, retain, walk};
use crate::export::note::Notes;

const REFUSED_AT_ROOT: [&str; 3] = ["not", "enum", "const"];

pub fn fit_openai(schema: &mut Schema, notes: &mut Notes) {
    if COMBINATORS.iter().chain(&["$ref"]).any(|keyword| schema.contains_key(*keyword)) {
        inline(schema, notes);
        flatten(schema, ROOT, notes);
    }
    retain(schema, ROOT, notes, |keyword, _| !REFUSED_AT_ROOT.contains(&keyword));
    // These change nothing that the schema accepts as arguments, so they need no note.
    schema.insert("type".into(), "object".into());
    schema.entry("properties").or_insert(json!({}));
    walk(schema, ROOT, &mut |each, _| {
        if each.get("type").into_iter().chain(list(each, "type")).any(|kind| kind == "array") {
            each.entry("items").or_insert(json!({}));
        }
    });
}
