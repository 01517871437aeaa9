//! What the dashboard has been given so far.

use serde::{Deserialize, Serialize};

use super::form::{Field, Form, FormKind};
use crate::export::selection::Scope;

/// The forms of the latest export of each tool. It holds no secret.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct ExportBaseline(Vec<Form>);

impl ExportBaseline {
    /// The part that an export of `scope` speaks for.
    pub(super) fn within(&self, scope: &Scope) -> Vec<Form> {
        let limited = |form: &Form| {
            let fields = form.fields.iter().filter(|field| has_field(scope, field)).cloned().collect();
            Form { fields, ..form.clone() }
        };
        self.0.iter().filter(|form| has_form(scope, form)).map(limited).collect()
    }

    /// After `forms`, which are all of `scope`, have been handed over too.
    pub(super) fn after(&self, mut forms: Vec<Form>, scope: &Scope) -> Self {
        for node in forms.iter_mut().filter(|form| form.kind == FormKind::Node) {
            let earlier = self.0.iter().find(|form| form.kind == FormKind::Node && form.id == node.id);
            let fields = earlier.into_iter().flat_map(|form| &form.fields);
            node.fields.extend(fields.filter(|field| !has_field(scope, field)).cloned());
        }
        forms.extend(self.0.iter().filter(|form| !has_form(scope, form)).cloned());
        Self(forms)
    }
}

fn has_form(scope: &Scope, form: &Form) -> bool {
    match form.kind {
        FormKind::Function | FormKind::Action => scope.has_tool(&form.id),
        FormKind::Service => scope.has_service(&form.id),
        FormKind::Node => true,
    }
}

fn has_field(scope: &Scope, field: &Field) -> bool {
    field.place.tool.as_ref().is_none_or(|tool| scope.has_tool(tool))
}
