//! One version of a project in one environment, with each tool compiled once, when it is first needed.

use std::collections::HashMap;
use std::sync::{Arc, OnceLock};

use super::{Tool, VariableIndex};
use crate::flow::Flow;
use crate::project::{CallSettings, Environment, Node, Project, StoredTool};
use crate::{Message, Result, lint};

#[derive(Debug)]
pub struct Toolbox {
    project: Arc<Project>,
    environment: Option<Environment>,
    settings: CallSettings,
    entries: Vec<Entry>,
    by_reference: HashMap<String, usize>,
    variables: OnceLock<VariableIndex>,
    flow: OnceLock<Flow>,
}

#[derive(Debug)]
struct Entry {
    /// None for a Function tool.
    service: Option<usize>,
    index: usize,
    /// Whether another tool has its reference.
    is_ambiguous: bool,
    compiled: OnceLock<Tool>,
}

impl Toolbox {
    /// In the named environment, or in the default one when the project has none of that name.
    pub fn new(project: impl Into<Arc<Project>>, environment: Option<&str>) -> Self {
        let project = project.into();
        let functions = (0..project.functions.len()).map(|index| (None, index));
        let services = project.web_services.iter().enumerate();
        let actions = services.flat_map(|(at, service)| (0..service.actions.len()).map(move |index| (Some(at), index)));
        let (mut entries, mut by_reference) = (Vec::<Entry>::new(), HashMap::new());
        for ((service, index), stored) in functions.chain(actions).zip(project.tools()) {
            let first = *by_reference.entry(stored.reference()).or_insert(entries.len());
            let is_ambiguous = first < entries.len();
            entries.push(Entry { service, index, is_ambiguous, compiled: OnceLock::new() });
            entries[first].is_ambiguous |= is_ambiguous;
        }
        Self {
            environment: project.environment(environment).unwrap_or(project.environments.first()).cloned(),
            settings: project.settings(),
            variables: OnceLock::new(),
            flow: OnceLock::new(),
            project,
            entries,
            by_reference,
        }
    }

    pub fn project(&self) -> &Arc<Project> {
        &self.project
    }

    pub fn environment(&self) -> Option<&Environment> {
        self.environment.as_ref()
    }

    pub fn settings(&self) -> &CallSettings {
        &self.settings
    }

    pub fn variables(&self) -> &VariableIndex {
        self.variables.get_or_init(|| VariableIndex::new(&self.project))
    }

    pub fn flow(&self) -> &Flow {
        self.flow.get_or_init(|| Flow::new(&self.project))
    }

    /// A tool's title, or the reference itself when it names none.
    pub fn title<'a>(&'a self, reference: &'a str) -> &'a str {
        self.tool(reference).map_or(reference, |tool| &tool.title)
    }

    /// Every Function tool, then every action.
    pub fn tools(&self) -> impl Iterator<Item = &Tool> {
        self.entries.iter().map(|entry| self.compiled(entry))
    }

    /// The tool named `create_ticket` or `crm.list_repairs`.
    pub fn tool(&self, reference: &str) -> Result<&Tool> {
        let found = self.by_reference.get(reference).map(|at| self.compiled(&self.entries[*at]));
        found.ok_or_else(|| Message::UnknownTool { tool: reference.into() })
    }

    /// Those of these references that exist, each once and in the project's order.
    pub fn among<'a>(&self, references: impl Iterator<Item = &'a String>) -> Vec<&Tool> {
        let positions: std::collections::BTreeSet<_> = references.filter_map(|it| self.by_reference.get(it)).collect();
        positions.into_iter().map(|at| self.compiled(&self.entries[*at])).collect()
    }

    /// A tool that is not saved in the project.
    pub fn compile(&self, stored: StoredTool<'_>) -> Tool {
        Tool::compile(&self.project, stored, self.environment())
    }

    /// The action that the platform runs by itself at this node: its only one, if that writes and need not be asked for.
    pub fn automatic_at(&self, node: &Node) -> Option<&Tool> {
        let tools = node.tools.iter().filter_map(|reference| self.tool(reference).ok());
        let mut actions = tools.filter(|tool| tool.conventions.may_run_by_itself);
        let only = actions.next().filter(|_| actions.next().is_none() && !node.kind.ends_call())?;
        (only.method().writes() && !only.only_if_caller_asks).then_some(only)
    }

    fn compiled<'a>(&self, entry: &'a Entry) -> &'a Tool {
        entry.compiled.get_or_init(|| {
            let mut tool = self.compile(match entry.service.map(|at| &self.project.web_services[at]) {
                Some(service) => StoredTool::Action(service, &service.actions[entry.index]),
                None => StoredTool::Function(&self.project.functions[entry.index]),
            });
            if entry.is_ambiguous {
                tool.obstacle.get_or_insert(lint::duplicate(tool.subject.clone(), &tool.name).message);
            }
            tool
        })
    }
}
