//! Values as queries, forms, paths and headers carry them.

use serde_json::Value;

use crate::json;
use crate::project::ArrayStyle;
use crate::wire::encode;

/// A value in a path or a header, where an array is its items joined by commas.
pub fn joined(value: &Value, write: impl Fn(&str) -> String) -> String {
    match value {
        Value::Array(items) => items.iter().map(|item| write(&json::text(item))).collect::<Vec<_>>().join(","),
        other => write(&json::text(other)),
    }
}

/// Appends the `name=value` fields of a query or a form. `null` gives none.
pub fn fields(name: &str, value: &Value, style: ArrayStyle, out: &mut Vec<String>) {
    match value {
        Value::Null => {}
        Value::Object(members) => {
            for (key, member) in members {
                fields(&format!("{name}[{key}]"), member, style, out);
            }
        }
        // Only an index keeps the fields of one item together.
        Value::Array(items) if items.iter().any(json::is_container) => {
            for (index, item) in items.iter().enumerate() {
                fields(&format!("{name}[{index}]"), item, style, out);
            }
        }
        Value::Array(items) if style != ArrayStyle::Comma || items.is_empty() => {
            let name = if style == ArrayStyle::Brackets { &format!("{name}[]") } else { name };
            for item in items {
                fields(name, item, style, out);
            }
        }
        _ => out.push(format!("{}={}", encode(name), joined(value, encode))),
    }
}
