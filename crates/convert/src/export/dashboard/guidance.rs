//! How to find a form or a field on the dashboard, as keys into the sheet's words.

use super::Change;
use super::form::{Form, FormKind, Place};

pub fn path(form: &Form, change: Change) -> &'static str {
    let node_kind = form.fields.iter().find(|field| field.place.label == "nodeKind").map(|field| field.value.as_str());
    match (form.kind, change == Change::Added, node_kind) {
        (FormKind::Function, true, _) => "function.path",
        (FormKind::Function, false, _) => "function.edit",
        (FormKind::Service, true, _) => "service.path",
        (FormKind::Service, false, _) => "service.edit",
        (FormKind::Action, true, _) => "action.path",
        (FormKind::Action, false, _) => "action.edit",
        (FormKind::Node, _, Some("welcome")) => "node.welcome",
        (FormKind::Node, true, Some("transfer")) => "node.transfer",
        (FormKind::Node, true, Some("end")) => "node.end",
        (FormKind::Node, true, _) => "node.path",
        (FormKind::Node, false, _) => "node.edit",
    }
}

pub fn of_section(section: &str) -> Option<String> {
    matches!(section, "advanced" | "mapping" | "speech" | "connections" | "startup" | "link")
        .then(|| format!("{section}.guidance"))
}

pub fn is_undocumented(form: FormKind, Place { section, label, .. }: &Place) -> bool {
    match (section.as_str(), label.as_str()) {
        ("parameter", "location" | "wireName" | "style" | "schema") | ("fixedParam", _) => true,
        ("header", _) | ("", "timeout" | "bodyFormat") => form != FormKind::Function,
        _ => false,
    }
}
