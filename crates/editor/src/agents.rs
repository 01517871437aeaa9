//! A node as the model gets it.

use indexmap::IndexSet;
use serde::Serialize;
use toolbooth_core::call::{self, Exchange, Input, Segment, Spoken};
use toolbooth_core::project::{Action, Node, Project, Tool};
use toolbooth_core::rehearsal::{Scope, automatic};
use toolbooth_core::variables::Variables;
use toolbooth_core::voice::{Ear, Flag};
use toolbooth_core::{Problem, check, json, template};
use ts_rs::TS;

use crate::form::{Faults, NodeForm};

#[derive(Debug, Serialize, TS)]
pub struct AgentsReport {
    /// Of all the nodes. Their fields start with `agents.INDEX.`.
    pub problems: Vec<Problem>,
    /// Of the node that was asked for.
    pub preview: Option<NodePreview>,
    /// Every variable that an action sets.
    pub offers: Vec<Offer>,
}

#[derive(Debug, Serialize, TS)]
pub struct Offer {
    pub name: String,
    pub hidden: bool,
}

#[derive(Debug, Serialize, TS)]
pub struct NodePreview {
    /// As the model gets it: a hidden variable is blank.
    pub prompt: Vec<Segment>,
    /// As the caller hears it.
    pub transition: Vec<Segment>,
    pub flags: Vec<Flag>,
    /// Variables that no saved response or logged call gives a sample of. They are blank above.
    pub unset: Vec<String>,
    pub definitions: Vec<ToolDefinition>,
    /// The title of the action that the platform runs by itself here.
    pub automatic: Option<String>,
}

#[derive(Debug, Serialize, TS)]
pub struct ToolDefinition {
    pub reference: String,
    pub title: String,
    pub description: String,
    /// As JSON text.
    pub definition: String,
}

impl AgentsReport {
    /// `last_call` gives a tool's last successful exchange, for tools without a saved response to take samples from.
    pub fn new(
        mut project: Project,
        forms: &[NodeForm],
        shown: usize,
        last_call: impl Fn(Tool<'_>) -> Option<Exchange>,
    ) -> Self {
        let mut faults = Faults::default();
        project.agents = NodeForm::read_all(forms, &mut faults);
        let actions = || project.tools().filter_map(Tool::action);
        let hidden_rows = actions().flat_map(|action| &action.mappings).filter(|row| row.hide_from_model);
        let hidden: IndexSet<_> = hidden_rows.flat_map(toolbooth_core::project::Mapping::variables).collect();
        let names: IndexSet<_> = actions().flat_map(Action::variables).collect();
        Self {
            problems: faults.0.into_iter().chain(check::agents(&project)).collect(),
            preview: project.agents.get(shown).map(|node| NodePreview::new(&project, node, last_call)),
            offers: names.into_iter().map(|name| Offer { hidden: hidden.contains(&name), name }).collect(),
        }
    }
}

impl NodePreview {
    fn new(project: &Project, node: &Node, last_call: impl Fn(Tool<'_>) -> Option<Exchange>) -> Self {
        let wanted: IndexSet<_> = template::holes(&node.prompt).chain(template::holes(&node.transition)).collect();
        let sets_wanted =
            |tool: &Tool<'_>| tool.action().into_iter().flat_map(Action::variables).any(|name| wanted.contains(&*name));
        let (mut samples, mut ear) = (Variables::new(), Ear::new(project.language));
        for tool in project.tools().filter(sets_wanted) {
            let saved = tool.saved_responses().iter().find(|response| response.status < 300 && !response.timeout);
            let saved = saved.map(|response| Exchange::saved(Input::default(), response, tool.timeout()));
            if let Some(exchange) = saved.or_else(|| last_call(tool)) {
                let trace = call::conclude(tool, &exchange);
                ear.learn(tool, &trace);
                samples.extend(trace.variables);
            }
        }
        let (prompt, transition) = (Spoken::new(&node.prompt, &samples), Spoken::new(&node.transition, &samples));
        let scope = Scope::new(project, Some(node));
        let definitions = scope.tools().zip(scope.definitions()).map(|(tool, definition)| ToolDefinition {
            reference: tool.reference(),
            title: tool.title().into(),
            definition: json::pretty(&definition),
            description: definition.description,
        });
        Self {
            prompt: crate::view::shortened(prompt.segments_for_model()),
            transition: crate::view::shortened(transition.segments()),
            flags: ear.flags(&transition),
            unset: wanted.iter().filter(|name| !samples.contains_key(**name)).map(|name| (*name).to_owned()).collect(),
            definitions: definitions.collect(),
            automatic: automatic(project, node).map(|tool| tool.title().into()),
        }
    }
}
