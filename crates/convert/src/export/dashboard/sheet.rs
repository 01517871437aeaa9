//! The entry sheet: the forms to enter, as one page.

use std::collections::HashSet;

use minijinja::value::Serde;
use minijinja::{Environment, context};
use toolbooth_core::project::{Project, Service, StoredTool};
use toolbooth_core::{Message, Problem, Result};

use super::words::Words;
use super::{FieldKind, FormChange, FormKind, rules};
use crate::export::{Options, ToolReport};

pub struct Sheet<'a> {
    pub project: &'a Project,
    pub file_marks: &'a str,
    pub forms: &'a [FormChange],
    pub tools: &'a [ToolReport],
    pub warnings: &'a [Problem],
}

impl Sheet<'_> {
    pub fn page(&self, words: &Words, options: Options<'_>) -> Result<String> {
        let Self { project, file_marks, forms, tools, warnings } = *self;
        let values = context! {
            words => Serde(words),
            locale => Serde(options.locale),
            project => project.name.as_str(),
            environment => options.environment.map(|environment| environment.name.as_str()),
            file_marks,
            changes_only => options.changes_only,
            losses => Serde(losses(tools)),
            warnings => Serde(warnings.iter().map(|it| (about(it, project), it.message.text(options.locale))).collect::<Vec<_>>()),
            secrets => Serde(secrets(project, forms)),
            has_undocumented => forms.iter().flat_map(|form| &form.fields).any(|field| field.undocumented),
            forms => Serde(forms),
            rules => Serde(rules(project, forms)),
        };
        let mut templates = Environment::new();
        templates.set_undefined_behavior(minijinja::UndefinedBehavior::Strict);
        // The `.html` in the name turns escaping on.
        templates.render_named_str("sheet.html", include_str!("sheet.html.jinja"), values).map_err(Message::unexpected)
    }
}

/// Empty for a node, which its warnings name.
fn about(warning: &Problem, project: &Project) -> String {
    let Some(subject) = warning.subject.as_ref().map(ToString::to_string) else { return String::new() };
    match project.tool(&subject) {
        Ok(StoredTool::Action(_, action)) => action.title().into(),
        _ => project.service(&subject).map_or(subject.as_str(), Service::title).into(),
    }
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
    rules.extend(forms.iter().any(|form| form.kind == FormKind::Action).then_some("rule.modelName"));
    let has_links = project.agents.iter().any(|node| !node.links.is_empty() && ids.contains(node.name.as_str()));
    rules.extend(has_links.then_some("rule.links"));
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
