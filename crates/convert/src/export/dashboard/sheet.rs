//! The entry sheet: the forms to enter, as one page.

use std::collections::HashSet;

use minijinja::value::Serde;
use minijinja::{Environment, context};
use toolbooth_core::project::Project;
use toolbooth_core::{Message, Result};

use super::words::Words;
use super::{FieldKind, FormChange, rules};
use crate::export::{Options, ToolReport};

pub fn page(
    project: &Project,
    file_marks: &str,
    forms: &[FormChange],
    tools: &[ToolReport],
    words: &Words,
    options: Options<'_>,
) -> Result<String> {
    let values = context! {
        words => Serde(words),
        locale => Serde(options.locale),
        project => project.name.as_str(),
        environment => options.environment.map(|environment| environment.name.as_str()),
        file_marks,
        changes_only => options.changes_only,
        losses => Serde(losses(tools)),
        secrets => Serde(secrets(project, forms)),
        forms => Serde(forms),
        rules => Serde(rules(project, forms)),
    };
    let mut templates = Environment::new();
    templates.set_undefined_behavior(minijinja::UndefinedBehavior::Strict);
    // The `.html` in the name turns escaping on.
    templates.render_named_str("sheet.html", include_str!("sheet.html.jinja"), values).map_err(Message::unexpected)
}

/// Each lost safeguard, after its tool.
fn losses(tools: &[ToolReport]) -> Vec<(&str, &str)> {
    let rows = tools.iter().flat_map(|tool| tool.notes.iter().map(move |row| (tool, row)));
    rows.filter(|(_, row)| row.needs_consent).map(|(tool, row)| (tool.tool.as_str(), row.text.as_str())).collect()
}

/// Those that the forms ask for, each with its users.
fn secrets<'a>(project: &'a Project, forms: &[FormChange]) -> Vec<(&'a str, Vec<&'a str>)> {
    let fields = forms.iter().flat_map(|form| &form.fields).filter(|field| field.kind == FieldKind::Secret);
    let asked: HashSet<_> = fields.filter_map(|field| field.after.as_deref()).collect();
    let all = project.credentials.iter().map(|each| (each.title(), Vec::from_iter(project.users_of(&each.id))));
    all.filter(|(title, users)| asked.contains(title) && !users.is_empty()).collect()
}

fn rules(project: &Project, forms: &[FormChange]) -> Vec<&'static str> {
    let ids: HashSet<_> = forms.iter().map(|form| form.id.as_str()).collect();
    let mut rules = rules::relied_on(&on_the_page(project, &ids));
    rules.extend(rules::of_nodes(project, &ids));
    rules
}

fn on_the_page(project: &Project, ids: &HashSet<&str>) -> Project {
    let mut project = project.clone();
    project.functions.retain(|function| ids.contains(function.name.as_str()));
    project.web_services.retain_mut(|service| {
        service.actions.retain(|action| ids.contains(format!("{}.{}", service.id, action.id).as_str()));
        ids.contains(service.id.as_str()) || !service.actions.is_empty()
    });
    project
}
