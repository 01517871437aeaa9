//! What the links say of a node.

use indexmap::IndexSet;

use crate::lint::Report;
use crate::project::Node;
use crate::template::Template;
use crate::tool::Toolbox;
use crate::{Message, Remedy};

pub fn check(toolbox: &Toolbox, index: usize, node: &Node, report: &mut Report<'_>) {
    let (flow, field) = (toolbox.flow(), |key: &str| format!("agents.{index}.{key}"));
    if !flow.is_reachable(index) {
        report.warning(&field("name"), Message::UnreachableNode { node: node.name.clone() });
    }
    if node.kind.ends_call() && !(node.links.is_empty() && node.tools.is_empty()) {
        report.warning(&field("name"), Message::UnusedAfterEnd { node: node.name.clone() });
    }
    report.unknown_keys_in(&field("links"), node.links.iter().map(|link| &link.extra));
    for (at, link) in node.links.iter().enumerate() {
        let field = |key: &str| field(&format!("links.{at}.{key}"));
        let (node, to, tool) = (node.name.clone(), link.to.clone(), link.after.clone());
        let startups = || report.project.welcome().into_iter().flat_map(|welcome| &welcome.startup);
        if flow.position(&to).is_none() {
            report.error(&field("to"), Message::LinkToUnknownNode { node, to });
        } else if tool.is_empty() && link.when.trim().is_empty() {
            report.warning(&field("when"), Message::LinkWithoutCondition { node, to });
        } else if !tool.is_empty() && toolbox.tool(&tool).is_err() {
            report.error(&field("after"), Message::NodeUnknownTool { node, tool });
        } else if !tool.is_empty() && flow.users(&tool).is_empty() && startups().all(|startup| startup.call != tool) {
            report.warning(&field("after"), Message::LinkNeverTaken { node, to, tool: toolbox.title(&tool).into() });
        }
    }
    let transition = Template::new(&node.transition);
    let spoken: IndexSet<_> = transition.variables().filter(|name| toolbox.variables().is_set(name)).collect();
    for name in spoken.into_iter().filter(|name| flow.may_lack(index, name)) {
        let warning = Message::VariableNotKnownYet { node: node.name.clone(), name: name.into() };
        report.warning(&field("transition"), warning).remedies = remedies(toolbox, index, name);
    }
}

fn remedies(toolbox: &Toolbox, node: usize, variable: &str) -> Vec<Remedy> {
    let (project, mut remedies) = (toolbox.project(), Vec::new());
    let Some(tool) = toolbox.variables().setters(variable).first().and_then(|it| toolbox.tool(it).ok()) else {
        return remedies;
    };
    // A link waits for one tool.
    let lacking = toolbox.flow().links_lacking(node, variable);
    let may_wait =
        lacking.is_some_and(|links| links.iter().all(|(from, at)| project.agents[*from].links[*at].after.is_empty()));
    if may_wait {
        let (node, variable) = (project.agents[node].name.clone(), variable.into());
        remedies.push(Remedy::WaitFor { tool: tool.reference.clone(), node, variable });
    }
    // As a call begins, the caller has said and asked nothing.
    let needs_caller = tool.method().writes() || tool.only_if_caller_asks || !tool.guarded.is_empty();
    if project.welcome().is_some() && !needs_caller {
        remedies.push(Remedy::RunAtStartup { tool: tool.reference.clone() });
    }
    remedies
}
