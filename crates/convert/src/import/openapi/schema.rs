//! One parameter's schema, as JSON Schema with no reference, of bounded depth and size.
//!
//! What is cut is left open and never forbidden, so every value that the API takes still passes.

use indexmap::IndexSet;
use serde_json::{Value, json};
use toolbooth_core::json;

use super::document::{Document, Parts};
use super::keywords;
use crate::import::note::{Note, Notes};
use crate::import::operation::{clip, clip_to};
use crate::import::params::{Schema, type_of};
use crate::import::{Lenient, first, one_or_many};

/// The depths to try, until the schema fits.
const DEPTHS: [usize; 5] = [8, 4, 3, 2, 1];
const MOST_BYTES: usize = 12_000;
const NODE_BYTES: usize = 24;
const LONGEST_NESTED_DESCRIPTION: usize = 200;

struct Converter<'d, 'a> {
    document: &'d Document<'a>,
    /// The parameter.
    name: &'d str,
    /// The schemas being converted. Meeting one of them again is a cycle.
    ancestors: Vec<&'a Value>,
    bytes: usize,
    notes: Notes,
}

/// All of `schemas` hold at once.
pub fn convert<'a>(document: &Document<'a>, name: &str, schemas: &[&'a Value], notes: &mut Notes) -> Schema {
    let attempt = |depth| {
        let mut converter = Converter { document, name, ancestors: Vec::new(), bytes: 0, notes: Notes::new() };
        let schema = converter.node(name, schemas, depth);
        // Trying has its price too, or one huge schema would be read again for every parameter that uses it.
        document.spend(converter.bytes.saturating_sub(MOST_BYTES) / DEPTHS.len());
        (schema, converter)
    };
    let mut detailed = DEPTHS.into_iter().filter(|_| document.affords_detail()).map(attempt);
    let (schema, converter) = detailed.find(|(_, converter)| converter.fits()).unwrap_or_else(|| attempt(0));
    document.spend(converter.bytes);
    notes.extend(converter.notes);
    schema
}

impl<'a> Converter<'_, 'a> {
    fn fits(&self) -> bool {
        self.bytes <= MOST_BYTES
    }

    fn node(&mut self, name: &str, schemas: &[&'a Value], depth: usize) -> Schema {
        let mut schema = Schema::new();
        if !self.fits() {
            return schema;
        }
        let parts = self.document.parts(schemas, &mut self.notes);
        self.document.report(parts.fault(name));
        let description = keywords::prose(first(parts.all("description").map(Value::text)));
        if !description.is_empty() {
            let is_nested = !self.ancestors.is_empty();
            let text = if is_nested { clip_to(&description, LONGEST_NESTED_DESCRIPTION) } else { clip(&description) };
            schema.insert("description".into(), text.into());
        }
        keywords::copy(self.document, name, &parts, &mut schema, &mut self.notes);
        self.bytes += NODE_BYTES + json::compact(&schema).len();

        let has_nested =
            ["properties", "items", "prefixItems", "oneOf", "anyOf"].iter().any(|key| !parts.get(key).is_null());
        if schemas.iter().any(|schema| self.is_ancestor(schema)) {
            self.notes.insert(Note::CycleCut { name: self.name.into() });
        } else if depth > 0 {
            self.ancestors.extend(schemas);
            self.nest(name, &parts, depth - 1, &mut schema);
            self.ancestors.truncate(self.ancestors.len() - schemas.len());
        } else if has_nested {
            self.notes.insert(Note::SchemaCut { name: self.name.into() });
        }

        let types = Self::types(&parts, &schema);
        if types.contains("array") && !schema.contains_key("anyOf") {
            // Some models refuse an array that says nothing of its items.
            schema.entry("items").or_insert(json!({}));
        }
        if !types.is_empty() {
            let types = Vec::from_iter(types);
            schema.shift_insert(0, "type".into(), if let [only] = &types[..] { json!(only) } else { json!(types) });
        }
        schema
    }

    fn is_ancestor(&self, schema: &Value) -> bool {
        self.ancestors.iter().any(|ancestor| std::ptr::eq(*ancestor, schema))
    }

    fn nest(&mut self, name: &str, parts: &Parts<'a>, depth: usize, schema: &mut Schema) {
        let (mut properties, mut required) = (Schema::new(), parts.required());
        self.bytes += required.iter().map(|name| name.len()).sum::<usize>();
        for (name, schemas) in parts.properties() {
            self.bytes += name.len();
            if self.document.parts(&schemas, &mut self.notes).get("readOnly").is_on() {
                required.shift_remove(name);
            } else if self.fits() {
                properties.insert(name.into(), self.node(name, &schemas, depth).into());
            }
        }
        if !properties.is_empty() {
            schema.insert("properties".into(), properties.into());
        }
        if !required.is_empty() {
            schema.insert("required".into(), required.into_iter().collect());
        }
        // Before 2020-12, a list under `items` gave the first items, and `additionalItems` the others.
        let is_old_tuple = !parts.get("items").items().is_empty();
        let (leading, others) = if is_old_tuple { ("items", "additionalItems") } else { ("prefixItems", "items") };
        let leading = parts.get(leading).items();
        if !leading.is_empty() {
            let converted = leading.iter().map(|item| Value::from(self.node(name, &[item], depth)));
            schema.insert("prefixItems".into(), converted.collect());
            if parts.get(others) == false {
                schema.entry("maxItems").or_insert(leading.len().into());
            }
        }
        // Without the patterns, it would also hold for the fields that they match.
        let further =
            parts.get("patternProperties").is_null().then_some(("additionalProperties", "additionalProperties"));
        for (written, key) in [(others, "items")].into_iter().chain(further) {
            let schemas: Vec<_> = parts.all(written).filter(|nested| nested.is_object()).collect();
            if !schemas.is_empty() {
                schema.insert(key.into(), self.node(name, &schemas, depth).into());
            }
        }
        // A variant often inherits from the schema that lists it.
        let variants = parts.choices().find(|variants| !variants.iter().any(|variant| self.is_ancestor(variant)));
        if let Some(variants) = variants {
            // Never `oneOf`: once cut, two variants may both match.
            let converted = variants.iter().map(|variant| Value::from(self.node(name, &[variant], depth)));
            let null = keywords::is_nullable(parts).then(|| json!({ "type": "null" }));
            schema.insert("anyOf".into(), converted.chain(null).collect());
        }
    }

    /// Empty for any.
    fn types(parts: &Parts<'a>, schema: &Schema) -> IndexSet<String> {
        let mut types: IndexSet<_> = parts.types().into_iter().map(str::to_owned).collect();
        if types.is_empty() {
            let choices = schema.get("enum").map(Value::items).or(schema.get("const").map(std::slice::from_ref));
            types.extend(choices.into_iter().flatten().map(|choice| type_of(choice).unwrap_or("null").to_owned()));
        }
        let variants = schema.get("anyOf").map(Value::items).unwrap_or_default();
        if types.is_empty() && variants.iter().all(|variant| variant.get("type").is_some()) {
            types.extend(
                variants.iter().flat_map(|variant| one_or_many(&variant["type"])).map(|kind| kind.text().into()),
            );
        }
        if !types.is_empty() && keywords::is_nullable(parts) {
            types.insert("null".into());
        }
        types
    }
}
