//! References within one document, and a bound on what following them may produce.

use std::cell::{Cell, OnceCell, RefCell};
use std::collections::HashMap;
use std::ops::RangeInclusive;

use indexmap::{IndexMap, IndexSet};
use serde_json::{Value, json};
use toolbooth_core::wire::decode;
use toolbooth_core::{Message, Result, json, limits, schema};

use super::spelling;
use crate::import::cause::Cause;
use crate::import::note::{Note, Notes};
use crate::import::{Lenient, one_or_many};

const LONGEST_CHAIN: usize = 32;
const TYPES: [&str; 6] = ["string", "integer", "number", "boolean", "object", "array"];
const MOST_PARTS: usize = 256;
/// Past a budget in this range, the parameters that remain get no nested fields, so that the project stays small.
const DETAILED_BYTES: RangeInclusive<usize> = limits::MIB..=limits::FILE_BYTES / 8;
/// What each value of the document adds to that budget.
const BYTES_FOR_A_VALUE: usize = 256;

pub struct Document<'a> {
    pub root: &'a Value,
    spent: Cell<usize>,
    budget: usize,
    /// Whether the validator takes each pattern met.
    patterns: RefCell<HashMap<String, bool>>,
    /// The schemas that have an `$id` or an `$anchor`, by the reference to them.
    named: OnceCell<HashMap<String, &'a Value>>,
    /// The first thing met that is mistyped past reading.
    fault: RefCell<Option<Cause>>,
}

/// Schemas that all hold at once: one, what it refers to, and its `allOf`. The nearest comes first.
pub struct Parts<'a>(Vec<&'a Value>);

impl<'a> Document<'a> {
    pub fn new(root: &'a Value) -> Self {
        Self {
            root,
            spent: Cell::new(0),
            budget: (json::weight(root) * BYTES_FOR_A_VALUE).clamp(*DETAILED_BYTES.start(), *DETAILED_BYTES.end()),
            patterns: RefCell::default(),
            named: OnceCell::new(),
            fault: RefCell::default(),
        }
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
        let (base, fragment) = reference.split_once('#').unwrap_or((reference, ""));
        let named = |name: &str| self.named.get_or_init(|| named_schemas(self.root)).get(name).copied();
        let target = if fragment.is_empty() || fragment.starts_with('/') {
            if base.is_empty() { Some(self.root) } else { named(base) }.and_then(|it| it.pointer(&decode(fragment)))
        } else {
            named(reference)
        };
        target.unwrap_or_else(|| {
            notes.insert(Note::RefNotFollowed { reference: shown(reference) });
            &Value::Null
        })
    }

    pub fn report(&self, fault: Option<Cause>) {
        let mut first = self.fault.borrow_mut();
        *first = first.take().or(fault);
    }

    pub fn take_fault(&self) -> Option<Cause> {
        self.fault.take()
    }

    pub fn takes_pattern(&self, pattern: &str) -> bool {
        let compiles = || schema::check(&json!({ "pattern": pattern })).is_ok();
        *self.patterns.borrow_mut().entry(pattern.into()).or_insert_with(compiles)
    }

    pub fn spend(&self, bytes: usize) {
        self.spent.update(|spent| spent + bytes);
    }

    pub fn affords_detail(&self) -> bool {
        self.spent.get() < self.budget
    }

    pub fn check_size(&self) -> Result<()> {
        if self.spent.get() > limits::FILE_BYTES { Err(Message::expands_past(limits::FILE_BYTES)) } else { Ok(()) }
    }
}

/// A URL's login or query may be a secret.
pub fn shown(reference: &str) -> String {
    reference.split('?').next().and_then(|start| start.rsplit('@').next()).unwrap_or_default().into()
}

fn named_schemas(root: &Value) -> HashMap<String, &Value> {
    let (mut named, mut waiting) = (HashMap::new(), vec![("", root)]);
    while let Some((outer, node)) = waiting.pop() {
        let id = node["$id"].as_str().inspect(|id| _ = named.insert((*id).to_owned(), node)).unwrap_or(outer);
        if let Some(anchor) = node["$anchor"].as_str() {
            named.extend([(format!("{id}#{anchor}"), node), (format!("#{anchor}"), node)]);
        }
        waiting.extend(toolbooth_core::json::children(node).map(|child| (id, child)));
    }
    named
}

fn known_type(kind: &Value) -> Option<&'static str> {
    let kind = if kind.is_null() { "null" } else { kind.as_str()? }.trim().to_ascii_lowercase();
    match kind.as_str() {
        "file" | "str" | "text" | "date" | "datetime" | "date-time" | "uuid" => Some("string"),
        "int" | "long" | "int32" | "int64" => Some("integer"),
        "float" | "double" | "decimal" => Some("number"),
        "bool" => Some("boolean"),
        "dict" | "map" => Some("object"),
        "list" => Some("array"),
        "null" => Some("null"),
        other => spelling::nearest(other, &TYPES),
    }
}

impl<'a> Parts<'a> {
    /// What is mistyped past reading in the schema of `name`.
    pub fn fault(&self, name: &str) -> Option<Cause> {
        let is_unknown = |kind: &&Value| known_type(kind).is_none() && !matches!(kind.as_str(), Some("any" | ""));
        let unknown = self.all("type").flat_map(one_or_many).find(is_unknown);
        let keys = ["type", "properties", "required", "items", "enum", "allOf", "anyOf", "oneOf", "$ref"];
        let misspelt = || self.0.iter().find_map(|part| spelling::misspelt_key(part, &keys));
        unknown.map(|kind| spelling::unreadable(name, "type", kind)).or_else(misspelt)
    }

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
        let listed = self.all("required").flat_map(Value::items).filter_map(Value::as_str);
        let alone = self.all("required").filter_map(Value::as_str);
        let alone = alone.filter(|name| self.all("properties").any(|all| all.get(name).is_some()));
        // Draft 3 had the switch on the property itself, and many documents still do.
        let switched = self.all("properties").flat_map(Value::members).filter(|(_, it)| it["required"].is_on());
        listed.chain(alone).chain(switched.map(|(name, _)| name)).collect()
    }

    /// Each `oneOf` and `anyOf`.
    pub fn choices(&self) -> impl Iterator<Item = &'a [Value]> {
        self.all("oneOf").chain(self.all("anyOf")).map(Value::items).filter(|variants| !variants.is_empty())
    }

    /// The types stated, or else the one that other keywords imply.
    pub fn types(&self) -> IndexSet<&'static str> {
        let mut types: IndexSet<_> = self.all("type").take(1).flat_map(one_or_many).filter_map(known_type).collect();
        if types.is_empty() {
            let implied = [
                ("properties", "object"),
                ("additionalProperties", "object"),
                ("items", "array"),
                ("prefixItems", "array"),
            ];
            types.extend(implied.into_iter().find(|(key, _)| !self.get(key).is_null()).map(|(_, kind)| kind));
        }
        types
    }

    pub fn is_file(&self) -> bool {
        let is_binary = |schema: &Value| schema["type"] == "file" || schema["format"] == "binary";
        self.0.iter().any(|part| is_binary(part) || is_binary(&part["items"]))
    }
}
