//! Response mapping: from an answer to variables and to the values that the model may get.

mod row;

use std::collections::HashSet;
use std::sync::Arc;

use indexmap::IndexMap;
use serde::{Serialize, Serializer};
use serde_json::Value;

pub use row::{Cell, Item, List, Row};

use crate::hiding::{HiddenNodes, HiddenValues, Reach, Seen, Sight};
use crate::path::Path;
use crate::project::Mapping;
use crate::reading::Reader;
use crate::tool::MappingRow;
use crate::variables::{Variable, Variables};
use crate::{Message, json};

/// A tool's rows, applied to one answer.
#[derive(Default)]
pub struct Mapped<'a> {
    /// One for each mapping. Empty after a failure.
    pub rows: Vec<Row<'a>>,
    pub hidden: HiddenNodes,
}

/// What the rows give.
#[derive(Default)]
pub(crate) struct RowValues<'a> {
    pub variables: Variables,
    /// Those that the model may get, by variable name. Empty when no visible row was found.
    pub seen: IndexMap<String, SeenRow<'a>>,
}

pub(crate) enum SeenRow<'a> {
    Value(Seen<'a>),
    List(&'a List<'a>, Sight<'a>),
    Count(usize),
}

impl Serialize for SeenRow<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self {
            Self::Value(seen) => seen.serialize(serializer),
            Self::List(list, sight) => serializer.collect_seq(list.records(*sight)),
            Self::Count(count) => count.serialize(serializer),
        }
    }
}

impl<'a> Mapped<'a> {
    /// `root` is None when the answer is not JSON.
    pub(crate) fn new(
        rows: &[MappingRow],
        root: Option<&'a Value>,
        reader: Reader<'_>,
        warnings: &mut Vec<Message>,
    ) -> Self {
        Self {
            rows: rows.iter().map(|row| Row::read(row, root, reader, warnings)).collect(),
            ..Self::of_error(rows, root)
        }
    }

    /// An error's body sets no variable, and still has nodes to hide.
    pub(crate) fn of_error(rows: &[MappingRow], root: Option<&Value>) -> Self {
        Self { rows: Vec::new(), hidden: root.map(|root| HiddenNodes::new(rows, root)).unwrap_or_default() }
    }

    pub(crate) fn is_anything_found(&self) -> bool {
        self.rows.iter().any(Row::is_found)
    }

    pub(crate) fn values<'s>(&'s self, rows: &[MappingRow], sight: Sight<'s>) -> RowValues<'s> {
        let (mut values, mut any_seen) = (RowValues::default(), false);
        for (MappingRow { mapping, .. }, row) in rows.iter().zip(&self.rows) {
            let is_seen = match row {
                Row::Value(cell) => cell.as_ref().is_some_and(|cell| values.set_value(mapping, cell, sight)),
                Row::List(list) => values.set_list(mapping, list, sight),
            };
            any_seen |= is_seen && row.is_found();
        }
        if !any_seen {
            values.seen.clear();
        }
        values
    }

    /// The addresses of the nodes that the rows keep, with all that is inside them.
    pub(crate) fn kept_nodes(&self) -> HashSet<usize> {
        let mut pending: Vec<_> = self.rows.iter().flat_map(Row::cells).map(|(_, cell)| cell.node).collect();
        let mut kept = HashSet::new();
        while let Some(node) = pending.pop() {
            if kept.insert(json::address(node)) {
                pending.extend(json::children(node));
            }
        }
        kept
    }

    /// Follows what is hidden here, as the API gave it and after its clean-up. Gives those texts.
    pub(crate) fn follow(&self, rows: &[MappingRow], root: &'a Value, values: &mut HiddenValues) -> Vec<&str> {
        let mut texts = Vec::new();
        for scalar in self.hidden.scalars(rows, root) {
            values.follow(&rows[scalar.row].mapping.variable, scalar.text, scalar.key, scalar.reach);
            texts.push(scalar.text);
        }
        for (row, found) in rows.iter().zip(&self.rows).filter(|_| self.hidden.count() > 0) {
            for (field, cell) in found.cells().filter(|(_, cell)| self.hidden.contains(cell.node)) {
                // A row that picks one value out of a hidden object makes it a hidden value of its own.
                let (reach, raw) = match found {
                    Row::Value(_) => (Reach::Anywhere, json::scalar_text(cell.node)),
                    Row::List(_) => (Reach::Key, None),
                };
                let key =
                    field.and_then(|at| row.item_paths[at].as_ref()).and_then(Path::last_key).unwrap_or(row.key());
                for text in raw.into_iter().chain(cell.cleaned.as_deref()) {
                    values.follow(&row.mapping.variable, text, key, reach);
                    texts.push(text);
                }
            }
        }
        texts
    }
}

impl<'a> RowValues<'a> {
    /// Tells whether the model may get it.
    fn set_value(&mut self, mapping: &Mapping, cell: &'a Cell<'_>, sight: Sight<'a>) -> bool {
        let seen = cell.seen(sight);
        let variable = Variable::new(cell.text().into(), seen.map(|seen| seen.text().into()));
        let is_json = cell.cleaned.is_none() && !cell.node.is_string();
        self.set(mapping.variable.clone(), variable.typed(is_json), seen.map(SeenRow::Value))
    }

    fn set_list(&mut self, mapping: &Mapping, list: &'a List<'_>, sight: Sight<'a>) -> bool {
        let is_seen = !mapping.hide_from_model && !list.is_all_hidden(sight);
        let seen_count = is_seen.then(|| list.records(sight).count());
        let seen_lines = is_seen.then(|| Arc::<str>::from(list.lines(sight)));
        let lines = match &seen_lines {
            Some(lines) if list.is_seen_whole(sight) => lines.clone(),
            _ => list.lines(Sight::clear()).into(),
        };
        let items = list.first_items(Sight::clear());
        let (variable, seen) = match list.read.as_deref() {
            // A phrase that holds something hidden is not for the model.
            Some(read) if is_seen && list.first_items(sight) == items => {
                (Variable::visible(read), Some(SeenRow::Value(Seen::Text(read))))
            }
            read => (
                Variable::new(read.map_or(lines, Into::into), seen_lines),
                is_seen.then_some(SeenRow::List(list, sight)),
            ),
        };
        self.set(mapping.variable.clone(), variable.with_items(items), seen);
        let variable =
            Variable::new(list.items.len().to_string().into(), seen_count.map(|count| count.to_string().into()));
        self.set(mapping.count_variable(), variable.typed(true), seen_count.map(SeenRow::Count))
    }

    fn set(&mut self, name: String, variable: Variable, seen: Option<SeenRow<'a>>) -> bool {
        let is_seen = seen.is_some();
        self.seen.extend(seen.map(|seen| (name.clone(), seen)));
        self.variables.insert(name, variable);
        is_seen
    }
}
