//! Two states of one JSON tree: what differs, and the three-way [`merge`] of two edits. Both follow a list's rows by
//! their names, and through a rename.

mod merge;
mod rows;

use serde::Serialize;
use serde_json::Value;
use ts_rs::TS;

pub use merge::{Conflict, Merged, Side, merge};
pub use rows::renames;

use crate::json;
use rows::{Branches, Pair};

const LONGEST_SHOWN: usize = 1000;

/// Keys, and the names of rows. A row without a name has its number, from 1.
pub type Place = Vec<String>;

/// A side is None when it has nothing there.
#[derive(Debug, Clone, PartialEq)]
pub struct Difference<'a> {
    pub place: Place,
    pub before: Option<&'a Value>,
    pub after: Option<&'a Value>,
}

/// A difference, as people are shown it.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS)]
#[ts(rename = "FieldDifference")]
pub struct Change {
    /// Its place, joined by dots: `dynamicParams.status.required`.
    pub field: String,
    /// None when it is added.
    pub before: Option<String>,
    /// None when it is removed.
    pub after: Option<String>,
}

/// The order of rows is no difference.
pub fn diff<'a>(before: &'a Value, after: &'a Value) -> Vec<Difference<'a>> {
    let mut found = Vec::new();
    compare(&mut Place::new(), Some(before), Some(after), &mut found);
    found
}

pub fn changes<T: Serialize>(before: &T, after: &T) -> Vec<Change> {
    let [before, after] = [before, after].map(|side| serde_json::json!(side));
    let change = |Difference { place, before, after }| Change {
        field: place.join("."),
        before: shown(before),
        after: shown(after),
    };
    diff(&before, &after).into_iter().map(change).collect()
}

fn shown(value: Option<&Value>) -> Option<String> {
    let text = json::text(value?);
    let start = json::cut(&text, LONGEST_SHOWN);
    Some(if start.len() < text.len() { format!("{start}…") } else { start.into() })
}

fn compare<'a>(
    place: &mut Place,
    before: Option<&'a Value>,
    after: Option<&'a Value>,
    found: &mut Vec<Difference<'a>>,
) {
    if before == after {
        return;
    }
    let Some([old, new]) = Branches::of(place, [before, after]) else {
        return found.push(Difference { place: place.clone(), before, after });
    };
    for Pair { name, before, after } in old.paired_with(&new) {
        place.push(name.into());
        compare(place, before.map(|at| old.value(at)), after.map(|at| new.value(at)), found);
        place.pop();
    }
}
