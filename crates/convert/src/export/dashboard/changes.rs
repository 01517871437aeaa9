//! What differs between two sets of forms, field by field.

use std::collections::{HashMap, HashSet};

use indexmap::IndexMap;
use serde::Serialize;
use serde_json::json;
use toolbooth_core::project::EnteredFields;
use toolbooth_core::{json, tree};
use ts_rs::TS;

use super::entered::Known;
use super::form::{Field, FieldKind, Form, FormKind, Place};
use super::words::Words;
use super::{fields, guidance, renames, unknown};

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
    /// What it is marked as entered under.
    pub key: String,
    pub title: String,
    /// How to reach it on the dashboard.
    pub path: String,
    /// Those that differ: all of an added form, and none of a removed one.
    pub fields: Vec<FieldChange>,
}

/// One field, under the dashboard's labels in the export's locale.
#[derive(Debug, Clone, Serialize, TS)]
pub struct FieldChange {
    pub change: Change,
    /// Such as `Parameter · account_id`. Empty at the top of the form.
    pub section: String,
    /// Where its section is, or what to do with it. Often empty.
    pub guidance: String,
    pub label: String,
    /// The platform's pages do not show it.
    pub undocumented: bool,
    pub kind: FieldKind,
    /// None when it is added.
    pub before: Option<String>,
    /// None when it is removed.
    pub after: Option<String>,
}

/// The removed forms come last.
pub fn between(before: &[Known], after: &[Form], words: &Words) -> Vec<FormChange> {
    let form_change = |change, kind: FormKind, id: &str, title: &str, fields, path: &str| FormChange {
        change,
        kind,
        label: words.get(&json::text(&json!(kind))),
        id: id.into(),
        key: kind.key(id),
        title: title.into(),
        path: words.get(path),
        fields,
    };
    let mut unmatched: HashMap<_, _> = before.iter().map(|form| ((form.kind, &form.id), &form.fields)).collect();
    let mut changes = Vec::new();
    for form in after {
        let earlier = unmatched.remove(&(form.kind, &form.id));
        let change = if earlier.is_some() { Change::Changed } else { Change::Added };
        let fields = of_fields(earlier.unwrap_or(&EnteredFields::new()), form, words);
        let path = guidance::path(form, change);
        changes
            .extend((!fields.is_empty()).then(|| form_change(change, form.kind, &form.id, &form.title, fields, path)));
    }
    let removed = before.iter().filter(|form| unmatched.contains_key(&(form.kind, &form.id)));
    changes.extend(
        removed.map(|form| form_change(Change::Removed, form.kind, &form.id, &form.title, Vec::new(), "removed.path")),
    );
    changes
}

fn of_fields(before: &EnteredFields, form: &Form, words: &Words) -> Vec<FieldChange> {
    let keyed = fields::keyed(&form.fields);
    let after = fields::stored(&keyed);
    // A node's rows are tools, and one is never another renamed.
    let before = if form.kind == FormKind::Node { before.clone() } else { renames::follow_rows(before, &after) };
    let trees = [json!(before), json!(after)];
    let differences = tree::diff(&trees[0], &trees[1]).into_iter();
    let mut differing: IndexMap<_, _> = differences.map(|it| (it.place.concat(), it.before)).collect();
    let known_rows: HashSet<_> = before.keys().map(|key| fields::parts(key)).map(|it| (it.0, it.1)).collect();

    let shown = |field: Field| match field.kind {
        FieldKind::Choice => words.get(&format!("choice.{}", field.value)),
        _ => field.value,
    };
    let mut sections: IndexMap<_, Vec<_>> = IndexMap::from([(String::new(), Vec::new())]);
    for (key, &field) in &keyed {
        let (heading, row, _) = fields::parts(key);
        let is_new = before.is_empty() || !row.is_empty() && !known_rows.contains(&(heading, row));
        let changes = sections.entry(section(&field.place, words)).or_default();
        let earlier = match differing.shift_remove(key) {
            Some(Some(stored)) => Some(Field::read(key, stored).redacted(&[])),
            // A switch that was off is not stored.
            Some(None) if field.is_on() && !is_new => Some(Field::read(key, &false.into())),
            None if !is_new => continue,
            Some(None) | None => None,
        };
        changes.push(field_change(form.kind, field, earlier.map(shown), Some(shown(field.clone())), words));
    }
    // A removed field joins what is left of its section.
    let removed =
        differing.into_iter().filter_map(|(key, stored)| Some((key, stored.filter(|it| !unknown::is_unknown(it))?)));
    for field in removed.map(|(key, stored)| Field::read(&key, stored).redacted(&[])) {
        let change = field_change(form.kind, &field, Some(shown(field.clone())), None, words);
        sections.entry(change.section.clone()).or_default().push(change);
    }
    sections.into_values().flatten().collect()
}

fn field_change(
    form: FormKind,
    field: &Field,
    before: Option<String>,
    after: Option<String>,
    words: &Words,
) -> FieldChange {
    let change = match (&before, &after) {
        (None, _) => Change::Added,
        (_, None) => Change::Removed,
        _ => Change::Changed,
    };
    let (section, label) = (section(&field.place, words), words.get(&field.place.label));
    let guidance = guidance::of_section(&field.place.section).map(|key| words.get(&key)).unwrap_or_default();
    let undocumented = guidance::is_undocumented(form, &field.place);
    FieldChange { change, section, guidance, label, undocumented, kind: field.kind, before, after }
}

fn section(place: &Place, words: &Words) -> String {
    let section = words.get(&place.section);
    if place.row.is_empty() { section } else { format!("{section} · {}", place.row) }
}
