//! JSON as people copy it: several blocks in a row, with or without commas or code fences between them.

use std::sync::LazyLock;

use regex::Regex;
use serde::de::IgnoredAny;
use serde_json::{Deserializer, Value};
use toolbooth_core::{Result, json};

/// One block as it is, and several as one array.
pub fn parse(text: &str) -> Result<Value> {
    json::require_within_limit(text)?;
    json::parse(text).or_else(|_| several(text).map(joined))
}

/// With the items of each array in its place.
pub fn joined(blocks: Vec<Value>) -> Value {
    blocks.into_iter().flat_map(|block| if let Value::Array(items) = block { items } else { vec![block] }).collect()
}

fn several(text: &str) -> Result<Vec<Value>> {
    static BETWEEN: LazyLock<Regex> = LazyLock::new(|| Regex::new(r"^(?:[\s,]|```\w*)*").expect("a valid pattern"));
    let skip = |at: usize| at + BETWEEN.find(&text[at..]).map_or(0, |found| found.end());
    let (mut blocks, mut start) = (Vec::new(), skip(0));
    while start < text.len() {
        let mut stream = Deserializer::from_str(&text[start..]).into_iter::<IgnoredAny>();
        let end = if let Some(Ok(_)) = stream.next() { start + stream.byte_offset() } else { text.len() };
        // Blanks stand for what came before, so that an error has its true line and column.
        let in_place = || text[..start].replace(|c| c != '\n', " ") + &text[start..end];
        blocks.push(json::parse(&text[start..end]).or_else(|_| json::parse(&in_place()))?);
        start = skip(end);
    }
    Ok(blocks)
}
