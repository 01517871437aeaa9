//! Finds what is wrong with a project, and says at which field.

mod agents;
mod scenario;
mod tool;

use std::collections::HashSet;

pub use tool::tool;

use crate::Problem;
use crate::audit::Audit;
use crate::lint::{self, Report};
use crate::project::Subject;
use crate::tool::Toolbox;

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
    agents::check(toolbox, &mut report);
    scenario::check(toolbox, &mut report);
    let mut problems = report.problems;

    let mut names = HashSet::new();
    for each in toolbox.tools() {
        problems.extend(tool(each, toolbox.variables(), audit));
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
    problems.sort_by_key(|problem| problem.severity);
    problems
}

/// The problems of the nodes. Their fields start with `agents.INDEX.`.
pub fn agents(toolbox: &Toolbox) -> Vec<Problem> {
    let mut report = Report::new(toolbox.project(), None, None);
    agents::check(toolbox, &mut report);
    report.problems
}
