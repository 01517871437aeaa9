//! Response mapping: from an answer to variables and to the values that the model may get.

mod compare;
mod filter;
mod hidden;
pub mod path;
mod row;
mod search;

use std::sync::Arc;

use serde_json::{Map, Value};

pub use hidden::{Hidden, address};
pub use row::{Cell, Item, List, Row};

use crate::project::Mapping;
use crate::variables::{Variable, Variables};
use crate::{Message, json};

/// An action's rows, applied to one answer.
#[derive(Default)]
pub struct Mapped<'a> {
    /// One for each mapping.
    pub rows: Vec<Row<'a>>,
    pub hidden: Hidden<'a>,
    pub(crate) variables: Variables,
    /// The mapped values that the model may get, by variable name. Empty when no visible row was found.
    pub(crate) seen: Map<String, Value>,
    /// What the model's cleaned values were before, since a clean-up disguises a copy of a hidden value.
    pub(crate) before_cleanup: Value,
}

impl<'a> Mapped<'a> {
    pub(crate) fn new(mappings: &[Mapping], root: Option<&'a Value>, warnings: &mut Vec<Message>) -> Self {
        let hidden = root.map(|root| Hidden::of(mappings, root)).unwrap_or_default();
        let mut mapped = Self { hidden, ..Self::default() };
        let mut any_seen = false;
        for mapping in mappings {
            let row = Row::read(mapping, root, warnings);
            let is_seen = match &row {
                Row::Value(cell) => cell.as_ref().is_some_and(|cell| mapped.set_value(mapping, cell)),
                Row::List(list) => mapped.set_list(mapping, list),
            };
            if is_seen && mapped.hidden.count() > 0 {
                let cleaned = row.cells().filter(|cell| cell.cleaned.is_some() && !mapped.hidden.contains(cell.node));
                let texts: Vec<_> = cleaned.map(|cell| json::text(cell.node)).collect();
                mapped.before_cleanup[&mapping.variable] = texts.join("\n").into();
            }
            any_seen |= is_seen && row.is_found();
            mapped.rows.push(row);
        }
        if !any_seen {
            mapped.seen.clear();
        }
        mapped
    }

    /// Tells whether the model may get it.
    fn set_value(&mut self, mapping: &Mapping, cell: &Cell<'_>) -> bool {
        let seen = cell.seen(&self.hidden);
        let variable = Variable::new(cell.text().into(), seen.as_ref().map(|seen| json::text(seen).into()));
        self.set(mapping.variable.clone(), variable, seen)
    }

    fn set_list(&mut self, mapping: &Mapping, list: &List<'_>) -> bool {
        let is_seen = !mapping.hide_from_model && !list.is_all_hidden(&self.hidden);
        let records = is_seen.then(|| list.records(&self.hidden));
        let seen_count = records.as_ref().map(Vec::len);
        let seen_lines = is_seen.then(|| Arc::<str>::from(list.lines(&self.hidden)));
        let lines = match &seen_lines {
            Some(lines) if self.hidden.count() == 0 => lines.clone(),
            _ => list.lines(&Hidden::default()).into(),
        };
        self.set(mapping.variable.clone(), Variable::new(lines, seen_lines), records.map(Value::Array));
        let variable =
            Variable::new(list.items.len().to_string().into(), seen_count.map(|count| count.to_string().into()));
        self.set(mapping.count_variable(), variable, seen_count.map(Value::from))
    }

    fn set(&mut self, name: String, variable: Variable, seen: Option<Value>) -> bool {
        let is_seen = seen.is_some();
        self.seen.extend(seen.map(|seen| (name.clone(), seen)));
        self.variables.insert(name, variable);
        is_seen
    }

    pub(crate) fn is_anything_found(&self) -> bool {
        self.rows.iter().any(Row::is_found)
    }

    /// Warns of each field through which the text of a hidden value still reaches the model.
    pub(crate) fn echoes(&self, view: &Value, is_mapped: bool) -> impl Iterator<Item = Message> + use<> {
        let hidden_cells = self.rows.iter().filter_map(|row| match row {
            Row::Value(Some(cell)) if self.hidden.contains(cell.node) => cell.cleaned.as_deref(),
            _ => None,
        });
        let before_cleanup = if is_mapped { &self.before_cleanup } else { &Value::Null };
        let fields = self.hidden.echoes(&[view, before_cleanup], &hidden_cells.collect::<Vec<_>>());
        fields.into_iter().map(|field| Message::HiddenTextElsewhere { field })
    }
}
