//! What differs between two states of a tool, field by field.

use indexmap::IndexMap;
use serde::Serialize;
use serde_json::{Value, json};
use toolbooth_core::json;
use toolbooth_core::project::{Service, Templated};
use toolbooth_core::secret::REDACTED;
use toolbooth_core::template::Template;
use ts_rs::TS;

use crate::import::Lenient;
use crate::import::operation::clip_to;

const LONGEST_SHOWN: usize = 1000;

#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS)]
#[ts(rename = "ImportChange")]
pub struct Change {
    /// Keys of the project file joined by dots, with rows under their names: `dynamicParams.status.required`.
    pub field: String,
    /// None when it is added.
    pub before: Option<String>,
    /// None when it is removed.
    pub after: Option<String>,
}

pub fn between<T: Serialize + PartialEq>(before: &T, after: &T) -> Vec<Change> {
    let mut changes = Vec::new();
    if before != after {
        compare("", Some(&json!(before)), Some(&json!(after)), &mut changes);
    }
    changes
}

/// Only where the source says something.
pub fn of_connection(known: &Service, source: &Service) -> Vec<Change> {
    let settings = |service: &Service| {
        let mut connection = service.connection();
        // The source's keys have no id to compare.
        connection.visit_templates(&mut |_, text| *text = Template::new(&*text).fill_credentials(|_| Some(REDACTED)));
        json!({ "baseUrl": connection.base_url, "auth": connection.auth, "headers": connection.headers })
    };
    let mut changes = between(&settings(known), &settings(source));
    changes.retain(|change| {
        change.field != "auth.credential" && !matches!(change.after.as_deref(), None | Some("" | "none" | "[]"))
    });
    changes
}

fn compare(field: &str, before: Option<&Value>, after: Option<&Value>, changes: &mut Vec<Change>) {
    if before == after {
        return;
    }
    // An empty list is left out of the file.
    let rows = |own: Option<_>, other: Option<&Value>| match own {
        None => other.is_some_and(Value::is_array).then(IndexMap::new),
        Some(value) => keyed(value),
    };
    if let Some((before, after)) = rows(before, after).zip(rows(after, before)) {
        for key in before.keys().chain(after.keys().filter(|key| !before.contains_key(*key))) {
            let field = if field.is_empty() { (*key).into() } else { format!("{field}.{key}") };
            compare(&field, before.get(key).copied(), after.get(key).copied(), changes);
        }
    } else {
        let shown = |value: Option<&Value>| value.map(|value| clip_to(&json::text(value), LONGEST_SHOWN));
        changes.push(Change { field: field.into(), before: shown(before), after: shown(after) });
    }
}

/// The members of an object, or the rows of a list by their names.
fn keyed(value: &Value) -> Option<IndexMap<&str, &Value>> {
    match value {
        Value::Object(_) => Some(value.members().collect()),
        Value::Array(rows) => rows.iter().map(|row| Some((row["name"].as_str()?, row))).collect(),
        _ => None,
    }
}
