//! References within one document, and a bound on what following them may produce.

use std::cell::{Cell, RefCell};
use std::collections::HashMap;

use indexmap::{IndexMap, IndexSet};
use serde_json::{Value, json};
use toolbooth_core::wire::decode;
use toolbooth_core::{Message, Result, limits, schema};

use crate::import::note::{Note, Notes};
use crate::import::{Lenient, one_or_many};

const LONGEST_CHAIN: usize = 32;
const MOST_PARTS: usize = 256;
/// From here on, the parameters that remain get no nested fields, so that the project still fits in its file.
const DETAILED_BYTES: usize = limits::FILE_BYTES / 8;

pub struct Document<'a> {
    pub root: &'a Value,
    spent: Cell<usize>,
    /// Whether the validator takes each pattern met.
    patterns: RefCell<HashMap<String, bool>>,
}

/// Schemas that all hold at once: one, what it refers to, and its `allOf`. The nearest comes first.
pub struct Parts<'a>(Vec<&'a Value>);

impl<'a> Document<'a> {
    pub fn new(root: &'a Value) -> Self {
        Self { root, spent: Cell::new(0), patterns: RefCell::default() }
    }

    pub fn is_swagger(&self) -> bool {
        self.root.get("swagger").is_some()
    }

    /// What `value` refers to in the end, or itself. Null when that cannot be found.
    pub fn resolve(&self, mut value: &'a Value, notes: &mut Notes) -> &'a Value {
        for _ in 0..LONGEST_CHAIN {
            let Some(reference) = value["$ref"].as_str() else { return value };
            value = self.target(reference, notes);
        }
        notes.insert(Note::RefNotFollowed { reference: value["$ref"].text().into() });
        &Value::Null
    }

    pub fn parts(&self, schemas: &[&'a Value], notes: &mut Notes) -> Parts<'a> {
        let (mut parts, mut waiting) = (Vec::<&Value>::new(), schemas.iter().rev().copied().collect::<Vec<_>>());
        while let Some(part) = waiting.pop().filter(|_| parts.len() < MOST_PARTS) {
            if part.is_object() && !parts.iter().any(|seen| std::ptr::eq(*seen, part)) {
                parts.push(part);
                waiting.extend(part["allOf"].items().iter().rev());
                waiting.extend(part["$ref"].as_str().map(|reference| self.target(reference, notes)));
            }
        }
        Parts(parts)
    }

    fn target(&self, reference: &str, notes: &mut Notes) -> &'a Value {
        reference.strip_prefix('#').and_then(|pointer| self.root.pointer(&decode(pointer))).unwrap_or_else(|| {
            // A URL's login or query may be a secret.
            let reference = reference.split('?').next().and_then(|start| start.rsplit('@').next()).unwrap_or_default();
            notes.insert(Note::RefNotFollowed { reference: reference.into() });
            &Value::Null
        })
    }

    pub fn takes_pattern(&self, pattern: &str) -> bool {
        let compiles = || schema::check(&json!({ "pattern": pattern })).is_ok();
        *self.patterns.borrow_mut().entry(pattern.into()).or_insert_with(compiles)
    }

    pub fn spend(&self, bytes: usize) {
        self.spent.update(|spent| spent + bytes);
    }

    pub fn affords_detail(&self) -> bool {
        self.spent.get() < DETAILED_BYTES
    }

    pub fn check_size(&self) -> Result<()> {
        if self.spent.get() > limits::FILE_BYTES { Err(Message::expands_past(limits::FILE_BYTES)) } else { Ok(()) }
    }
}

impl<'a> Parts<'a> {
    pub fn all(&self, key: &str) -> impl Iterator<Item = &'a Value> {
        self.0.iter().filter_map(move |part| part.get(key))
    }

    pub fn get(&self, key: &str) -> &'a Value {
        self.all(key).next().unwrap_or(&Value::Null)
    }

    pub fn example(&self) -> Option<&'a Value> {
        self.all("example").chain(self.all("x-example")).chain(self.get("examples").items()).next()
    }

    /// Each with every schema that a part gives it.
    pub fn properties(&self) -> IndexMap<&'a str, Vec<&'a Value>> {
        let mut properties = IndexMap::<_, Vec<_>>::new();
        for (name, schema) in self.all("properties").flat_map(Value::members) {
            properties.entry(name).or_default().push(schema);
        }
        properties
    }

    pub fn required(&self) -> IndexSet<&'a str> {
        self.all("required").flat_map(Value::items).filter_map(Value::as_str).collect()
    }

    /// Each `oneOf` and `anyOf`.
    pub fn choices(&self) -> impl Iterator<Item = &'a [Value]> {
        self.all("oneOf").chain(self.all("anyOf")).map(Value::items).filter(|variants| !variants.is_empty())
    }

    /// The types stated, or else the one that other keywords imply.
    pub fn types(&self) -> IndexSet<&'static str> {
        let known = |kind: &Value| match kind.as_str().unwrap_or("null").to_ascii_lowercase().as_str() {
            "string" | "file" => Some("string"),
            "integer" | "int" | "long" => Some("integer"),
            "number" | "float" | "double" => Some("number"),
            "boolean" | "bool" => Some("boolean"),
            "object" | "dict" => Some("object"),
            "array" | "list" => Some("array"),
            "null" => Some("null"),
            _ => None,
        };
        let mut types: IndexSet<_> = self.all("type").take(1).flat_map(one_or_many).filter_map(known).collect();
        if types.is_empty() {
            let implied = [("properties", "object"), ("additionalProperties", "object"), ("items", "array")];
            types.extend(implied.into_iter().find(|(key, _)| !self.get(key).is_null()).map(|(_, kind)| kind));
        }
        types
    }

    pub fn is_file(&self) -> bool {
        let is_binary = |schema: &Value| schema["type"] == "file" || schema["format"] == "binary";
        self.0.iter().any(|part| is_binary(part) || is_binary(&part["items"]))
    }
}
