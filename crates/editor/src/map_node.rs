//! A click in the response tree: adds the mapping that finds that node.

use std::collections::HashSet;

use serde_json::Value;
use toolbooth_core::path::{Path, index_step, key_step};
use toolbooth_core::project::{Action, ItemField, Mapping};
use toolbooth_core::{Message, Result, json, names};

use crate::form::{ActionForm, Faults};

/// A new list starts with this many of its first item's fields.
const STARTING_FIELDS: usize = 3;

struct Step<'a> {
    /// As a JSONPath writes it.
    text: String,
    key: Option<String>,
    node: &'a Value,
}

pub fn map_node(form: ActionForm, root: &Value, pointer: &str) -> Result<ActionForm> {
    let mut action = Faults::none(|faults| form.read(faults))?;
    let steps = follow(root, pointer).ok_or(Message::NoAnswerYet)?;
    let node = steps.last().map_or(root, |step| step.node);
    match enclosing_list(&mut action, root, &steps).filter(|_| !node.is_array()) {
        Some((fields, inside)) => {
            let label = name(inside, "value", |label| fields.iter().any(|field| field.label() == label));
            fields.push(ItemField { path: item_path(&path(inside)), label, ..ItemField::default() });
        }
        None => action.mappings.push(new_row(&action, &steps, node)),
    }
    Ok(form.with_rows_of(&action))
}

fn follow<'a>(root: &'a Value, pointer: &str) -> Option<Vec<Step<'a>>> {
    let mut steps: Vec<Step<'a>> = Vec::new();
    for token in pointer.split('/').skip(1) {
        steps.push(match steps.last().map_or(root, |step| step.node) {
            Value::Array(items) => {
                let index = token.parse().ok()?;
                Step { text: index_step(index), key: None, node: items.get(index)? }
            }
            parent => {
                let key = token.replace("~1", "/").replace("~0", "~");
                Step { text: key_step(&key), node: parent.get(&key)?, key: Some(key) }
            }
        });
    }
    Some(steps)
}

/// The fields of the innermost list that has an item around the node, and the steps from that item to the node.
fn enclosing_list<'a, 's>(
    action: &'a mut Action,
    root: &Value,
    steps: &'s [Step<'s>],
) -> Option<(&'a mut Vec<ItemField>, &'s [Step<'s>])> {
    let lists = action.mappings.iter_mut().filter_map(|row| {
        let items = Path::parse(&row.path).ok()?.find_list(root).items;
        let at = steps.iter().rposition(|step| items.iter().any(|item| std::ptr::eq(*item, step.node)))?;
        Some((row.items.as_mut()?, &steps[at + 1..]))
    });
    lists.min_by_key(|(_, inside)| inside.len())
}

fn new_row(action: &Action, steps: &[Step<'_>], node: &Value) -> Mapping {
    let taken: HashSet<_> = action.variables().collect();
    let is_taken = |name: &str| taken.contains(name) || taken.contains(&format!("{name}_count"));
    let Value::Array(items) = node else {
        return Mapping { path: path(steps), variable: name(steps, "value", is_taken), ..Mapping::default() };
    };
    let first = items.first().and_then(Value::as_object).into_iter().flatten();
    let fields = first.filter(|(_, value)| !json::is_container(value)).take(STARTING_FIELDS).map(|(key, _)| {
        ItemField { path: item_path(&format!("${}", key_step(key))), label: key.clone(), ..ItemField::default() }
    });
    Mapping {
        path: path(steps) + "[*]",
        variable: name(steps, "items", is_taken),
        items: Some(fields.collect()),
        ..Mapping::default()
    }
}

fn path(steps: &[Step<'_>]) -> String {
    steps.iter().fold("$".to_owned(), |path, step| path + &step.text)
}

pub(crate) fn item_path(path: &str) -> String {
    path.strip_prefix("$.").unwrap_or(path).to_owned()
}

/// The last key; the last two when that is taken; then a number.
fn name(steps: &[Step<'_>], default: &str, is_taken: impl Fn(&str) -> bool) -> String {
    let keys = steps.iter().rev().filter_map(|step| step.key.as_deref()).map(names::snake_case);
    let mut keys = keys.filter(|key| !key.is_empty());
    let last = keys.next().unwrap_or_else(|| default.into());
    let wanted = keys.next().filter(|_| is_taken(&last)).map_or(last.clone(), |parent| format!("{parent}_{last}"));
    names::unique(&wanted, is_taken)
}
