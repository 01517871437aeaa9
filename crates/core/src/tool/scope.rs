//! Which tools the model has at a node.

use indexmap::IndexMap;

use super::{Definition, Tool, Toolbox};
use crate::names;
use crate::project::Node;

/// The tools on offer, by the name that the model calls each.
pub struct Scope<'a>(IndexMap<String, &'a Tool>);

impl<'a> Scope<'a> {
    /// The Welcome node's tools and the node's own. A project without nodes offers all of its tools.
    pub fn new(toolbox: &'a Toolbox, node: Option<&Node>) -> Self {
        let project = toolbox.project();
        let goes_on = !node.is_some_and(|node| node.kind.ends_call());
        let on = project.welcome().into_iter().chain(node).filter(|_| goes_on).flat_map(|node| &node.tools);
        let mut scope = IndexMap::new();
        for tool in if project.agents.is_empty() { toolbox.tools().collect() } else { toolbox.among(on) } {
            let wanted = if scope.contains_key(&tool.name) { &tool.reference } else { &tool.name };
            let wanted = if names::is_snake_case(wanted) { wanted.clone() } else { names::snake_case(wanted) };
            scope.insert(names::unique(&wanted, |name| scope.contains_key(name)), tool);
        }
        Self(scope)
    }

    pub fn tools(&self) -> impl Iterator<Item = &'a Tool> {
        self.0.values().copied()
    }

    /// A name for the model that no tool has.
    pub fn free_name(&self, wanted: &str, is_taken: impl Fn(&str) -> bool) -> String {
        names::unique(wanted, |name| self.0.contains_key(name) || is_taken(name))
    }

    pub fn called(&self, name: &str) -> Option<&'a Tool> {
        self.0.get(name).copied()
    }

    pub fn name_of(&self, reference: &str) -> Option<&str> {
        self.0.iter().find(|(_, tool)| tool.reference == reference).map(|(name, _)| name.as_str())
    }

    pub fn definitions(&self) -> impl Iterator<Item = Definition> {
        self.0.iter().map(|(name, tool)| Definition { name: name.clone(), ..tool.definition() })
    }
}
