//! What is wrong with one stored form, and at which field. A tool with an error makes no call.

mod action;
mod fields;
mod function;
mod mapping;
mod service;

pub(crate) use fields::Report;

use crate::project::{Environment, Project, Service, StoredTool, Subject};
use crate::{Message, Problem};

/// The problems of a tool, which need not be saved in `project`, apart from its service.
pub(crate) fn tool(project: &Project, tool: StoredTool<'_>, environment: Option<&Environment>) -> Vec<Problem> {
    let mut report = Report::new(project, environment, Some(tool.subject()));
    match tool {
        StoredTool::Function(function) => function::check(function, &mut report),
        StoredTool::Action(_, action) => action::check(action, &mut report),
    }
    mapping::check(tool, &mut report);
    report.saved_responses(&tool.shared().saved_responses);
    report.problems
}

/// The problems of a service, apart from its actions.
pub fn service(project: &Project, service: &Service, environment: Option<&Environment>) -> Vec<Problem> {
    let mut report = Report::new(project, environment, Some(Subject::Service { id: service.id.clone() }));
    service::check(service, &mut report);
    report.problems
}

/// A name that something else already has.
pub fn duplicate(subject: Subject, name: &str) -> Problem {
    let field = if matches!(subject, Subject::Function { .. }) { "name" } else { "id" };
    Problem { subject: Some(subject), ..Problem::error(field, Message::DuplicateName { name: name.into() }) }
}
