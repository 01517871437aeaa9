//! YAML as JSON. It is built from the parser's events, so that numbers keep their digits and aliases can be counted.
//! serde-saphyr reads `19.90` as 19.9, and `0612` as 612.0.

use std::collections::HashMap;

use saphyr_parser::{Event, Marker, Parser, ScalarStyle};
use serde_json::{Map, Number, Value};
use toolbooth_core::{Message, Result, json, limits};

use super::{ReadCounter, one_or_many};

/// What a node weighs besides its text.
const NODE_BYTES: usize = 32;
/// All that anchors and aliases may copy.
const COPIED_BYTES: usize = limits::FILE_BYTES / 2;

#[derive(Clone)]
struct Node {
    value: Value,
    bytes: usize,
    depth: usize,
}

/// A sequence or a mapping whose end has not come yet.
struct Open {
    node: Node,
    anchor: usize,
    key: Option<String>,
}

/// Reads the first document.
pub fn parse(text: &str, progress: &ReadCounter) -> Result<Value> {
    let (mut stack, mut anchors, mut copied) = (Vec::<Open>::new(), HashMap::<usize, Node>::new(), 0);
    let mut copy = |node: &Node| {
        copied += node.bytes;
        if copied > COPIED_BYTES { Err(Message::expands_past(COPIED_BYTES)) } else { Ok(node.clone()) }
    };
    let too_deep = Message::TooDeep { limit: limits::JSON_DEPTH };
    let mut values = 0;
    for event in Parser::new_from_str(text) {
        let (event, span) = event.map_err(|error| match error.info() {
            "recursion limit exceeded" => too_deep.clone(),
            detail => invalid(error.marker(), detail),
        })?;
        let (node, anchor) = match event {
            Event::SequenceStart(..) | Event::MappingStart(..) if stack.len() + 1 >= limits::JSON_DEPTH => {
                return Err(too_deep);
            }
            Event::SequenceStart(anchor, _) | Event::MappingStart(anchor, _) => {
                let value =
                    if matches!(event, Event::MappingStart(..)) { Map::new().into() } else { Value::Array(vec![]) };
                stack.push(Open { node: Node { value, bytes: NODE_BYTES, depth: 1 }, anchor, key: None });
                continue;
            }
            Event::SequenceEnd | Event::MappingEnd => {
                progress.parsed(span.end.index(), text.len());
                let Some(open) = stack.pop() else { break };
                (open.node, open.anchor)
            }
            Event::Scalar(text, style, anchor, tag) => {
                let is_key = stack.last().is_some_and(|open| open.node.value.is_object() && open.key.is_none());
                let is_text = is_key || style != ScalarStyle::Plain || tag.is_some_and(|tag| tag.suffix == "str");
                let bytes = NODE_BYTES + text.len();
                let value = if is_text { None } else { typed(&text) }.unwrap_or_else(|| text.into());
                (Node { value, bytes, depth: 0 }, anchor)
            }
            Event::Alias(anchor) => {
                (copy(anchors.get(&anchor).ok_or_else(|| invalid(&span.start, "an alias inside its own anchor"))?)?, 0)
            }
            _ => continue,
        };
        if stack.len() + node.depth >= limits::JSON_DEPTH {
            return Err(too_deep);
        }
        values += usize::from(stack.last().is_none_or(|open| open.node.value.is_array() || open.key.is_some()));
        json::require_few(values)?;
        if anchor != 0 {
            anchors.insert(anchor, copy(&node)?);
        }
        match stack.last_mut() {
            Some(open) => open.push(node),
            None => return Ok(node.value),
        }
    }
    Ok(Value::Null)
}

impl Open {
    fn push(&mut self, Node { value, bytes, depth }: Node) {
        self.node.bytes += bytes;
        self.node.depth = self.node.depth.max(depth + 1);
        match (&mut self.node.value, self.key.take()) {
            (Value::Array(items), _) => items.push(value),
            (Value::Object(members), Some(key)) if key == "<<" => {
                for (key, merged) in one_or_many(&value).iter().filter_map(Value::as_object).flatten() {
                    members.entry(key).or_insert_with(|| merged.clone());
                }
            }
            (Value::Object(members), Some(key)) => _ = members.insert(key, value),
            _ => self.key = Some(if let Value::String(key) = value { key } else { value.to_string() }),
        }
    }
}

/// What is no JSON number stays text, so `0612` keeps its zero.
fn typed(plain: &str) -> Option<Value> {
    match plain {
        "" | "~" | "null" | "Null" | "NULL" => Some(Value::Null),
        "true" | "True" | "TRUE" => Some(true.into()),
        "false" | "False" | "FALSE" => Some(false.into()),
        _ if plain.starts_with(|c: char| c == '-' || c.is_ascii_digit()) => {
            plain.parse::<Number>().ok().map(Into::into)
        }
        _ => None,
    }
}

fn invalid(at: &Marker, detail: &str) -> Message {
    Message::InvalidYaml { line: at.line(), column: at.col() + 1, detail: detail.into() }
}
