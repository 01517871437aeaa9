//! One modal of the dashboard, as the values to enter. Forms are stored, so their labels are never renamed.

use serde::{Deserialize, Serialize};
use serde_json::json;
use toolbooth_core::json;
use toolbooth_core::project::EnteredForms;
use ts_rs::TS;

#[derive(Debug, Clone, PartialEq, Deserialize)]
pub struct Form {
    pub kind: FormKind,
    /// A tool's reference, a service's id or a node's name.
    pub id: String,
    pub title: String,
    pub fields: Vec<Field>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "DashboardFormKind")]
pub enum FormKind {
    Function,
    Service,
    Action,
    Node,
}

impl Form {
    pub fn key(&self) -> String {
        self.kind.key(&self.id)
    }
}

impl FormKind {
    /// What the project file holds a form under.
    pub(super) fn key(self, id: &str) -> String {
        let group = match self {
            Self::Function => EnteredForms::FUNCTIONS,
            Self::Service | Self::Action => EnteredForms::WEB_SERVICES,
            Self::Node => EnteredForms::AGENTS,
        };
        format!("{group}{id}")
    }

    /// Also gives the id. That of an exported service names a file, so it has no dot.
    pub(super) fn of_key(key: &str) -> Option<(Self, &str)> {
        let of_service = key.strip_prefix(EnteredForms::WEB_SERVICES);
        of_service
            .map(|id| (if id.contains('.') { Self::Action } else { Self::Service }, id))
            .or(key.strip_prefix(EnteredForms::FUNCTIONS).map(|id| (Self::Function, id)))
            .or(key.strip_prefix(EnteredForms::AGENTS).map(|id| (Self::Node, id)))
    }
}

#[derive(Debug, Clone, PartialEq, Deserialize)]
pub struct Field {
    pub place: Place,
    pub kind: FieldKind,
    pub value: String,
}

/// What makes a field the same one from export to export: names, and never a position.
#[derive(Debug, Clone, Default, PartialEq, Eq, Deserialize)]
pub struct Place {
    /// Empty at the top of the form. Like `label`, it is a key into the sheet's words.
    pub section: String,
    /// The name of the parameter, header or mapping that the section is about.
    pub row: String,
    pub label: String,
    /// In a node, the tool that the field is about.
    pub tool: Option<String>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "DashboardFieldKind")]
pub enum FieldKind {
    /// To type or paste.
    Text,
    /// To pick or switch.
    Choice,
    /// The value is the secret's name.
    Secret,
    /// The value is the name of a tool to pick.
    Tool,
}

/// Writes a form from top to bottom.
pub struct Writer {
    form: Form,
    next: Place,
}

impl Writer {
    pub fn new(kind: FormKind, id: impl Into<String>, title: impl Into<String>) -> Self {
        Self { form: Form { kind, id: id.into(), title: title.into(), fields: Vec::new() }, next: Place::default() }
    }

    pub fn heading(&mut self, section: &str, row: &str) {
        self.next = Place { section: section.into(), row: row.into(), ..Place::default() };
    }

    /// Until the next heading, fields are about this tool.
    pub fn about(&mut self, tool: &str) {
        self.next.tool = Some(tool.into());
    }

    /// An empty value needs no typing.
    pub fn field(&mut self, label: &str, kind: FieldKind, value: &str) {
        if !value.is_empty() {
            let place = Place { label: label.into(), ..self.next.clone() };
            self.form.fields.push(Field { place, kind, value: value.into() });
        }
    }

    pub fn text(&mut self, label: &str, value: &str) {
        self.field(label, FieldKind::Text, value);
    }

    pub fn choice(&mut self, label: &str, choice: impl Serialize) {
        self.field(label, FieldKind::Choice, &json::text(&json!(choice)));
    }

    pub fn finish(self) -> Form {
        self.form
    }
}
