//! The values that earlier answers gave the model for an argument, such as the free slots for `slot`.

use indexmap::IndexMap;
use serde::Serialize;
use serde_json::Value;
use toolbooth_core::conversation::Conversation;
use toolbooth_core::path::steps_from;
use toolbooth_core::project::Outcome;
use toolbooth_core::{json, names};
use ts_rs::TS;

use crate::view::{preview, words};

const MOST_VALUES: usize = 20;

#[derive(Debug, PartialEq, Eq, Serialize, TS)]
pub struct KnownValue {
    pub value: String,
    /// The rest of its record, in words.
    pub label: String,
}

/// From the latest answer that has any.
pub fn known_values(argument: &str, conversation: &Conversation) -> Vec<KnownValue> {
    let name = names::snake_case(argument);
    let answers = conversation.steps().rev().filter(|step| step.outcome == Outcome::Ok);
    let mut each = answers.map(|step| {
        let mut found = IndexMap::new();
        collect(&name, step.masked.value(), "", &mut found);
        found
    });
    let found = each.find(|found| !found.is_empty()).unwrap_or_default();
    found.into_iter().map(|(value, label)| KnownValue { value, label }).collect()
}

/// `group` is the key of the list or the object that `node` is, or is an item of.
fn collect(name: &str, node: &Value, group: &str, found: &mut IndexMap<String, String>) {
    let is_group_of_it = [group, group.trim_end_matches(['s', 'x'])].contains(&name.trim_end_matches("_id"));
    for (step, child) in steps_from(node) {
        let key = step.key().map(names::snake_case);
        let is_it = key.as_ref().map_or(is_group_of_it, |key| key == name || is_group_of_it && key == "id");
        match json::scalar_text(child) {
            _ if found.len() == MOST_VALUES => return,
            Some(value) if is_it => {
                let others = node.as_object().into_iter().flatten().filter(|(_, other)| !std::ptr::eq(*other, child));
                let label = others.filter(|(_, other)| other.is_string()).map(|(_, other)| words(other));
                found.entry(value.into()).or_insert_with(|| preview(&label.collect::<Vec<_>>().join(", ")));
            }
            Some(_) => {}
            None => collect(name, child, key.as_deref().unwrap_or(group), found),
        }
    }
}
