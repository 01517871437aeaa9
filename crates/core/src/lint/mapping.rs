use std::collections::HashSet;

use super::fields::Report;
use crate::path::{Path, corrected};
use crate::project::{Condition, ItemField, StoredTool};
use crate::reading::Reading;
use crate::{Message, names};

pub fn check(tool: StoredTool<'_>, report: &mut Report<'_>) {
    let shared = tool.shared();
    report.unknown_keys_in("mappings", shared.mappings.iter().map(|row| &row.extra));
    let mut taken: HashSet<_> = tool.output_variable().into_iter().collect();
    for (index, row) in shared.mappings.iter().enumerate() {
        let field = |key: &str| format!("mappings.{index}.{key}");
        let of_items =
            row.items.iter().flatten().enumerate().map(|(at, it)| (format!("items.{at}.readAs"), &it.read_as));
        for (key, text) in of_items.chain([("readAs".into(), &row.read_as)]).filter(|(_, text)| !text.is_empty()) {
            if let Err(fault) = text.parse::<Reading>() {
                report.error(&field(&key), fault);
            }
        }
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
    variable_name("outputVariable", &shared.output_variable, report);
    if !shared.keeps_full_response() && shared.mappings.is_empty() {
        report.hint("keepFullResponse", Message::NothingMapped);
    }
    for (index, each) in shared.fail_when.iter().flatten().enumerate() {
        condition(&format!("failWhen.{index}"), each, &taken, report);
    }
    for (index, case) in shared.say_when.iter().enumerate() {
        condition(&format!("sayWhen.{index}.when"), &case.when, &taken, report);
    }
    report.unknown_keys_in("sayWhen", shared.say_when.iter().map(|case| &case.extra));
}

/// One that cannot be evaluated would let a failure pass for a success, so each fault is an error.
fn condition(field: &str, condition: &Condition, variables: &HashSet<String>, report: &mut Report<'_>) {
    let Condition { path, variable, status, outcome, equals, empty, extra } = condition;
    let (named, own) = ([path.is_some(), variable.is_some()], [status.is_some(), outcome.is_some()]);
    let subjects = named.iter().chain(&own).filter(|is_given| **is_given).count();
    let tests = usize::from(equals.is_some()) + usize::from(*empty);
    if subjects != 1 || tests > usize::from(named.contains(&true)) || !extra.is_empty() {
        report.error(field, Message::InvalidCondition);
    } else if let Some((text, Err(error))) = path.as_ref().map(|text| (text, Path::parse(text))) {
        report.error(&format!("{field}.path"), error).fix = corrected(text);
    } else if let Some(name) = variable.as_ref().filter(|name| !variables.contains(*name)) {
        report.error(&format!("{field}.variable"), Message::NotOwnVariable { name: name.clone() });
    }
}

fn variable_name(field: &str, name: &str, report: &mut Report<'_>) {
    if !name.chars().all(|c| c.is_alphanumeric() || c == '_') {
        report.warning(field, Message::VariableStyle).fix = Some(names::snake_case(name));
    }
}
