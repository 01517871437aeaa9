//! Which tools the model has at a node.

use indexmap::{IndexMap, IndexSet};

use crate::names;
use crate::project::{Node, Project, Tool};
use crate::schema::{self, Definition};

/// The tools on offer, by the name that the model calls each.
pub struct Scope<'a>(IndexMap<String, Tool<'a>>);

impl<'a> Scope<'a> {
    /// The Welcome node's tools and the node's own. A project without nodes offers all of its tools.
    pub fn new(project: &'a Project, node: Option<&Node>) -> Self {
        let on: IndexSet<_> = project.welcome().into_iter().chain(node).flat_map(|node| &node.tools).collect();
        let mut scope = IndexMap::new();
        for tool in project.tools().filter(|tool| project.agents.is_empty() || on.contains(&tool.reference())) {
            let wanted = if scope.contains_key(tool.name()) { tool.reference() } else { tool.name().into() };
            let wanted = if names::is_snake_case(&wanted) { wanted } else { names::snake_case(&wanted) };
            scope.insert(names::unique(&wanted, |name| scope.contains_key(name)), tool);
        }
        Self(scope)
    }

    pub fn tools(&self) -> impl Iterator<Item = Tool<'a>> {
        self.0.values().copied()
    }

    pub fn called(&self, name: &str) -> Option<Tool<'a>> {
        self.0.get(name).copied()
    }

    pub fn name_of(&self, reference: &str) -> Option<&str> {
        self.0.iter().find(|(_, tool)| tool.is_named(reference)).map(|(name, _)| name.as_str())
    }

    pub fn definitions(&self) -> impl Iterator<Item = Definition> {
        self.0.iter().map(|(name, tool)| Definition { name: name.clone(), ..schema::definition(*tool) })
    }
}

/// The action that the platform runs by itself at this node: its only one, if that writes and need not be asked for.
pub fn automatic<'a>(project: &'a Project, node: &Node) -> Option<Tool<'a>> {
    let mut actions =
        node.tools.iter().filter_map(|reference| project.tool(reference).ok()).filter(|tool| tool.action().is_some());
    let only = actions.next().filter(|_| actions.next().is_none())?;
    only.action().is_some_and(|action| action.method.writes() && !action.only_if_caller_asks).then_some(only)
}
