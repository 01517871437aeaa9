//! A name is a label. What hangs on a tool, a node or an environment follows it from one state of the project to the
//! next, so that a file needs no ids of its own for them.

use std::collections::HashMap;

use serde_json::{Value, json};

use super::{Extra, Node, Project, StoredTool};
use crate::tree;

/// Old name to new name. All apply at once, so two things can swap names.
pub type Renames = HashMap<String, String>;

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Renamed {
    /// By reference.
    pub tools: Renames,
    pub services: Renames,
    pub nodes: Renames,
    pub environments: Renames,
    /// By the new reference of their tool.
    pub parameters: HashMap<String, Renames>,
}

impl Renamed {
    /// As far as the two states tell. An editor knows better, since it saw the name being typed.
    pub fn between(before: &Project, after: &Project) -> Self {
        let services = tree::renames(&before.web_services, &after.web_services);
        let mut tools = tree::renames(&before.functions, &after.functions);
        for old in &before.web_services {
            let Ok(new) = after.service(followed(&services, &old.id)) else { continue };
            let actions =
                if old.actions == new.actions { Renames::new() } else { tree::renames(&old.actions, &new.actions) };
            let moves = old
                .actions
                .iter()
                .map(|it| (format!("{}.{}", old.id, it.id), format!("{}.{}", new.id, followed(&actions, &it.id))));
            tools.extend(renames(moves));
        }
        let (mut nodes, environments) =
            (tree::renames(&before.agents, &after.agents), tree::renames(&before.environments, &after.environments));
        // A node that was just added has nothing to be known by but its place.
        for (old, new) in before.agents.iter().zip(&after.agents) {
            let is_blank = *old == Node { name: old.name.clone(), kind: new.kind, ..Node::default() };
            let is_free = || before.node(&new.name).is_err() && !nodes.values().any(|name| *name == new.name);
            if is_blank && before.agents.len() == after.agents.len() && after.node(&old.name).is_err() && is_free() {
                nodes.entry(old.name.clone()).or_insert_with(|| new.name.clone());
            }
        }
        Self { tools, services, nodes, environments, parameters: HashMap::new() }.with_parameters(before, after)
    }

    /// Adds those of the tools that both states have.
    pub fn with_parameters(mut self, before: &Project, after: &Project) -> Self {
        let later: HashMap<_, _> = after.tools().map(|tool| (tool.reference(), tool)).collect();
        for old in before.tools() {
            if let Some((reference, new)) = later.get_key_value(followed(&self.tools, &old.reference())) {
                let renames = parameters(old, *new);
                self.parameters.extend((!renames.is_empty()).then(|| (reference.clone(), renames)));
            }
        }
        self
    }

    pub fn reversed(&self) -> Self {
        let reversed =
            |renames: &Renames| renames.iter().map(|(old, new)| (new.clone(), old.clone())).collect::<Renames>();
        let tools = reversed(&self.tools);
        Self {
            parameters: self
                .parameters
                .iter()
                .map(|(tool, renames)| (followed(&tools, tool).into(), reversed(renames)))
                .collect(),
            tools,
            services: reversed(&self.services),
            nodes: reversed(&self.nodes),
            environments: reversed(&self.environments),
        }
    }

    pub fn tool<'a>(&'a self, old: &'a str) -> &'a str {
        followed(&self.tools, old)
    }

    pub fn service<'a>(&'a self, old: &'a str) -> &'a str {
        followed(&self.services, old)
    }

    pub fn node<'a>(&'a self, old: &'a str) -> &'a str {
        followed(&self.nodes, old)
    }

    pub fn environment<'a>(&'a self, old: &'a str) -> &'a str {
        followed(&self.environments, old)
    }

    /// `tool` is the new reference.
    pub fn follow_arguments(&self, tool: &str, arguments: &mut Extra) {
        self.parameters.get(tool).inspect(|renames| follow_keys(arguments, renames));
    }
}

pub(super) fn followed<'a>(renames: &'a Renames, old: &'a str) -> &'a str {
    renames.get(old).map_or(old, String::as_str)
}

pub(super) fn follow_keys<M>(members: &mut M, renames: &Renames)
where
    M: Default + IntoIterator<Item = (String, Value)> + FromIterator<(String, Value)>,
{
    *members =
        std::mem::take(members).into_iter().map(|(key, value)| (followed(renames, &key).to_owned(), value)).collect();
}

/// Without what keeps its name.
pub(super) fn renames(moves: impl IntoIterator<Item = (String, String)>) -> Renames {
    moves.into_iter().filter(|(old, new)| old != new).collect()
}

pub(super) fn parameters(before: StoredTool<'_>, after: StoredTool<'_>) -> Renames {
    let rows = |schema: &Option<Value>| {
        let properties = schema.iter().filter_map(|schema| schema["properties"].as_object()).flatten();
        let row = |(name, property): (&String, &Value)| {
            let keywords =
                property.as_object().into_iter().flatten().map(|(key, value)| (format!("${key}"), value.clone()));
            keywords.chain([("name".into(), json!(name))]).collect::<Value>()
        };
        properties.map(row).collect::<Vec<_>>()
    };
    match (before, after) {
        (StoredTool::Action(_, old), StoredTool::Action(_, new)) if old.dynamic_params != new.dynamic_params => {
            tree::renames(&old.dynamic_params, &new.dynamic_params)
        }
        (StoredTool::Function(old), StoredTool::Function(new)) if old.parameters != new.parameters => {
            tree::renames(&rows(&old.parameters), &rows(&new.parameters))
        }
        _ => Renames::new(),
    }
}
