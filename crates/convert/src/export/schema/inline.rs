//! Writes out what each `$ref` points to.

use percent_encoding::percent_decode_str;
use serde_json::Value;

use super::{ROOT, Schema, children, kind};
use crate::export::note::{Note, Notes};

/// Definitions that each use the next one twice double in size at every level.
const MOST_REFS: usize = 1000;
const DEEPEST: usize = 16;

/// A reference that would never end gives way to a bare type.
pub fn inline(schema: &mut Schema, notes: &mut Notes) {
    Inliner { root: &schema.clone().into(), open: vec!["#".into()], done: 0, notes }.expand(schema, ROOT);
}

struct Inliner<'a> {
    root: &'a Value,
    /// The references being written out, the outermost first.
    open: Vec<String>,
    done: usize,
    notes: &'a mut Notes,
}

impl Inliner<'_> {
    fn expand(&mut self, schema: &mut Schema, at: &str) {
        let depth = self.open.len();
        while let Some(Value::String(reference)) = schema.shift_remove("$ref") {
            for (keyword, value) in self.follow(reference, at) {
                match (keyword.as_str(), schema.contains_key(&keyword)) {
                    // Beside a `$ref`, these add to those of its target.
                    ("properties" | "required" | "allOf", true) => also(schema, Schema::from_iter([(keyword, value)])),
                    (_, true) => {}
                    (_, false) => _ = schema.insert(keyword, value),
                }
            }
        }
        schema.retain(|keyword, _| !matches!(keyword.as_str(), "$defs" | "definitions" | "$anchor"));
        for (at, child) in children(schema, at) {
            self.expand(child, &at);
        }
        self.open.truncate(depth);
    }

    fn follow(&mut self, reference: String, at: &str) -> Schema {
        let has_end = !self.open.contains(&reference) && self.open.len() <= DEEPEST && self.done < MOST_REFS;
        match target(self.root, &reference) {
            Some(target) if has_end => {
                self.notes.add(Note::RefsInlined);
                self.open.push(reference);
                self.done += 1;
                target.clone()
            }
            target => {
                self.notes.add(Note::RefCut { at: at.into() });
                target.map(|target| ("type".into(), kind(target).into())).into_iter().collect()
            }
        }
    }
}

fn also(schema: &mut Schema, branch: Schema) {
    if let Value::Array(branches) = schema.entry("allOf").or_insert(Value::Array(Vec::new())) {
        branches.push(branch.into());
    }
}

fn target<'a>(root: &'a Value, reference: &str) -> Option<&'a Schema> {
    let fragment = percent_decode_str(reference.strip_prefix('#')?).decode_utf8().ok()?;
    let anchored = || root["$defs"].as_object()?.values().find(|definition| definition["$anchor"] == *fragment);
    root.pointer(&fragment).or_else(anchored)?.as_object()
}
