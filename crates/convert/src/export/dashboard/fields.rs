//! A form's fields as the project file holds them, one to a line.

use indexmap::IndexMap;
use serde_json::Value;
use toolbooth_core::json;
use toolbooth_core::project::EnteredFields;
use toolbooth_core::secret::{Carrier, REDACTED};

use super::form::{Field, FieldKind, Place};

const CHOICE: &str = "choice.";

/// By key. The second field of one place ends with `#2`.
pub fn keyed<'a>(fields: impl IntoIterator<Item = &'a Field>) -> IndexMap<String, &'a Field> {
    let mut keyed = IndexMap::new();
    for field in fields {
        let Place { section, row, label, tool } = &field.place;
        let first = key(section, tool.as_ref().unwrap_or(row), label);
        let (mut free, mut number) = (first.clone(), 1);
        while keyed.contains_key(&free) {
            number += 1;
            free = format!("{first}#{number}");
        }
        keyed.insert(free, field);
    }
    keyed
}

pub fn key(section: &str, row: &str, label: &str) -> String {
    [section, row, label].into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join(".")
}

/// The section, the row and the label of a key. Only a row can hold a dot.
pub fn parts(key: &str) -> (&str, &str, &str) {
    let (heading, label) = key.rsplit_once('.').unwrap_or(("", key));
    let (section, row) = heading.split_once('.').unwrap_or((heading, ""));
    (section, row, label)
}

pub fn stored(keyed: &IndexMap<String, &Field>) -> EnteredFields {
    keyed.iter().filter(|(_, field)| !field.is_off()).map(|(key, field)| (key.clone(), field.stored())).collect()
}

impl Field {
    pub fn stored(&self) -> Value {
        match self.kind {
            FieldKind::Choice if self.value == "true" => true.into(),
            FieldKind::Choice => format!("{CHOICE}{}", self.value).into(),
            FieldKind::Secret => format!("<{}>", self.value).into(),
            FieldKind::Text | FieldKind::Tool => self.value.as_str().into(),
        }
    }

    /// The field that the project file holds under `key`.
    pub fn read(key: &str, stored: &Value) -> Self {
        let ((section, row, label), text) = (parts(key), json::text(stored));
        let label = label.split('#').next().unwrap_or(label);
        let secret = text.strip_prefix('<').and_then(|rest| rest.strip_suffix('>'));
        let (kind, value) = match (text.strip_prefix(CHOICE), secret.filter(|name| !name.contains('<'))) {
            _ if stored.is_boolean() => (FieldKind::Choice, &*text),
            _ if matches!(label, "switchOn" | "action" | "after") => (FieldKind::Tool, &*text),
            (Some(choice), _) => (FieldKind::Choice, choice),
            (_, Some(name)) => (FieldKind::Secret, name),
            _ => (FieldKind::Text, &*text),
        };
        // A node's switches are all under one heading.
        let row = if section == "connections" { "" } else { row };
        let place = Place { section: section.into(), row: row.into(), label: label.into(), tool: None };
        Self { place, kind, value: value.into() }
    }

    pub fn is_off(&self) -> bool {
        self.kind == FieldKind::Choice && self.value == "false"
    }

    pub fn is_on(&self) -> bool {
        self.kind == FieldKind::Choice && self.value == "true"
    }

    /// An earlier release remembered the secrets that it did not recognise.
    pub fn redacted(mut self, not_secrets: &[String]) -> Self {
        let Place { row, label, .. } = &self.place;
        let carriers = match label.as_str() {
            _ if self.kind != FieldKind::Text => Vec::new(),
            "value" => vec![Carrier::Header(row), Carrier::Query(row), Carrier::Field(row)],
            "username" => vec![Carrier::UserName],
            "endpointUrl" | "baseUrl" | "tokenUrl" | "path" => vec![Carrier::Url],
            _ => Vec::new(),
        };
        for carrier in carriers {
            let redact = |_: &str, typed: &str| not_secrets.iter().all(|it| it != typed).then(|| REDACTED.into());
            carrier.replace_secrets(&mut self.value, redact);
        }
        self
    }
}
