//! The switches of a live action, which its JSON does not show. No sheet says to put one back to its default.

use std::collections::HashMap;

use toolbooth_core::project::{EnteredFields, EnteredForms, Imports};

use super::form::{Field, FieldKind, Form, FormKind};
use super::{fields, renames};

const UNKNOWN: &str = "unknown";
/// By label: the value that says nothing of the dashboard.
const DEFAULTS: [(&str, &str); 4] = [
    ("onlyIfCallerAsks", "false"),
    ("mustComeFromCaller", "false"),
    ("keepFullResponse", "true"),
    ("authentication", "none"),
];

/// Marks the fields of `forms` that are still unknown. `entered` has them under the same keys.
pub fn mark(forms: &mut [Form], entered: Option<&EnteredForms>, imports: &Imports) {
    for form in forms.iter_mut().filter(|form| form.kind != FormKind::Node) {
        match entered.and_then(|entered| entered.0.get(&form.key())).filter(|it| !it.fields.is_empty()) {
            Some(before) if before.fields.values().any(is_unknown) => {
                let before = renames::follow_rows(&before.fields, &fields::stored(&fields::keyed(&form.fields)));
                form.forget(|key| before.get(key).is_some_and(is_unknown));
            }
            None if form.kind == FormKind::Action && imports.is_unconfirmed(&form.id) => form.forget(|_| true),
            _ => {}
        }
    }
}

pub fn is_unknown(stored: &serde_json::Value) -> bool {
    stored.as_str().and_then(|text| text.strip_prefix("choice.")) == Some(UNKNOWN)
}

/// Whether the field of this key is one that an action's JSON never has.
pub fn is_unseen(key: &str) -> bool {
    let (section, _, label) = fields::parts(key);
    matches!(section, "advanced" | "mapping" | "itemField") || DEFAULTS[..2].iter().any(|(switch, _)| *switch == label)
}

/// `before`, with what is unseen as `form` has it.
pub fn confirmed(before: &EnteredFields, form: &Form) -> EnteredFields {
    let now = fields::stored(&fields::keyed(&form.fields));
    // A parameter that the user has since renamed or added is not on the dashboard under that name.
    let old_keys: HashMap<_, _> =
        renames::followed_keys(before, &now).into_iter().map(|(old, new)| (new, old)).collect();
    let unseen = now.into_iter().filter(|(key, _)| is_unseen(key)).filter_map(|(key, value)| {
        let is_of_parameter = fields::parts(&key).0 == "parameter";
        Some((if is_of_parameter { old_keys.get(&key)?.clone() } else { key }, value))
    });
    before.clone().into_iter().filter(|(key, _)| !is_unseen(key)).chain(unseen).collect()
}

impl Form {
    /// Those of its switches that are at their default, and whose key `is_unknown`.
    pub fn forget(&mut self, is_unknown: impl Fn(&str) -> bool) {
        for Field { place, kind, value } in &mut self.fields {
            let is_default = *kind == FieldKind::Choice && DEFAULTS.contains(&(place.label.as_str(), value.as_str()));
            if is_default && is_unknown(&fields::key(&place.section, &place.row, &place.label)) {
                *value = UNKNOWN.into();
            }
        }
        // The output variable only exists with the full response.
        if self.fields.iter().any(|field| field.place.label == "keepFullResponse" && field.value == UNKNOWN) {
            let default = format!("{}_response", self.id.rsplit('.').next().unwrap_or_default());
            self.fields.retain(|field| field.place.label != "outputVariable" || field.value != default);
        }
    }
}
