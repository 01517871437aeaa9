//! Which part of one state is which part of another.

use std::borrow::Cow;
use std::collections::{HashMap, HashSet};

use indexmap::IndexMap;
use serde_json::Value;

use super::Place;
use crate::json;

/// What tells the rows of a list apart, whichever of them they all have first.
const NAMING_KEYS: [&str; 5] = ["id", "name", "variable", "label", "path"];
/// Under these keys stands data of the user's or of an API's, whose lists are values like any other.
const DATA_KEYS: [&str; 7] = ["value", "args", "when", "expect", "examples", "default", "const"];
/// Past this many unmatched rows on a side, only those that are equal but for their name count as renamed.
const MOST_COMPARED: usize = 32;

/// The members of an object, or the rows of a list.
pub(super) struct Branches<'a> {
    pub by_name: IndexMap<Cow<'a, str>, &'a Value>,
    pub shape: Shape,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Shape {
    Object,
    /// Each row has its name under this key.
    Named(&'static str),
    /// Distinct texts.
    Set,
    /// As many rows on each side, with nothing else to tell them apart.
    Numbered,
}

/// One branch, with its index on each side that has it.
pub(super) struct Pair<'a> {
    /// The later one.
    pub name: &'a str,
    pub before: Option<usize>,
    pub after: Option<usize>,
}

impl<'a> Branches<'a> {
    /// None when the sides can only be compared whole. A file leaves out an empty list, so a missing side is one.
    pub fn of<const N: usize>(place: &Place, sides: [Option<&'a Value>; N]) -> Option<[Self; N]> {
        if sides.iter().all(|side| side.is_some_and(Value::is_object)) {
            let members = |side: Option<&'a Value>| side.and_then(Value::as_object).into_iter().flatten();
            return Some(sides.map(|side| Self {
                by_name: members(side).map(|(key, it)| (key.into(), it)).collect(),
                shape: Shape::Object,
            }));
        }
        let is_data = place.last().is_some_and(|key| DATA_KEYS.contains(&key.as_str()));
        if is_data || !sides.iter().flatten().all(|side| side.is_array()) {
            return None;
        }
        let lists = sides.map(|side| side.and_then(Value::as_array).map_or(&[][..], Vec::as_slice));
        let shapes = NAMING_KEYS.map(Shape::Named).into_iter().chain([Shape::Set]);
        let is_numbered = lists.iter().all(|rows| rows.len() == lists[0].len() && rows.iter().all(Value::is_object));
        let mut candidates = shapes
            .chain(is_numbered.then_some(Shape::Numbered))
            .map(|shape| lists.map(|rows| Self::of_rows(rows, shape)));
        candidates.find(|all| all.iter().zip(lists).all(|(branches, rows)| branches.by_name.len() == rows.len()))
    }

    /// Rows with no name are left out, and so are twins.
    fn of_rows(rows: &'a [Value], shape: Shape) -> Self {
        let name = |(number, row): (usize, &'a Value)| match shape {
            Shape::Named(key) => Some((row[key].as_str()?.into(), row)),
            Shape::Set => Some((row.as_str()?.into(), row)),
            Shape::Object | Shape::Numbered => Some((number.to_string().into(), row)),
        };
        Self { by_name: (1..).zip(rows).map_while(name).collect(), shape }
    }

    pub fn name(&self, index: usize) -> &str {
        self.by_name.get_index(index).map_or("", |(name, _)| name)
    }

    pub fn value(&self, index: usize) -> &'a Value {
        self.by_name[index]
    }

    /// In the earlier order, then what was added.
    pub fn paired_with<'p>(&'p self, later: &'p Self) -> Vec<Pair<'p>> {
        let renamed = self.renamed_in(later);
        let taken: HashSet<_> = renamed.values().collect();
        let kept = self.by_name.keys().enumerate().map(|(before, name)| {
            let after = later.by_name.get_index_of(name).or(renamed.get(&before).copied());
            let name = after.map_or(&**name, |at| later.name(at));
            Pair { name, before: Some(before), after }
        });
        let added = later.missing_from(self).filter(|after| !taken.contains(after));
        kept.chain(added.map(|after| Pair { name: later.name(after), before: None, after: Some(after) })).collect()
    }

    fn missing_from(&self, other: &Self) -> impl Iterator<Item = usize> {
        self.by_name.keys().enumerate().filter(|(_, name)| !other.by_name.contains_key(*name)).map(|(index, _)| index)
    }

    /// A row that is gone became the new one that is most like it, if they agree in more than they differ.
    pub fn renamed_in(&self, later: &Self) -> HashMap<usize, usize> {
        let Shape::Named(key) = self.shape else { return HashMap::new() };
        let (gone, mut new): (Vec<_>, Vec<_>) =
            (self.missing_from(later).collect(), later.missing_from(self).collect());
        if gone.len().max(new.len()) > MOST_COMPARED {
            let mut by_content: HashMap<_, _> =
                new.into_iter().rev().map(|at| (json::compact(&content(later.value(at), key)), at)).collect();
            return gone
                .into_iter()
                .filter_map(|at| Some((at, by_content.remove(&json::compact(&content(self.value(at), key)))?)))
                .collect();
        }
        let mut candidates = Vec::new();
        for (before, after) in gone.iter().flat_map(|before| new.iter().map(move |after| (*before, *after))) {
            let (old, new) = (content(self.value(before), key), content(later.value(after), key));
            let same = old.iter().filter(|(field, value)| new.get(*field) == Some(value)).count();
            let different = old.keys().chain(new.keys()).collect::<HashSet<_>>().len() - same;
            if same > different || different == 0 && before == after {
                candidates.push((different, before.abs_diff(after), before, after));
            }
        }
        candidates.sort_unstable();
        let mut renamed = HashMap::new();
        for (.., before, after) in candidates {
            if !renamed.contains_key(&before) && new.contains(&after) {
                new.retain(|other| *other != after);
                renamed.insert(before, after);
            }
        }
        renamed
    }
}

/// All of a row but its name.
fn content<'a>(row: &'a Value, key: &str) -> IndexMap<&'a String, &'a Value> {
    row.as_object().into_iter().flatten().filter(|(field, _)| *field != key).collect()
}

/// The rows of a list that were renamed between two states: each old name, with the new.
pub fn renames<T: serde::Serialize>(before: &[T], after: &[T]) -> HashMap<String, String> {
    let [before, after] = [before, after].map(|rows| serde_json::json!(rows));
    let Some([old, new]) = Branches::of(&Place::new(), [Some(&before), Some(&after)]) else { return HashMap::new() };
    old.renamed_in(&new).into_iter().map(|(before, after)| (old.name(before).into(), new.name(after).into())).collect()
}
