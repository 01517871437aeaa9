//! What one mapping row finds.

use std::borrow::Cow;

use serde::{Serialize, Serializer};
use serde_json::Value;

use crate::hiding::{Seen, Sight};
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

/// What the model gets of one item.
pub(super) struct Record<'a> {
    item: &'a Item<'a>,
    labels: &'a [String],
    sight: Sight<'a>,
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

    pub(super) fn seen<'s>(&'s self, sight: Sight<'s>) -> Option<Seen<'s>> {
        match &self.cleaned {
            // A clean-up would only disguise an echo.
            Some(cleaned) if sight.mask(self.node).is_none() => {
                (!sight.removes(self.node)).then_some(Seen::Text(cleaned))
            }
            _ => sight.of(self.node),
        }
    }
}

impl<'a> Record<'a> {
    fn fields(&self) -> impl Iterator<Item = (&'a str, Seen<'a>)> {
        let cells = self.labels.iter().zip(&self.item.fields);
        cells.filter_map(|(label, cell)| Some((label.as_str(), cell.as_ref()?.seen(self.sight)?)))
    }

    /// All that a list without fields keeps.
    fn whole(&self) -> Option<Seen<'a>> {
        self.labels.is_empty().then(|| self.item.whole.seen(self.sight))?
    }
}

impl Serialize for Record<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self.whole() {
            Some(whole) => whole.serialize(serializer),
            None => serializer.collect_map(self.fields()),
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
            let mut fields = Vec::with_capacity(fields.len());
            for cell in cells {
                fields.push(cell?);
            }
            Ok(Item { whole, fields })
        };
        let items = found.items.into_iter().map(item).collect::<Result<_>>()?;
        Ok(Self { arrays: found.arrays, items, ..Self::empty(fields) })
    }

    pub(super) fn first_items(&self, sight: Sight<'_>) -> Items {
        Items::new(self.records(sight).count(), self.records(sight))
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
            self.read = reading.of_items(&self.first_items(Sight::clear()), reader);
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

    /// Whether nothing that it keeps can be hidden or masked.
    pub(super) fn is_seen_whole(&self, sight: Sight<'_>) -> bool {
        let is_untouched = |node| !sight.removes(node) && sight.mask(node).is_none();
        let is_plain = |cell: &Cell<'a>| is_untouched(cell.node) && !json::is_container(cell.node);
        let is_whole = |item: &Item<'a>| match &item.fields[..] {
            [] => is_plain(&item.whole),
            fields => is_untouched(item.whole.node) && fields.iter().flatten().all(is_plain),
        };
        sight.is_clear() || self.items.iter().all(is_whole)
    }

    /// One short record for each item that is not hidden.
    pub(super) fn records<'s>(&'s self, sight: Sight<'s>) -> impl Iterator<Item = Record<'s>> {
        let items = self.items.iter().filter(move |item| !sight.removes(item.whole.node));
        items.map(move |item| Record { item, labels: &self.labels, sight })
    }

    /// One line for each of the records.
    pub(super) fn lines(&self, sight: Sight<'_>) -> String {
        let (mut lines, mut line) = (String::new(), String::new());
        for record in self.records(sight) {
            line.clear();
            line.extend(record.whole().map(Seen::text));
            for (label, seen) in record.fields() {
                line.extend([if line.is_empty() { "" } else { ", " }, label, ": ", &seen.text()]);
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
