//! The secrets that an API hands out, such as an `access_token`.

use std::collections::HashMap;

use serde_json::Value;

use super::Carrier;
use super::recognise::{KEY_KINDS, SHORTEST_RANDOM, has_known_shape};
use crate::{json, names};

/// Each after the name that it stands under.
pub fn in_answer(root: &Value) -> Vec<(String, &str)> {
    in_nodes(root, |_| true)
}

fn in_nodes(root: &Value, is_among: impl Fn(&Value) -> bool) -> Vec<(String, &str)> {
    let (mut found, mut is_named, mut pending) = (Vec::new(), HashMap::new(), vec![("", root)]);
    while let Some((key, node)) = pending.pop() {
        match node {
            _ if !is_among(node) => {}
            Value::Object(fields) => pending.extend(fields.iter().map(|(key, field)| (key.as_str(), field))),
            Value::String(text) => {
                let carrier = Carrier::Field(key);
                // A long list repeats its keys, and few of its texts could be a secret under another name.
                let is_named = *is_named.entry(key).or_insert_with(|| carrier.is_named_as_secret());
                if is_named || text.split(' ').any(|word| word.len() >= SHORTEST_RANDOM) {
                    found.extend(carrier.secrets_in(text).into_iter().map(|it| (it.name, &text[it.bytes])));
                }
            }
            other => pending.extend(json::children(other).map(|item| (key, item))),
        }
    }
    found
}

/// Those that sign in. A `slot_token` is rather for the model to pass on.
pub(crate) fn sign_ins_among(root: &Value, is_among: impl Fn(&Value) -> bool) -> impl Iterator<Item = (String, &str)> {
    let signs_in = |(name, secret): &(String, &str)| {
        let words = names::plain_words(name);
        let kind = words.strip_suffix("token").map(|rest| rest.trim_end_matches('_'));
        let is_for_signing_in = |kind| KEY_KINDS.contains(&kind) || ["refresh", "id", "session"].contains(&kind);
        has_known_shape(secret) || kind.is_none_or(is_for_signing_in)
    };
    in_nodes(root, is_among).into_iter().filter(signs_in)
}
