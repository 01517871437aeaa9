//! Fields that hold the text of a value hidden in the same answer, perhaps by chance. They are not leaks.

use std::collections::HashSet;

use aho_corasick::AhoCorasick;
use serde_json::Value;

use super::{HIDDEN, Sight};
use crate::json;
use crate::path::{self, Trail};

/// The shorter a hidden text, the more often it is there by chance, so the closer the match has to be.
const SHORTEST_INSIDE_TEXT: usize = 4;
const SHORTEST_AS_WORD: usize = 3;
const SHORTEST_WHOLE: usize = 2;
const MOST_FIELDS: usize = 5;

/// Their paths in `root`.
pub(crate) fn lookalikes<'a>(root: &Value, sight: Sight<'_>, hidden: impl Iterator<Item = &'a str>) -> Vec<String> {
    let whole: HashSet<_> = hidden.filter(|text| text.trim().len() >= SHORTEST_WHOLE).collect();
    if whole.is_empty() {
        return Vec::new();
    }
    let inside = AhoCorasick::new(whole.iter().filter(|text| text.len() >= SHORTEST_INSIDE_TEXT)).ok();
    let is_alike = |text: &str| {
        let mut words = text.split(|c: char| !c.is_alphanumeric()).filter(|word| word.len() >= SHORTEST_AS_WORD);
        whole.contains(text)
            || inside.as_ref().is_some_and(|search| search.is_match(text))
            || words.any(|word| whole.contains(word))
    };
    let mut fields = Vec::new();
    find(root, None, sight, &mut Trail::default(), &is_alike, &mut fields);
    fields
}

fn find<'a>(
    node: &'a Value,
    key: Option<&str>,
    sight: Sight<'_>,
    trail: &mut Trail<'a>,
    is_alike: &dyn Fn(&str) -> bool,
    out: &mut Vec<String>,
) {
    if out.len() == MOST_FIELDS || sight.removes(node) {
        return;
    }
    let key = sight.masks.key(node).or(key).filter(|key| key.len() >= SHORTEST_INSIDE_TEXT);
    let text = sight.mask(node).or(json::scalar_text(node));
    if key.is_some_and(is_alike) || text.is_some_and(|text| is_alike(&text.replace(HIDDEN, ""))) {
        return out.push(trail.path());
    }
    for (step, child) in path::steps_from(node) {
        trail.push(step);
        find(child, step.key(), sight, trail, is_alike, out);
        trail.pop();
    }
}
