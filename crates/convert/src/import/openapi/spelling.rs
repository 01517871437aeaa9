//! Slips of the keyboard in a document.

use serde_json::Value;

use crate::import::Lenient;
use crate::import::cause::Cause;

/// The first of `known` that `word` is, but for its case and one letter added, lost, changed or moved by one place.
pub fn nearest(word: &str, known: &[&'static str]) -> Option<&'static str> {
    known.iter().copied().find(|known| word.len().abs_diff(known.len()) <= 1 && is_near(word, known))
}

fn is_near(one: &str, other: &str) -> bool {
    let [one, other] = [one, other].map(|word| word.to_ascii_lowercase().into_bytes());
    let same = one.iter().zip(&other).take_while(|(a, b)| a == b).count();
    match (&one[same..], &other[same..]) {
        ([], []) => true,
        ([a, b, one @ ..], [c, d, other @ ..]) if (a, b) == (d, c) && one == other => true,
        (one, other) => one.get(1..) == Some(other) || other.get(1..) == Some(one) || one.get(1..) == other.get(1..),
    }
}

/// A key of `owner` that is nearly one of `known`. Passing over it would change the request.
pub fn misspelt_key(owner: &Value, known: &[&'static str]) -> Option<Cause> {
    owner.members().filter(|(key, _)| !known.contains(key)).find_map(|(key, _)| {
        let meant = nearest(key, known).filter(|meant| owner.get(meant).is_none())?;
        Some(Cause::MisspeltKey { key: key.into(), meant: meant.into() })
    })
}

/// One of the `switches` of `owner` that is neither on nor off.
pub fn unreadable_switch(name: &str, owner: &Value, switches: &[&str]) -> Option<Cause> {
    let key = switches.iter().find(|key| !owner[key].is_null() && owner[key].switch().is_none())?;
    Some(unreadable(name, key, &owner[key]))
}

pub fn unreadable(name: &str, key: &str, value: &Value) -> Cause {
    let value =
        if toolbooth_core::json::is_container(value) { "…" } else { toolbooth_core::json::cut(value.text(), 40) };
    Cause::UnreadableValue { name: name.into(), key: key.into(), value: value.into() }
}
