//! Finds what is wrong with a project, and says at which field.

mod action;
mod agents;
mod fields;
mod function;
mod mapping;
mod scenario;
mod service;
mod variables;

use std::collections::HashSet;

use fields::Report;
use variables::Variables;

use crate::project::{Environment, Project, Service, Subject, Tool};
use crate::{Message, Problem};

/// Every problem, the worst first.
pub fn project(project: &Project, environment: Option<&Environment>) -> Vec<Problem> {
    let mut report = Report::new(project, environment, None);
    report.unknown_keys("", &project.extra);
    report.names("credentials", "id", project.credentials.iter().map(|credential| &credential.id));
    report.names("environments", "name", project.environments.iter().map(|environment| &environment.name));
    report.unknown_keys_in("credentials", project.credentials.iter().map(|credential| &credential.extra));
    report.unknown_keys_in("environments", project.environments.iter().map(|environment| &environment.extra));
    let variables = Variables::of(project, None);
    agents::check(&mut report, &variables);
    scenario::check(&mut report);
    let mut problems = report.problems;

    let mut names = HashSet::new();
    for tool in project.tools() {
        problems.extend(one_tool(project, tool, environment, &variables));
        if !tool.name().is_empty() && !names.insert(tool.reference()) {
            problems.push(duplicate(tool.subject(), tool.name()));
        }
    }
    let mut ids = HashSet::new();
    for each in &project.web_services {
        problems.extend(self::service(project, each, environment));
        if !each.id.is_empty() && !ids.insert(&each.id) {
            problems.push(duplicate(Subject::Service { id: each.id.clone() }, &each.id));
        }
    }
    problems.sort_by_key(|problem| problem.severity);
    problems
}

/// The problems of a tool, which need not be saved in `project`, and of the service that it belongs to.
pub fn tool(project: &Project, tool: Tool<'_>, environment: Option<&Environment>) -> Vec<Problem> {
    let mut problems = one_tool(project, tool, environment, &Variables::of(project, tool.action()));
    if let Tool::Action(owner, _) = tool {
        problems.extend(service(project, owner, environment));
    }
    problems
}

/// The first error that keeps a tool from being called.
pub fn obstacle(project: &Project, tool: Tool<'_>, environment: Option<&Environment>) -> Option<Message> {
    // Variables only give warnings, and finding them all would cost every call a pass over the project.
    let mut problems = one_tool(project, tool, environment, &Variables::default());
    if let Tool::Action(owner, _) = tool {
        problems.extend(service(project, owner, environment));
    }
    let reference = tool.reference();
    let is_ambiguous = project.tools().filter(|other| other.is_named(&reference)).nth(1).is_some();
    problems.extend(is_ambiguous.then(|| duplicate(tool.subject(), tool.name())));
    problems.into_iter().find(Problem::stops_call).map(|problem| problem.message)
}

/// The problems of a service, apart from its actions.
pub fn service(project: &Project, service: &Service, environment: Option<&Environment>) -> Vec<Problem> {
    let mut report = Report::new(project, environment, Some(Subject::Service { id: service.id.clone() }));
    service::check(service, &mut report);
    report.problems
}

/// The problems of the nodes. Their fields start with `agents.INDEX.`.
pub fn agents(project: &Project) -> Vec<Problem> {
    let mut report = Report::new(project, None, None);
    agents::check(&mut report, &Variables::of(project, None));
    report.problems
}

/// A name that something else already has.
pub fn duplicate(subject: Subject, name: &str) -> Problem {
    let field = if matches!(subject, Subject::Function { .. }) { "name" } else { "id" };
    Problem { subject: Some(subject), ..Problem::error(field, Message::DuplicateName { name: name.into() }) }
}

fn one_tool(
    project: &Project,
    tool: Tool<'_>,
    environment: Option<&Environment>,
    variables: &Variables,
) -> Vec<Problem> {
    let mut report = Report::new(project, environment, Some(tool.subject()));
    match tool {
        Tool::Function(function) => function::check(function, &mut report),
        Tool::Action(_, action) => action::check(action, variables, &mut report),
    }
    report.saved_responses(tool.saved_responses());
    report.problems
}
