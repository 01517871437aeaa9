//! Ids that are unique, short, and the same on every import.

use std::collections::{HashMap, HashSet};

use toolbooth_core::names::{self, LONGEST};

#[derive(Default)]
pub struct Ids {
    taken: HashSet<String>,
    /// The last number given to each name, so that a thousand namesakes do not each count from 2.
    numbers: HashMap<String, usize>,
}

impl Ids {
    /// The first of `wishes` that is free, in snake case, or else the first with a number.
    pub fn take(&mut self, wishes: &[&str]) -> String {
        let ids: Vec<_> = wishes.iter().map(|wish| id(wish)).filter(|id| !id.is_empty()).collect();
        let free = ids.iter().find(|id| !self.taken.contains(*id));
        self.take_as_is(free.or(ids.first()).map_or("unnamed", String::as_str))
    }

    pub fn take_as_is(&mut self, wanted: &str) -> String {
        let mut name = wanted.to_owned();
        while !self.taken.insert(name.clone()) {
            let number = self.numbers.entry(wanted.into()).and_modify(|number| *number += 1).or_insert(2);
            name = suffixed(wanted, &number.to_string());
        }
        name
    }

    pub fn has(&self, name: &str) -> bool {
        self.taken.contains(name)
    }
}

impl<'a> FromIterator<&'a String> for Ids {
    fn from_iter<I: IntoIterator<Item = &'a String>>(taken: I) -> Self {
        Self { taken: taken.into_iter().cloned().collect(), numbers: HashMap::new() }
    }
}

/// A name that gets cut ends in a hash of the whole, which its neighbours in the document do not change.
fn id(text: &str) -> String {
    let id = names::snake_case(text);
    if id.len() < LONGEST || id == text { id } else { suffixed(&id, &format!("{:08x}", fnv(text))) }
}

fn suffixed(name: &str, suffix: &str) -> String {
    let stem = &name[..name.floor_char_boundary(LONGEST - suffix.len() - 1)];
    format!("{}_{suffix}", stem.trim_end_matches('_'))
}

/// FNV-1a. The standard library's hash may change from one release to the next.
fn fnv(text: &str) -> u32 {
    text.bytes().fold(0x811c_9dc5, |hash, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193))
}
