//! The nodes of an answer that the model must not get.
//!
//! Nodes are told apart by address, so hiding shifts no index and costs one pass.

use std::collections::{HashMap, HashSet};

use serde_json::Value;

use super::Reach;
use crate::json::{self, address};
use crate::path::Search;
use crate::tool::MappingRow;

#[derive(Default)]
pub struct HiddenNodes {
    /// What the paths matched, and everything inside it.
    addresses: HashSet<usize>,
    /// What the paths matched, each with its row.
    matches: HashMap<usize, usize>,
    count: usize,
    /// The last keys of the paths that matched nothing.
    pub(super) missed_keys: Vec<String>,
    pub(super) missed_rows: Vec<usize>,
}

/// A text or a number among the hidden nodes.
pub(crate) struct HiddenScalar<'a> {
    pub text: &'a str,
    pub key: &'a str,
    pub row: usize,
    pub reach: Reach,
}

impl HiddenNodes {
    pub(crate) fn new(rows: &[MappingRow], root: &Value) -> Self {
        let mut hidden = Self::default();
        for (index, row) in rows.iter().enumerate().filter(|(_, row)| row.mapping.hide_from_model) {
            let Some(path) = &row.path else { continue };
            // What a path that was stopped would have hidden is not known, so all of the answer is.
            let found = path.search(root, &mut Search::new(root)).unwrap_or(vec![root]);
            hidden.missed_keys.extend(path.last_key().filter(|_| found.is_empty()).map(super::bare));
            hidden.missed_rows.extend(found.is_empty().then_some(index));
            for node in found {
                hidden.count += usize::from(!hidden.contains(node));
                let owner = hidden.matches.entry(address(node)).or_insert(index);
                if row.mapping.items.is_none() && rows[*owner].mapping.items.is_some() {
                    *owner = index;
                }
                hidden.insert(node);
            }
        }
        hidden
    }

    fn insert(&mut self, node: &Value) {
        if self.addresses.insert(address(node)) {
            json::children(node).for_each(|child| self.insert(child));
        }
    }

    /// How many nodes the paths matched.
    pub fn count(&self) -> usize {
        self.count
    }

    pub fn contains(&self, node: &Value) -> bool {
        self.addresses.contains(&address(node))
    }

    /// `rows` and `root` are those that it was made from.
    pub(crate) fn scalars<'a>(&self, rows: &[MappingRow], root: &'a Value) -> Vec<HiddenScalar<'a>> {
        let (mut scalars, mut pending) = (Vec::new(), Vec::from_iter((self.count > 0).then_some((root, "", None))));
        while let Some((node, key, around)) = pending.pop() {
            let own = self.matches.get(&address(node)).copied();
            if let Some((text, row)) = json::scalar_text(node).zip(own.or(around)) {
                let is_alone = own.is_some() && rows[row].mapping.items.is_none();
                scalars.push(HiddenScalar {
                    text,
                    key,
                    row,
                    reach: if is_alone { Reach::Anywhere } else { Reach::Key },
                });
            }
            // An item goes by the key of its array.
            let items = node.as_array().into_iter().flatten().map(|item| (item, key));
            let fields = node.as_object().into_iter().flatten().map(|(key, field)| (field, key.as_str()));
            pending.extend(items.chain(fields).rev().map(|(child, key)| (child, key, own.or(around))));
        }
        scalars
    }
}
