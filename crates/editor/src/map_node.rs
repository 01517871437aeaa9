//! A click in the response tree: adds the mapping that finds that node, or the condition that it meets.

use std::collections::HashSet;

use jiff::civil::Date;
use serde_json::Value;
use toolbooth_core::path::{Path, index_step, key_step};
use toolbooth_core::project::{Condition, ItemField, Mapping};
use toolbooth_core::tool::Tool;
use toolbooth_core::{Message, Result, json, names};

use crate::form::{ConditionForm, MappingForm};

/// A new list starts with this many of its first item's fields.
const STARTING_FIELDS: usize = 3;

struct Step<'a> {
    /// As a JSONPath writes it.
    text: String,
    key: Option<String>,
    node: &'a Value,
}

/// The tool's rows, with what the click adds. A new row never overwrites a variable that `is_of_another_tool`.
pub fn map_node(
    tool: &Tool,
    root: &Value,
    pointer: &str,
    is_of_another_tool: &dyn Fn(&str) -> bool,
) -> Result<Vec<MappingForm>> {
    let mut rows: Vec<_> = tool.rows.iter().map(|row| row.mapping.clone()).collect();
    let steps = follow(root, pointer).ok_or(Message::NoAnswerYet)?;
    let node = steps.last().map_or(root, |step| step.node);
    match enclosing_list(&mut rows, root, &steps).filter(|_| !node.is_array()) {
        Some((fields, inside)) => {
            let label = name(inside, "value", None, |label| fields.iter().any(|field| field.label() == label));
            fields.push(ItemField { path: item_path(&path(inside)), label, ..ItemField::default() });
        }
        None => rows.push(new_row(tool, &steps, node, is_of_another_tool)),
    }
    Ok(MappingForm::all(&rows))
}

/// A value that is there whenever the call fails, as an error's text is, need only be present.
pub fn condition_at(root: &Value, pointer: &str) -> Result<ConditionForm> {
    let steps = follow(root, pointer).ok_or(Message::NoAnswerYet)?;
    let node = steps.last().map_or(root, |step| step.node);
    let empty = matches!(&*json::text(node), "" | "[]");
    let is_an_error = steps.last().and_then(|step| step.key.as_ref()).is_some_and(|key| key.starts_with("error"));
    let is_any = json::is_container(node) || is_an_error && node.is_string();
    let equals = (!empty && !is_any).then(|| node.clone());
    Ok(ConditionForm::new(&Condition { path: Some(path(&steps)), equals, empty, ..Condition::default() }))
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
                let node = parent.get(&key)?;
                // Tomorrow's answer has other days.
                if key.parse::<Date>().is_ok() && key.contains('-') {
                    Step { text: "[*]".into(), key: None, node }
                } else {
                    Step { text: key_step(&key), node, key: Some(key) }
                }
            }
        });
    }
    Some(steps)
}

/// The fields of the innermost list that has an item around the node, and the steps from that item to the node.
fn enclosing_list<'a, 's>(
    rows: &'a mut [Mapping],
    root: &Value,
    steps: &'s [Step<'s>],
) -> Option<(&'a mut Vec<ItemField>, &'s [Step<'s>])> {
    let lists = rows.iter_mut().filter_map(|row| {
        let items = Path::parse(&row.path).ok()?.find_list(root).items;
        let at = steps.iter().rposition(|step| items.iter().any(|item| std::ptr::eq(*item, step.node)))?;
        Some((row.items.as_mut()?, &steps[at + 1..]))
    });
    lists.min_by_key(|(_, inside)| inside.len())
}

fn new_row(tool: &Tool, steps: &[Step<'_>], node: &Value, is_of_another_tool: &dyn Fn(&str) -> bool) -> Mapping {
    let taken: HashSet<_> = tool.variables().collect();
    let is_taken =
        |name: &str| taken.contains(name) || taken.contains(&format!("{name}_count")) || is_of_another_tool(name);
    let own_name = names::plain_words(&tool.name);
    let subject = own_name.rsplit('_').next().filter(|word| word.starts_with(char::is_alphabetic));
    let Value::Array(items) = node else {
        return Mapping { path: path(steps), variable: name(steps, "value", subject, is_taken), ..Mapping::default() };
    };
    let first = items.first().and_then(Value::as_object).into_iter().flatten();
    let fields = first.filter(|(_, value)| !json::is_container(value)).take(STARTING_FIELDS).map(|(key, _)| {
        ItemField { path: item_path(&format!("${}", key_step(key))), label: key.clone(), ..ItemField::default() }
    });
    Mapping {
        path: path(steps) + "[*]",
        variable: name(steps, "items", subject, is_taken),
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

/// The last key. When that is taken, the key before it or else `subject` goes in front, and then a number behind.
fn name(steps: &[Step<'_>], default: &str, subject: Option<&str>, is_taken: impl Fn(&str) -> bool) -> String {
    let keys = steps.iter().rev().filter_map(|step| step.key.as_deref()).map(names::snake_case);
    let mut keys = keys.filter(|key| !key.is_empty());
    let last = keys.next().unwrap_or_else(|| default.into());
    let parent = keys.next().or(subject.map(Into::into));
    let wanted = parent.filter(|_| is_taken(&last)).map_or(last.clone(), |parent| format!("{parent}_{last}"));
    names::unique(&wanted, is_taken)
}
