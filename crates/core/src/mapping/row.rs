//! What one mapping row finds.

use std::borrow::Cow;

use serde_json::{Map, Value};

use crate::hiding::{HiddenNodes, Masks, Sight};
use crate::path::{Search, Searched};
use crate::project::{Cleanup, ItemField};
use crate::reading::{Items, Reader, Reading};
use crate::tool::MappingRow;
use crate::{Message, Result, json};

/// A node of the answer, and its text after a clean-up that suits it.
pub struct Cell<'a> {
    pub node: &'a Value,
    pub cleaned: Option<String>,
}

pub struct Item<'a> {
    /// The item as a whole, which is all that a list without fields keeps.
    pub whole: Cell<'a>,
    /// One for each of the list's fields.
    pub fields: Vec<Option<Cell<'a>>>,
}

pub struct List<'a> {
    pub arrays: Vec<&'a Value>,
    pub items: Vec<Item<'a>>,
    labels: Vec<String>,
    /// What the row's reading makes of the list as a whole.
    pub(super) read: Option<String>,
}

pub enum Row<'a> {
    Value(Option<Cell<'a>>),
    List(List<'a>),
}

impl<'a> Cell<'a> {
    fn new(node: &'a Value, cleanup: Option<Cleanup>) -> Self {
        Self { node, cleaned: cleanup.and_then(|cleanup| cleanup.apply(node)) }
    }

    /// A list copies each of its cells, and its path may find one large node many times.
    fn kept(node: &'a Value, cleanup: Option<Cleanup>, search: &mut Search<'a>) -> Searched<Self> {
        search.spend(json::weight(node)).map(|()| Self::new(node, cleanup))
    }

    /// Tells whether the value suits the reading, which comes after the clean-up.
    fn read_as(&mut self, reading: &Reading, reader: Reader<'_>) -> bool {
        let cleaned = self.cleaned.as_deref().map(Value::from);
        reading.of(cleaned.as_ref().unwrap_or(self.node), reader).map(|read| self.cleaned = Some(read)).is_some()
    }

    pub fn text(&self) -> Cow<'_, str> {
        self.cleaned.as_deref().map_or_else(|| json::text(self.node), Cow::Borrowed)
    }

    pub(super) fn seen(&self, sight: Sight<'_>) -> Option<Value> {
        match &self.cleaned {
            // A clean-up would only disguise an echo.
            Some(cleaned) if sight.mask(self.node).is_none() => {
                (!sight.removes(self.node)).then(|| cleaned.as_str().into())
            }
            _ => sight.of(self.node),
        }
    }

    fn seen_text(&self, sight: Sight<'_>) -> Option<Cow<'_, str>> {
        if !sight.is_clear() && (json::is_container(self.node) || sight.mask(self.node).is_some()) {
            sight.of(self.node).map(|left| json::text(&left).into_owned().into())
        } else {
            (!sight.removes(self.node)).then(|| self.text())
        }
    }
}

impl<'a> List<'a> {
    fn empty(fields: &[ItemField]) -> Self {
        Self {
            arrays: Vec::new(),
            items: Vec::new(),
            read: None,
            labels: fields.iter().map(|field| field.label().to_owned()).collect(),
        }
    }

    fn read(row: &MappingRow, fields: &[ItemField], root: Option<&'a Value>) -> Result<Self> {
        let mapping = &row.mapping;
        let Some((path, root)) = row.path.as_ref().zip(root) else { return Ok(Self::empty(fields)) };
        let search = &mut Search::new(root);
        let found = path.search_list(root, search).map_err(|_| too_costly(&mapping.path))?;
        let item = |node: &'a Value| {
            let whole =
                if fields.is_empty() { Cell::kept(node, mapping.cleanup, search) } else { Ok(Cell::new(node, None)) };
            let whole = whole.map_err(|_| too_costly(&mapping.path))?;
            let cells = fields.iter().zip(&row.item_paths).map(|(field, path)| {
                let matches = path.as_ref().map_or(Ok(Vec::new()), |path| path.search(node, search));
                let cell =
                    matches.and_then(|all| all.first().map(|node| Cell::kept(node, field.cleanup, search)).transpose());
                cell.map_err(|_| too_costly(&field.path))
            });
            Ok(Item { whole, fields: cells.collect::<Result<_>>()? })
        };
        let items = found.items.into_iter().map(item).collect::<Result<_>>()?;
        Ok(Self { arrays: found.arrays, items, ..Self::empty(fields) })
    }

    /// As the caller may hear them.
    pub(super) fn first_items(&self) -> Items {
        let (hidden, masks) = (&HiddenNodes::default(), &Masks::default());
        Items::new(self.items.len(), self.records(Sight { hidden, masks }))
    }

    /// Tells whether all that the row reads suits its reading.
    fn read_as(&mut self, row: &MappingRow, reader: Reader<'_>) -> bool {
        let mut suits = true;
        for item in &mut self.items {
            let fields = item.fields.iter_mut().zip(&row.item_readings);
            for (cell, reading) in fields.filter_map(|(cell, reading)| cell.as_mut().zip(reading.as_ref())) {
                suits &= cell.read_as(reading, reader);
            }
            if let Some(reading) = row.reading.as_ref().filter(|reading| !reading.takes_list()) {
                suits &= item.fields.is_empty() && item.whole.read_as(reading, reader);
            }
        }
        if let Some(reading) = row.reading.as_ref().filter(|reading| reading.takes_list()) {
            self.read = reading.of_items(&self.first_items(), reader);
            suits &= self.read.is_some();
        }
        suits
    }

    pub fn is_found(&self) -> bool {
        !self.arrays.is_empty() || !self.items.is_empty()
    }

    /// Whether other rows hide all of it, so that even its count would tell too much.
    pub(super) fn is_all_hidden(&self, sight: Sight<'_>) -> bool {
        if self.items.is_empty() {
            self.arrays.iter().any(|array| sight.removes(array))
        } else {
            self.items.iter().all(|item| sight.removes(item.whole.node))
        }
    }

    /// One short record for each item that is not hidden.
    pub(super) fn records(&self, sight: Sight<'_>) -> impl Iterator<Item = Value> {
        let record = move |item: &Item<'_>| {
            if self.labels.is_empty() || sight.removes(item.whole.node) {
                return item.whole.seen(sight);
            }
            let cells = self.labels.iter().zip(&item.fields);
            let fields = cells.filter_map(|(label, cell)| Some((label.clone(), cell.as_ref()?.seen(sight)?)));
            let mut record = Map::with_capacity(self.labels.len());
            record.extend(fields);
            Some(record.into())
        };
        self.items.iter().filter_map(record)
    }

    /// One line for each of the records, which are not built for it.
    pub(super) fn lines(&self, sight: Sight<'_>) -> String {
        let (mut lines, mut line) = (String::new(), String::new());
        for item in self.items.iter().filter(|item| !sight.removes(item.whole.node)) {
            line.clear();
            if self.labels.is_empty() {
                line.extend(item.whole.seen_text(sight));
            }
            for (label, cell) in self.labels.iter().zip(&item.fields) {
                if let Some(text) = cell.as_ref().and_then(|cell| cell.seen_text(sight)) {
                    line.extend([if line.is_empty() { "" } else { ", " }, label, ": ", &text]);
                }
            }
            if line.contains(['\r', '\n']) {
                line = line.replace("\r\n", " ").replace(['\r', '\n'], " ");
            }
            lines.extend([&line, "\n"]);
        }
        lines.pop();
        lines
    }
}

impl<'a> Row<'a> {
    /// `root` is None when the answer is not JSON.
    pub(super) fn read(
        row: &MappingRow,
        root: Option<&'a Value>,
        reader: Reader<'_>,
        warnings: &mut Vec<Message>,
    ) -> Self {
        let mut found = Self::search(row, root, warnings).unwrap_or_else(|too_costly| {
            warnings.push(too_costly);
            row.mapping.items.as_deref().map_or(Self::Value(None), |fields| Self::List(List::empty(fields)))
        });
        let suits = match &mut found {
            Self::Value(cell) => {
                cell.as_mut().zip(row.reading.as_ref()).is_none_or(|(cell, it)| cell.read_as(it, reader))
            }
            Self::List(list) => list.read_as(row, reader),
        };
        warnings.extend((!suits).then(|| Message::ReadingUnsuited { name: row.mapping.variable.clone() }));
        found
    }

    fn search(compiled: &MappingRow, root: Option<&'a Value>, warnings: &mut Vec<Message>) -> Result<Self> {
        let mapping = &compiled.mapping;
        let variable = || mapping.variable.clone();
        let row = if let Some(fields) = &mapping.items {
            let list = List::read(compiled, fields, root)?;
            for (index, field) in fields.iter().enumerate() {
                let mut cells = list.items.iter().filter_map(|item| item.fields[index].as_ref());
                if field.cleanup.is_some() && cells.any(|cell| cell.cleaned.is_none()) {
                    warnings.push(Message::CleanupUnsuited { variable: format!("{}.{}", variable(), field.label()) });
                }
            }
            if fields.is_empty() && mapping.cleanup.is_some() && list.items.iter().any(|i| i.whole.cleaned.is_none()) {
                warnings.push(Message::CleanupUnsuited { variable: variable() });
            }
            Self::List(list)
        } else {
            let matches =
                compiled.path.as_ref().zip(root).map(|(path, root)| path.search(root, &mut Search::new(root)));
            let matches = matches.transpose().map_err(|_| too_costly(&mapping.path))?.unwrap_or_default();
            // A hidden row hides every match, which is often all that it is there for.
            if matches.len() > 1 && !mapping.hide_from_model {
                warnings.push(Message::SeveralMatches { variable: variable(), matches: matches.len() });
            }
            let cell = matches.first().map(|node| Cell::new(node, mapping.cleanup));
            if mapping.cleanup.is_some() && cell.as_ref().is_some_and(|cell| cell.cleaned.is_none()) {
                warnings.push(Message::CleanupUnsuited { variable: variable() });
            }
            Self::Value(cell)
        };
        if !row.is_found() {
            warnings.push(Message::NoMatch { variable: variable(), path: mapping.path.clone() });
        }
        Ok(row)
    }

    /// Every value that it keeps, after the index of its field in a list that has fields.
    pub(super) fn cells(&self) -> impl Iterator<Item = (Option<usize>, &Cell<'a>)> {
        let (value, items) = match self {
            Self::Value(cell) => (cell.as_ref(), &[][..]),
            Self::List(list) => (None, &list.items[..]),
        };
        let whole = items.iter().filter(|item| item.fields.is_empty()).map(|item| &item.whole);
        let fields = items.iter().flat_map(|item| item.fields.iter().enumerate());
        let fields = fields.filter_map(|(index, cell)| Some((Some(index), cell.as_ref()?)));
        value.into_iter().chain(whole).map(|cell| (None, cell)).chain(fields)
    }

    pub fn is_found(&self) -> bool {
        match self {
            Self::Value(cell) => cell.is_some(),
            Self::List(list) => list.is_found(),
        }
    }
}

fn too_costly(path: &str) -> Message {
    Message::PathTooCostly { path: path.into() }
}
