//! JSON as text.

use std::borrow::Cow;

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

use crate::{Message, Result, limits};

/// A value as a variable holds it: text as it is, `null` as nothing, the rest as compact JSON.
pub fn text(value: &Value) -> Cow<'_, str> {
    match value {
        Value::String(text) => Cow::Borrowed(text),
        Value::Null => Cow::Borrowed(""),
        other => Cow::Owned(compact(other)),
    }
}

pub fn compact(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("our types have text keys")
}

pub fn pretty(value: &impl Serialize) -> String {
    serde_json::to_string_pretty(value).expect("our types have text keys")
}

/// As much of [`pretty`] as fits in `bytes`, without writing the rest.
pub fn pretty_start(value: &Value, bytes: usize) -> String {
    let mut start = std::io::Cursor::new(vec![0; bytes].into_boxed_slice());
    // It fails when the buffer is full.
    let _ = serde_json::to_writer_pretty(&mut start, value);
    let written = &start.get_ref()[..usize::try_from(start.position()).unwrap_or(bytes)];
    written.utf8_chunks().next().map_or("", |chunk| chunk.valid()).into()
}

/// Text from a file: UTF-8, or what its byte order mark says.
pub fn decode(bytes: &[u8]) -> Result<Cow<'_, str>> {
    let (text, encoding, malformed) = encoding_rs::UTF_8.decode(bytes);
    if malformed { Err(Message::BadEncoding { encoding: encoding.name().into() }) } else { Ok(text) }
}

/// Reads JSON that someone wrote. An error says where it lies.
pub fn parse<T: DeserializeOwned>(text: &str) -> Result<T> {
    require_within_limit(text)?;
    let mut reader = serde_json::Deserializer::from_str(text);
    let value = serde_path_to_error::deserialize(&mut reader).map_err(|e| explain(e.inner(), &e.path().to_string()))?;
    reader.end().map_err(|error| explain(&error, "."))?;
    Ok(value)
}

/// Counts the values of an array or an object by their signs, so that a refusal takes no memory.
pub fn require_within_limit(text: &str) -> Result<()> {
    if text.len() <= limits::VALUES || !text.trim_start().starts_with(['[', '{']) {
        return Ok(());
    }
    let (mut bytes, mut is_quoted, mut values) = (text.bytes(), false, 0);
    while let Some(byte) = bytes.next() {
        match byte {
            b'"' => is_quoted = !is_quoted,
            b'\\' => _ = bytes.next(),
            b',' | b'[' | b'{' if !is_quoted => values += 1,
            _ => {}
        }
    }
    require_few(values)
}

/// Fails past the limit of values.
pub fn require_few(values: usize) -> Result<()> {
    if values > limits::VALUES { Err(Message::TooManyValues { millions: limits::VALUES / 1_000_000 }) } else { Ok(()) }
}

pub(crate) fn explain(error: &serde_json::Error, key: &str) -> Message {
    const LONGEST_CHOICES: usize = 300;
    let (line, column) = (error.line(), error.column());
    let whole = error.to_string();
    let detail = whole.trim_end_matches(&format!(" at line {line} column {column}"));
    // A list of hundreds of choices would bury the cause.
    let cause = detail.split_once(", expected one of").filter(|(_, choices)| choices.len() > LONGEST_CHOICES);
    let detail = cause.map_or(detail, |(cause, _)| cause).to_owned();
    if detail == "recursion limit exceeded" {
        Message::TooDeep { limit: limits::JSON_DEPTH }
    } else if error.is_data() {
        Message::UnexpectedJson { line, column, key: key.into(), detail }
    } else {
        Message::InvalidJson { line, column, detail }
    }
}

/// The values directly inside an array or an object.
pub fn children(value: &Value) -> impl Iterator<Item = &Value> {
    let items = value.as_array().into_iter().flatten();
    items.chain(value.as_object().into_iter().flat_map(serde_json::Map::values))
}

pub fn children_mut(value: &mut Value) -> impl Iterator<Item = &mut Value> {
    let (items, fields) = match value {
        Value::Array(items) => (Some(items), None),
        Value::Object(fields) => (None, Some(fields)),
        _ => (None, None),
    };
    items.into_iter().flatten().chain(fields.into_iter().flat_map(serde_json::Map::values_mut))
}

/// What it costs to read or copy a value: one for each node, and more for long texts.
pub fn weight(value: &Value) -> usize {
    const BYTES_OF_A_NODE: usize = 64;
    let bytes = match value {
        Value::String(text) => text.len(),
        Value::Number(number) => number.as_str().len(),
        Value::Object(fields) => fields.keys().map(String::len).sum(),
        _ => 0,
    };
    1 + bytes / BYTES_OF_A_NODE + children(value).map(weight).sum::<usize>()
}

/// As JSON Schema names it.
pub fn type_name(value: &Value) -> &'static str {
    match value {
        Value::Null => "null",
        Value::Bool(_) => "boolean",
        Value::Number(_) => "number",
        Value::String(_) => "string",
        Value::Array(_) => "array",
        Value::Object(_) => "object",
    }
}

/// The text of a string, or the digits of a number.
pub fn scalar_text(value: &Value) -> Option<&str> {
    value.as_str().or_else(|| Some(value.as_number()?.as_str()))
}

/// Identifies a node within one document.
pub fn address(node: &Value) -> usize {
    std::ptr::from_ref(node).addr()
}

/// As `1` and `1.0` are.
pub fn are_one_number(a: &Value, b: &Value) -> bool {
    fn digits(value: &Value) -> Option<&str> {
        let text = value.as_number()?.as_str();
        Some(if text.contains('.') && !text.contains(['e', 'E']) {
            text.trim_end_matches('0').trim_end_matches('.')
        } else {
            text
        })
    }
    digits(a).is_some() && digits(a) == digits(b)
}

pub fn is_container(value: &Value) -> bool {
    value.is_array() || value.is_object()
}

/// The first `count` characters.
pub fn cut(text: &str, count: usize) -> &str {
    text.char_indices().nth(count).map_or(text, |(end, _)| &text[..end])
}

pub fn visit_texts(value: &mut Value, visit: &mut dyn FnMut(&mut String)) {
    visit_named_texts("", value, &mut |_, text| visit(text));
}

/// Each text with the key that it stands under. An item goes by the key of its array, and `value` itself by `name`.
pub fn visit_named_texts(name: &str, value: &mut Value, visit: &mut dyn FnMut(&str, &mut String)) {
    match value {
        Value::String(text) => visit(name, text),
        Value::Object(fields) => fields.iter_mut().for_each(|(key, field)| visit_named_texts(key, field, visit)),
        other => children_mut(other).for_each(|item| visit_named_texts(name, item, visit)),
    }
}
