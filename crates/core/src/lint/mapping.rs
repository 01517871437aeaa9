use std::collections::HashSet;

use super::fields::Report;
use crate::path::{Path, corrected};
use crate::project::{Action, ItemField};
use crate::{Message, names};

pub fn check(action: &Action, report: &mut Report<'_>) {
    report.unknown_keys_in("mappings", action.mappings.iter().map(|row| &row.extra));
    let mut taken: HashSet<_> = action.output_variable().into_iter().collect();
    for (index, row) in action.mappings.iter().enumerate() {
        let field = |key: &str| format!("mappings.{index}.{key}");
        if let Err(error) = Path::parse(&row.path) {
            report.error(&field("path"), error).fix = corrected(&row.path);
        }
        if row.variable.trim().is_empty() {
            report.error(&field("variable"), Message::MissingName);
        } else if let Some(name) = row.variables().find(|name| !taken.insert(name.clone())) {
            report.error(&field("variable"), Message::DuplicateName { name });
        } else {
            variable_name(&field("variable"), &row.variable, report);
        }
        let (items, list) = (row.items.as_deref().unwrap_or_default(), field("items"));
        if row.cleanup.is_some() && !items.is_empty() {
            report.warning(&field("cleanup"), Message::CleanupBesideFields);
        }
        for (index, item) in items.iter().enumerate() {
            if let Err(error) = Path::parse_in_item(&item.path) {
                report.error(&format!("{list}.{index}.path"), error).fix = corrected(&item.path);
            }
        }
        report.names(&list, "label", items.iter().map(ItemField::label));
        report.unknown_keys_in(&list, items.iter().map(|item| &item.extra));
    }
    variable_name("outputVariable", &action.output_variable, report);
    if !action.keeps_full_response() && action.mappings.is_empty() {
        report.hint("keepFullResponse", Message::NothingMapped);
    }
}

fn variable_name(field: &str, name: &str, report: &mut Report<'_>) {
    if !name.chars().all(|c| c.is_alphanumeric() || c == '_') {
        report.warning(field, Message::VariableStyle).fix = Some(names::snake_case(name));
    }
}
