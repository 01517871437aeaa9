//! A copy of a tool without its personal values. Nobody edits that copy, so they would outlive their removal from the
//! tool.

use std::cell::LazyCell;
use std::collections::HashMap;

use serde_json::Value;

use super::kinds::{PersonalKind, by_form};
use crate::json;

const MARK: &str = "[personal ";
/// Under these keys of a row or of a schema stand values of a request, which the row's name describes.
const DATA_KEYS: [&str; 4] = ["value", "examples", "default", "const"];

/// What stood where each veiled text is.
type Originals = HashMap<String, Value>;

/// `tool` is the JSON of an action or of a Function tool.
pub fn veil(tool: &mut Value) {
    veil_part("", tool, &mut Originals::new());
}

/// Brings back each value that one of the `relatives` still has.
pub fn unveil<const N: usize>(tool: &mut Value, relatives: impl FnOnce() -> [Value; N]) {
    let originals = LazyCell::new(|| {
        let mut originals = Originals::new();
        for mut relative in relatives() {
            veil_part("", &mut relative, &mut originals);
        }
        originals
    });
    let mut nodes = vec![tool];
    while let Some(node) = nodes.pop() {
        match node.as_str().filter(|text| text.contains(MARK)).and_then(|text| originals.get(text)) {
            Some(original) => node.clone_from(original),
            None => nodes.extend(json::children_mut(node)),
        }
    }
}

/// Without its e-mail addresses and phone numbers.
pub fn veiled(text: &str) -> String {
    by_form(text).fold(text.to_owned(), |veiled, (_, found)| veiled.replace(found, &mark(found)))
}

fn veil_part(name: &str, node: &mut Value, originals: &mut Originals) {
    match node {
        Value::Object(members) => {
            let name = members.get("name").and_then(Value::as_str).unwrap_or(name).to_owned();
            for (key, member) in members {
                match key.as_str() {
                    key if DATA_KEYS.contains(&key) => veil_data(&name, member, originals),
                    "schema" | "items" => veil_part(&name, member, originals),
                    key => veil_part(key, member, originals),
                }
            }
        }
        Value::Array(items) => items.iter_mut().for_each(|item| veil_part(name, item, originals)),
        _ => veil_data("", node, originals),
    }
}

fn veil_data(name: &str, node: &mut Value, originals: &mut Originals) {
    match node {
        Value::Object(members) => members.iter_mut().for_each(|(key, member)| veil_data(key, member, originals)),
        Value::Array(items) => items.iter_mut().for_each(|item| veil_data(name, item, originals)),
        _ => {
            let Some(text) = json::scalar_text(node) else { return };
            let is_named_so = !name.is_empty() && PersonalKind::of_key(name).is_some_and(|kind| kind.suits(text));
            let after = if is_named_so { mark(text) } else { veiled(text) };
            if after != text {
                originals.insert(after.clone(), std::mem::replace(node, after.into()));
            }
        }
    }
}

/// One byte of checksum nearly always tells that a value changed, and cannot tell what it was.
fn mark(text: &str) -> String {
    let sum = text.bytes().fold(0_u8, |sum, byte| sum.wrapping_mul(31).wrapping_add(byte));
    format!("{MARK}{sum:02x}]")
}
