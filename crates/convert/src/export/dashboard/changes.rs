//! What differs between two sets of forms, field by field.

use std::collections::HashMap;
use std::hash::Hash;

use indexmap::IndexMap;
use serde::Serialize;
use serde_json::json;
use toolbooth_core::json;
use toolbooth_core::secret::{Carrier, REDACTED};
use ts_rs::TS;

use super::form::{Field, FieldKind, Form, FormKind, Place};
use super::words::Words;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "DashboardChange")]
pub enum Change {
    Added,
    Changed,
    Removed,
}

/// A form of the dashboard to create, edit or delete.
#[derive(Debug, Clone, Serialize, TS)]
pub struct FormChange {
    pub change: Change,
    pub kind: FormKind,
    /// The kind, in the export's locale.
    pub label: String,
    /// A tool's reference, a service's id or a node's name.
    pub id: String,
    pub title: String,
    /// Those that differ: all of an added form, and none of a removed one.
    pub fields: Vec<FieldChange>,
}

/// One field, under the dashboard's labels in the export's locale.
#[derive(Debug, Clone, Serialize, TS)]
pub struct FieldChange {
    pub change: Change,
    /// Such as `Parameter · account_id`. Empty at the top of the form.
    pub section: String,
    pub label: String,
    pub kind: FieldKind,
    /// None when it is added.
    pub before: Option<String>,
    /// None when it is removed.
    pub after: Option<String>,
}

pub fn between(before: &[Form], after: &[Form], words: &Words) -> Vec<FormChange> {
    let change = |(change, before, after): Pair<'_, Form>| {
        let form = after.or(before)?;
        let earlier = before.map_or(&[][..], |form| &form.fields);
        let fields = after.map(|form| fields(earlier, &form.fields, words)).unwrap_or_default();
        (change != Change::Changed || !fields.is_empty()).then(|| FormChange {
            change,
            kind: form.kind,
            label: words.get(&json::text(&json!(form.kind))),
            id: form.id.clone(),
            title: form.title.clone(),
            fields,
        })
    };
    paired(before, after, |form| (form.kind, &form.id)).filter_map(change).collect()
}

fn fields(before: &[Field], after: &[Field], words: &Words) -> Vec<FieldChange> {
    let shown = |field: &Field| match field.kind {
        FieldKind::Choice => words.get(&format!("choice.{}", field.value)),
        _ => field.value.clone(),
    };
    // A removed field joins what is left of its section.
    let mut sections: IndexMap<_, Vec<_>> = after.iter().map(|field| (section(&field.place, words), vec![])).collect();
    sections.insert_before(0, String::new(), Vec::new());
    for (change, before, after) in paired(before, after, |field| &field.place) {
        let Some(Field { place, kind, .. }) = after.or(before).filter(|_| before != after) else { continue };
        let (section, label) = (section(place, words), words.get(&place.label));
        let (before, after) = (before.map(|field| without_secrets(field, shown(field))), after.map(shown));
        sections.entry(section.clone()).or_default().push(FieldChange {
            change,
            section,
            label,
            kind: *kind,
            before,
            after,
        });
    }
    sections.into_values().flatten().collect()
}

/// An earlier release remembered the secrets that it did not recognise.
fn without_secrets(Field { place: Place { row, label, .. }, kind, .. }: &Field, mut value: String) -> String {
    let carriers = match label.as_str() {
        _ if *kind != FieldKind::Text => Vec::new(),
        "value" => vec![Carrier::Header(row), Carrier::Query(row)],
        "username" => vec![Carrier::UserName],
        "endpointUrl" | "baseUrl" | "tokenUrl" | "path" => vec![Carrier::Url],
        _ => Vec::new(),
    };
    for carrier in carriers {
        carrier.replace_secrets(&mut value, |_, _| Some(REDACTED.into()));
    }
    value
}

fn section(place: &Place, words: &Words) -> String {
    let section = words.get(&place.section);
    if place.row.is_empty() { section } else { format!("{section} · {}", place.row) }
}

/// An item before and after, and its change should the two differ.
type Pair<'a, T> = (Change, Option<&'a T>, Option<&'a T>);

/// Matches items by key, and those that share a key in their order. The removed ones come last.
fn paired<'a, T, K: Hash + Eq + Copy>(
    before: &'a [T],
    after: &'a [T],
    key: impl Fn(&'a T) -> K,
) -> impl Iterator<Item = Pair<'a, T>> {
    let mut all: IndexMap<_, Pair<'a, T>> = IndexMap::new();
    for (key, item) in numbered(after, &key) {
        all.insert(key, (Change::Added, None, Some(item)));
    }
    for (key, item) in numbered(before, &key) {
        let pair = all.entry(key).and_modify(|pair| pair.0 = Change::Changed).or_insert((Change::Removed, None, None));
        pair.1 = Some(item);
    }
    all.into_values()
}

fn numbered<'a, T, K: Hash + Eq + Copy>(
    items: &'a [T],
    key: impl Fn(&'a T) -> K,
) -> impl Iterator<Item = ((K, usize), &'a T)> {
    let mut seen = HashMap::new();
    items
        .iter()
        .map(move |item| ((key(item), *seen.entry(key(item)).and_modify(|count| *count += 1).or_insert(0)), item))
}
