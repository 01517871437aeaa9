//! Finds what is wrong with a project, and says at which field.

mod agents;
mod flow;
mod responses;
mod scenario;
mod tool;

use std::collections::{HashMap, HashSet};

pub use tool::tool;

use crate::audit::Audit;
use crate::lint::{self, Report};
use crate::project::{Credential, Subject, TypedSecret};
use crate::tool::Toolbox;
use crate::{Message, Problem, Severity, names};

/// Every problem, the worst first. `audit` is that of the same toolbox.
pub fn project(toolbox: &Toolbox, audit: &Audit) -> Vec<Problem> {
    let (project, environment) = (toolbox.project(), toolbox.environment());
    let mut report = Report::new(project, environment, None);
    report.unknown_keys("", &project.extra);
    toolbox.settings().faults().for_each(|(field, fault)| _ = report.error(field, fault));
    report.names("credentials", "id", project.credentials.iter().map(|credential| &credential.id));
    report.names("environments", "name", project.environments.iter().map(|environment| &environment.name));
    report.unknown_keys_in("credentials", project.credentials.iter().map(|credential| &credential.extra));
    report.unknown_keys_in("environments", project.environments.iter().map(|environment| &environment.extra));
    secrets(&mut report);
    agents::check(toolbox, &mut report);
    scenario::check(toolbox, &mut report);
    let mut problems = report.problems;

    let mut names = HashSet::new();
    for each in toolbox.tools() {
        problems.extend(tool(each, toolbox, toolbox.variables(), audit));
        if project.imports.is_gone(&each.reference) {
            let gone = Problem::new(Severity::Warning, "path", Message::GoneFromSource);
            problems.push(Problem { subject: Some(each.subject.clone()), ..gone });
        }
        if !each.name.is_empty() && !names.insert(&each.reference) {
            problems.push(lint::duplicate(each.subject.clone(), &each.name));
        }
    }
    let mut ids = HashSet::new();
    for each in &project.web_services {
        problems.extend(lint::service(project, each, environment));
        if !each.id.is_empty() && !ids.insert(&each.id) {
            problems.push(lint::duplicate(Subject::Service { id: each.id.clone() }, &each.id));
        }
    }
    problems.sort_by_key(Problem::rank);
    problems
}

fn secrets(report: &mut Report<'_>) {
    let project = report.project;
    let mut by_variable = HashMap::new();
    for (index, Credential { id, .. }) in project.credentials.iter().enumerate() {
        if *by_variable.entry(names::secret_variable(id)).or_insert(id) != id
            && let Err(shared) = project.require_own_variable(id)
        {
            report.error(&format!("credentials.{index}.id"), shared);
        }
    }
    for (index, environment) in project.environments.iter().enumerate() {
        for TypedSecret { field, .. } in project.typed_secrets(environment.clone()) {
            report.warning(&format!("environments.{index}.values.{field}"), Message::SecretInHeader { name: field });
        }
    }
}

/// The problems of the nodes. Their fields start with `agents.INDEX.`.
pub fn agents(toolbox: &Toolbox) -> Vec<Problem> {
    let mut report = Report::new(toolbox.project(), toolbox.environment(), None);
    agents::check(toolbox, &mut report);
    report.problems
}
