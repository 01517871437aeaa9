//! The next step of a JSONPath.

use indexmap::IndexMap;
use serde_json::Value;
use toolbooth_core::json;
use toolbooth_core::path::{Path, index_step, key_step};

use super::{Candidate, Completion, best, sample};
use crate::map_node::item_path;
use crate::view::Visibility;

/// Items of a list rarely differ after this many.
const NODES_READ: usize = 100;

pub fn in_answer(root: &Value, typed: &str) -> Completion {
    complete(&[root], typed, str::to_owned)
}

pub fn in_items(root: &Value, list: &str, typed: &str) -> Completion {
    let items = Path::parse(list).map(|path| path.find_list(root).items).unwrap_or_default();
    complete(&items, typed, item_path)
}

/// `write` gives a path from `$` as the field writes it.
fn complete(roots: &[&Value], typed: &str, write: fn(&str) -> String) -> Completion {
    let find = |path: &str| -> Vec<&Value> {
        let Ok(path) = Path::parse_in_item(path) else { return Vec::new() };
        roots.iter().take(NODES_READ).flat_map(|root| path.find(root)).take(NODES_READ).collect()
    };
    let whole = rooted(typed.trim());
    // A path that already reaches an object or an array goes on inside it.
    let is_reached = find(&whole).into_iter().any(json::is_container);
    let (parent, partial) = whole.split_at(if is_reached { whole.len() } else { last_step(&whole) });
    let mut steps = IndexMap::new();
    for (step, child) in find(parent).into_iter().flat_map(children) {
        steps.entry(step).or_insert(child);
    }
    let candidates = steps.into_iter().map(|(step, child)| Candidate {
        label: step.trim_start_matches('.').into(),
        text: write(&format!("{parent}{step}")),
        detail: sample(child),
        visibility: Visibility::Visible,
        continues: json::children(child).next().is_some(),
    });
    let mut candidates = best(candidates, partial.trim_start_matches(['.', '[', '\'', '"']));
    candidates.retain(|candidate| candidate.text != typed);
    Completion { typed: typed.into(), rest: String::new(), candidates }
}

fn rooted(path: &str) -> String {
    match path.chars().next() {
        Some('$') => path.into(),
        None | Some('.' | '[') => format!("${path}"),
        Some(_) => format!("$.{path}"),
    }
}

/// Where the step being typed starts. A dot between brackets is part of a key or of a filter.
fn last_step(path: &str) -> usize {
    let open_bracket = path.rfind('[').filter(|at| !path[*at..].contains(']'));
    open_bracket.or_else(|| path.rfind(['.', '['])).unwrap_or(path.len())
}

fn children(node: &Value) -> Vec<(String, &Value)> {
    match node {
        Value::Object(fields) => fields.iter().map(|(key, child)| (key_step(key), child)).collect(),
        Value::Array(items) => {
            items.first().into_iter().flat_map(|first| [("[*]".into(), first), (index_step(0), first)]).collect()
        }
        _ => Vec::new(),
    }
}
