//! A bound on what a schema's references make the validator do, which has no limit of its own.
//!
//! Forty definitions that each use the next one twice take a kilobyte to write, and for ever to check.

use std::collections::HashMap;

use percent_encoding::percent_decode_str;
use serde_json::Value;

use crate::{Message, Result, json, limits};

/// What one use of a subschema counts for, as if it were written out.
const USE_BYTES: usize = 64;
const EXPANDED_BYTES: usize = 8 * limits::MIB;
/// The time to compile a schema grows with the square of its references.
const MOST_REFERENCES: usize = 8192;
/// Large arguments are not the schema's fault.
const USES_OF_A_VALUE: usize = 32;
/// The validator recurses as deep as this does.
const DEEPEST: usize = 4 * limits::JSON_DEPTH;

struct Expansion<'a> {
    root: &'a Value,
    /// By `$id`, and by `#anchor`.
    named: HashMap<String, &'a Value>,
    /// The subschemas being applied, each with its value.
    open: Vec<(&'a Value, &'a Value)>,
    uses_left: usize,
}

/// Goes through every subschema that validating `arguments` could apply.
pub(super) fn check(schema: &Value, arguments: &Value) -> Result<()> {
    let uses_left = EXPANDED_BYTES / USE_BYTES + json::weight(schema) + USES_OF_A_VALUE * json::weight(arguments);
    let mut expansion = Expansion { root: schema, named: HashMap::new(), open: Vec::new(), uses_left };
    expansion.learn_names(schema);
    if references(schema) > MOST_REFERENCES {
        return Err(Message::TooManyReferences { limit: MOST_REFERENCES });
    }
    expansion.apply(schema, arguments).ok_or_else(|| match expansion.open.len() {
        DEEPEST => Message::ReferencesTooDeep { limit: DEEPEST },
        _ => Message::expands_past(EXPANDED_BYTES),
    })
}

fn references(schema: &Value) -> usize {
    usize::from(schema["$ref"].is_string()) + json::children(schema).map(references).sum::<usize>()
}

impl<'a> Expansion<'a> {
    fn learn_names(&mut self, schema: &'a Value) {
        for (keyword, start) in [("$id", ""), ("$anchor", "#"), ("$dynamicAnchor", "#")] {
            self.named.extend(schema[keyword].as_str().map(|name| (format!("{start}{}", last_step(name)), schema)));
        }
        json::children(schema).for_each(|child| self.learn_names(child));
    }

    fn target(&self, reference: &str) -> Option<&'a Value> {
        let (document, fragment) = reference.split_once('#').unwrap_or((reference, ""));
        let nearest = || self.open.iter().rev().map(|(schema, _)| *schema).find(|schema| schema["$id"].is_string());
        let base = if document.is_empty() { nearest() } else { self.named.get(last_step(document)).copied() };
        let pointer = percent_decode_str(fragment).decode_utf8_lossy();
        let found = base.into_iter().chain([self.root]).find_map(|base| base.pointer(&pointer));
        found.or_else(|| self.named.get(&format!("#{fragment}")).copied())
    }

    /// None past the limit.
    fn apply(&mut self, schema: &'a Value, value: &'a Value) -> Option<()> {
        self.uses_left = self.uses_left.checked_sub(1).filter(|_| self.open.len() < DEEPEST)?;
        let mut on_this_value = self.open.iter().rev().take_while(|(_, open)| std::ptr::eq(*open, value));
        if on_this_value.any(|(open, _)| std::ptr::eq(*open, schema)) {
            return Some(());
        }
        self.open.push((schema, value));
        for (keyword, inner) in schema.as_object().into_iter().flatten() {
            self.apply_keyword(keyword, inner, value)?;
        }
        self.open.pop().map(drop)
    }

    fn apply_keyword(&mut self, keyword: &str, inner: &'a Value, value: &'a Value) -> Option<()> {
        match keyword {
            "$ref" | "$dynamicRef" | "$recursiveRef" => inner
                .as_str()
                .and_then(|reference| self.target(reference))
                .map_or(Some(()), |target| self.apply(target, value)),
            "not" | "if" | "then" | "else" => self.apply(inner, value),
            "allOf" | "anyOf" | "oneOf" | "dependentSchemas" | "dependencies" => {
                json::children(inner).try_for_each(|branch| self.apply(branch, value))
            }
            "properties" => {
                let mut fields = value.as_object().into_iter().flatten();
                fields.try_for_each(|(key, field)| inner.get(key).map_or(Some(()), |own| self.apply(own, field)))
            }
            "prefixItems" | "items" if inner.is_array() => {
                json::children(inner).zip(json::children(value)).try_for_each(|(own, item)| self.apply(own, item))
            }
            "patternProperties" => json::children(inner)
                .try_for_each(|own| json::children(value).try_for_each(|field| self.apply(own, field))),
            "items"
            | "contains"
            | "additionalItems"
            | "unevaluatedItems"
            | "additionalProperties"
            | "unevaluatedProperties"
            | "propertyNames" => json::children(value).try_for_each(|child| self.apply(inner, child)),
            _ => Some(()),
        }
    }
}

/// Enough of a URI to match a relative reference with its target.
fn last_step(uri: &str) -> &str {
    uri.rsplit('/').next().unwrap_or(uri)
}
