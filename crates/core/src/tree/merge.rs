//! Two edits of one base. What only one side changed is kept.

use std::collections::HashMap;

use indexmap::IndexMap;
use schemars::JsonSchema;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use ts_rs::TS;

use super::rows::{Branches, Shape};
use super::{Place, shown};
use crate::{Result, json};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Side {
    Mine,
    Theirs,
}

/// A field that both sides changed, each in its own way. A side is None when it removed it.
#[derive(Debug, Clone, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema, TS)]
#[ts(rename = "MergeConflict")]
pub struct Conflict {
    /// Its place, joined by dots.
    pub field: String,
    pub mine: Option<String>,
    pub theirs: Option<String>,
}

#[derive(Debug)]
pub struct Merged<T> {
    pub value: T,
    pub conflicts: Vec<Conflict>,
}

struct Merger<'a> {
    settle: &'a dyn Fn(&Conflict) -> Side,
    place: Place,
    conflicts: Vec<Conflict>,
}

/// One branch, with its index in the base, in mine and in theirs.
type Triple = [Option<usize>; 3];

/// `settle` picks the side of each conflict. Fails when what the two sides give together is no `T`.
pub fn merge<T: Serialize + DeserializeOwned>(
    base: &T,
    mine: &T,
    theirs: &T,
    settle: impl Fn(&Conflict) -> Side,
) -> Result<Merged<T>> {
    let sides = [base, mine, theirs].map(|side| json!(side));
    let mut merger = Merger { settle: &settle, place: Place::new(), conflicts: Vec::new() };
    let value = merger.node(sides.each_ref().map(Some));
    Ok(Merged { value: json::parse(&json::compact(&value))?, conflicts: merger.conflicts })
}

impl Merger<'_> {
    fn node(&mut self, sides @ [base, mine, theirs]: [Option<&Value>; 3]) -> Option<Value> {
        if theirs == base || theirs == mine {
            return mine.cloned();
        }
        if mine == base {
            return theirs.cloned();
        }
        // What both added is merged as two edits of nothing.
        let nothing = json!({});
        let base = base.or(mine.filter(|it| it.is_object()).map(|_| &nothing));
        match Branches::of(&self.place, [base, mine, theirs]).filter(|_| is_one_kind(sides)) {
            Some(branches) => Some(self.branches(&branches)),
            None => self.conflict(mine, theirs),
        }
    }

    fn branches(&mut self, all @ [_, mine, _]: &[Branches<'_>; 3]) -> Value {
        let mut merged = Vec::new();
        for triple in triples(all) {
            let sides: [_; 3] = std::array::from_fn(|side| triple[side].and_then(|at| all[side].by_name.get_index(at)));
            let name = sides[1].or(sides[2]).or(sides[0]).map(|(name, _)| name.to_string()).unwrap_or_default();
            self.place.push(name.clone());
            merged.extend(self.node(sides.map(|side| side.map(|(_, value)| *value))).map(|value| (name, value)));
            self.place.pop();
        }
        if mine.shape == Shape::Object {
            merged.into_iter().collect()
        } else {
            merged.into_iter().map(|(_, row)| row).collect()
        }
    }

    fn conflict(&mut self, mine: Option<&Value>, theirs: Option<&Value>) -> Option<Value> {
        let conflict = Conflict { field: self.place.join("."), mine: shown(mine), theirs: shown(theirs) };
        match (self.settle)(self.conflicts.push_mut(conflict)) {
            Side::Mine => mine.cloned(),
            Side::Theirs => theirs.cloned(),
        }
    }
}

/// The fields of two kinds of sign-in, or of two types of schema, do not mix.
fn is_one_kind([_, mine, theirs]: [Option<&Value>; 3]) -> bool {
    let is_named =
        |side: Option<&Value>| side.is_some_and(|it| it.get("name").is_some() && it.get("credential").is_none());
    // An object under that key is a field that happens to be called so.
    let [own, other] = [mine, theirs].map(|side| side?.get("type").filter(|kind| !kind.is_object()));
    is_named(mine) || own == other
}

/// In the order of the side that changed it, and else in mine. What the other alone has comes after its neighbour.
fn triples(all @ [base, mine, theirs]: &[Branches<'_>; 3]) -> Vec<Triple> {
    let renamed = [HashMap::new(), base.renamed_in(mine), base.renamed_in(theirs)];
    let mut triples = IndexMap::<&str, Triple>::new();
    for (side, other) in [(0, 0), (1, 2), (2, 1)] {
        let earlier: HashMap<_, _> = renamed[side].iter().map(|(before, after)| (*after, *before)).collect();
        for (at, name) in all[side].by_name.keys().enumerate() {
            // A name is one row in the result, so a rename to a name that the other side gave to another row is none.
            let is_free = |before: &&usize| {
                all[other].by_name.get_index_of(name).is_none_or(|twin| renamed[other].get(before) == Some(&twin))
            };
            let name = earlier.get(&at).filter(is_free).map_or(&**name, |before| base.name(*before));
            triples.entry(name).or_default()[side] = Some(at);
        }
    }
    let mut triples: Vec<_> = triples.into_values().collect();
    let is_reordered = |side: usize| !triples[..base.by_name.len()].iter().filter_map(|it| it[side]).is_sorted();
    let (leader, other) = if is_reordered(2) && !is_reordered(1) { (2, 1) } else { (1, 2) };
    triples.sort_by_key(|triple| triple[other]);
    let (mut ranked, mut neighbour) = (Vec::new(), None);
    for triple in triples {
        neighbour = triple[other].and(triple[leader]).or(neighbour);
        ranked.push(((triple[leader].or(neighbour), triple[leader].is_none()), triple));
    }
    ranked.sort_by_key(|(rank, _)| *rank);
    ranked.into_iter().map(|(_, triple)| triple).collect()
}
