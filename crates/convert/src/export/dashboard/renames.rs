//! The renames that the studio did not see being typed: those of a file edited by hand, and those of a form's rows.

use std::collections::{BTreeMap, HashSet};

use serde_json::{Value, json};
use toolbooth_core::project::{EnteredFields, EnteredForms, Project, Renamed, Renames};
use toolbooth_core::tree;

use super::entered::{self, Known};
use super::form::{Form, FormKind};
use super::{fields, unknown};

/// These change with a name, so they do not tell what is alike.
const NAMING_LABELS: [&str; 3] = ["id", "name", "variable"];

/// Files what the `whole` project no longer has under those of `forms` that are new and most like it.
pub fn follow_forms(entered: &mut EnteredForms, whole: &Project, forms: &[Form]) {
    let (kept, now): (HashSet<_>, _) = (entered::keys(whole).collect(), entered::stored(forms));
    let renames = |entered: &EnteredForms, kind: FormKind| {
        let is_new = |key: &String| entered.0.get(key).is_none_or(|form| form.fields.is_empty());
        let gone = entered::all(entered).filter(|form| form.kind == kind && !kept.contains(&kind.key(&form.id)));
        let new = entered::all(&now).filter(|form| form.kind == kind && is_new(&kind.key(&form.id)));
        // An action stays in its service.
        let mut groups = BTreeMap::<_, [Vec<_>; 2]>::new();
        for (side, form) in gone.map(|form| (0, form)).chain(new.map(|form| (1, form))) {
            let service = form.id.split_once('.').filter(|_| kind == FormKind::Action).map(|(id, _)| id.to_owned());
            groups.entry(service).or_default()[side].push(likeness(&form));
        }
        groups.into_values().flat_map(|[gone, new]| tree::renames(&gone, &new)).collect::<Renames>()
    };
    let (services, nodes) = (renames(entered, FormKind::Service), renames(entered, FormKind::Node));
    entered.follow(&Renamed { services, nodes, ..Renamed::default() });
    let tools = [FormKind::Function, FormKind::Action].into_iter().flat_map(|kind| renames(entered, kind)).collect();
    entered.follow(&Renamed { tools, ..Renamed::default() });
}

/// A whole section counts as much as one field at the top.
fn likeness(form: &Known) -> Value {
    let mut row = json!({ "id": form.id });
    for (key, value) in &form.fields {
        match fields::parts(key) {
            ("", _, label) if NAMING_LABELS.contains(&label) => {}
            ("advanced", ..) => {}
            _ if unknown::is_unknown(value) => {}
            ("", _, label) => row[label] = value.clone(),
            (section, ..) => row[format!("{section}.")][key] = value.clone(),
        }
    }
    row
}

/// `before`, with each parameter, header and mapping under the name that it has `after`.
pub fn follow_rows(before: &EnteredFields, after: &EnteredFields) -> EnteredFields {
    followed_keys(before, after).into_iter().map(|(old, new)| (new, before[&old].clone())).collect()
}

/// Each key of `before`, and what it has become.
pub fn followed_keys(before: &EnteredFields, after: &EnteredFields) -> Vec<(String, String)> {
    let (old, new) = (rows(before), rows(after));
    let of_section =
        |(section, old): (&&str, &Vec<Value>)| Some(((*section).to_owned(), tree::renames(old, new.get(section)?)));
    let renames: BTreeMap<_, _> = old.iter().filter_map(of_section).collect();
    let follow = |key: &String| {
        let (section, row, label) = fields::parts(key);
        let row = renames.get(section).and_then(|renames| renames.get(row)).map_or(row, String::as_str);
        (key.clone(), fields::key(section, row, label))
    };
    before.keys().map(follow).collect()
}

/// By section.
fn rows(all: &EnteredFields) -> BTreeMap<&str, Vec<Value>> {
    let mut sections = BTreeMap::<_, BTreeMap<_, Value>>::new();
    for (key, value) in all {
        let (section, name, label) = fields::parts(key);
        if !name.is_empty() {
            let row = sections.entry(section).or_default().entry(name).or_insert_with(|| json!({ "id": name }));
            if !NAMING_LABELS.contains(&label) && !unknown::is_unknown(value) {
                row[label] = value.clone();
            }
        }
    }
    sections.into_iter().map(|(section, rows)| (section, rows.into_values().collect())).collect()
}
