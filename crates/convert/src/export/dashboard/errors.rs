//! What stops an export to the dashboard alone, which also takes the services and the nodes.

use toolbooth_core::project::{Environment, Project, StoredTool, Templated};
use toolbooth_core::template::{Supplier, Template};
use toolbooth_core::tool::Toolbox;
use toolbooth_core::{Message, Problem, Severity, check};

use super::files;
use crate::export::selection::{Selection, stops_an_export};

/// The nodes are checked in the `whole` project, since they may name tools that the selection lacks.
pub fn add_errors(selection: &mut Selection, whole: &Project, environment: Option<&Environment>) {
    let project = selection.toolbox.project();
    let mut problems: Vec<_> = selection.warnings.extract_if(.., |it| it.message == Message::MissingUrl).collect();
    let of_nodes = check::agents(&Toolbox::new(whole.clone(), environment.map(|it| it.name.as_str())));
    let (errors, others): (Vec<_>, _) = of_nodes.into_iter().partition(stops_an_export);
    problems.extend(errors);
    // The report has what needs the gateway, as a loss.
    selection.warnings.extend(others.into_iter().filter(|it| !matches!(it.message, Message::NeedsGateway { .. })));
    for (index, node) in project.agents.iter().enumerate() {
        let at_node = |problem: Problem| Problem { field: format!("agents.{index}.{}", problem.field), ..problem };
        problems.extend(secrets_in_prose(node.clone(), environment).into_iter().map(at_node));
    }
    for tool in project.tools() {
        let own = match tool {
            StoredTool::Function(function) => secrets_in_prose(function.clone(), environment),
            StoredTool::Action(_, action) => secrets_in_prose(action.clone(), environment),
        };
        problems.extend(own.into_iter().map(|problem| Problem { subject: Some(tool.subject()), ..problem }));
    }
    problems.extend(files::unsafe_file_names(project));
    selection.errors.extend(problems.into_iter().map(|problem| Problem { severity: Severity::Error, ..problem }));
}

/// The values of the environment that are set, and that a prompt or a sentence is still refused.
fn secrets_in_prose(mut holder: impl Templated, environment: Option<&Environment>) -> Vec<Problem> {
    let mut problems = Vec::new();
    holder.visit_templates(&mut |spot, text| {
        if spot.purpose.is_request() {
            return;
        }
        for hole in Template::new(Environment::in_prose(environment, text)).holes() {
            if let Supplier::Environment(name) = Supplier::of(hole)
                && environment.is_some_and(|environment| environment.values.contains_key(name))
            {
                problems.push(Problem::error(spot.field, Message::SecretInProse { name: name.into() }));
            }
        }
    });
    problems
}
