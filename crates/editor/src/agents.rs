//! A node as the model gets it.

use indexmap::IndexSet;
use serde::Serialize;
use toolbooth_core::project::Project;
use toolbooth_core::segment::Segment;
use toolbooth_core::template::Template;
use toolbooth_core::tool::{Scope, Tool, Toolbox};
use toolbooth_core::voice::Flag;
use toolbooth_core::{Message, Problem, check, json};
use ts_rs::TS;

use crate::form::{Faults, NodeForm};
use crate::samples::{Samples, Sampling};
use crate::view::{Leaking, Visibility};

#[derive(Debug, Serialize, TS)]
pub struct AgentsReport {
    /// Of all the nodes. Their fields start with `agents.INDEX.`.
    pub problems: Vec<Problem>,
    /// Of the node that was asked for.
    pub preview: Option<NodePreview>,
    /// The variables that are known there. Where no link tells, all that an action sets.
    pub offers: Vec<Offer>,
}

#[derive(Debug, Serialize, TS)]
pub struct Offer {
    pub name: String,
    pub visibility: Visibility,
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
    /// Those that are blank since some way here does not set them.
    pub unknown: Vec<String>,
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
    pub fn new(saved: &Toolbox, leaking: &Leaking, forms: &[NodeForm], shown: usize, sampling: Sampling<'_>) -> Self {
        let mut faults = Faults::default();
        let mut project = Project::clone(saved.project());
        let nodes = NodeForm::read_all(forms, &mut faults);
        // The links follow a name as it is typed. One that cannot be saved has its problem below.
        if project.put_agents(forms.iter().map(|form| form.original.clone()).zip(nodes.clone()).collect()).is_err() {
            project.agents = nodes;
        }
        let edited = Toolbox::new(project, saved.environment().map(|environment| environment.name.as_str()));
        let exists = shown < forms.len();
        let names: IndexSet<_> = saved.tools().flat_map(Tool::variables).collect();
        let known = names.into_iter().filter(|name| exists && !edited.flow().may_lack(shown, name));
        let offer =
            |name: String| Offer { visibility: leaking.visibility(&name, saved.variables().is_hidden(&name)), name };
        Self {
            problems: faults.0.into_iter().chain(check::agents(&edited)).collect(),
            preview: exists.then(|| NodePreview::new(saved, &edited, shown, sampling)),
            offers: known.map(offer).collect(),
        }
    }
}

impl NodePreview {
    /// `edited` differs from `saved` only in its nodes, and has compiled no tool yet.
    fn new(saved: &Toolbox, edited: &Toolbox, index: usize, sampling: Sampling<'_>) -> Self {
        let (node, flow) = (&edited.project().agents[index], edited.flow());
        let texts = [&*edited.prompt(node), &node.transition].map(String::from);
        let templates = texts.each_ref().map(Template::new);
        let samples = Samples::new(saved, templates.iter().flat_map(Template::variables), sampling);
        let [prompt, transition] = texts.map(|text| samples.fill(&text, flow, index));
        let blank: IndexSet<_> = prompt.unset.iter().chain(&transition.unset).cloned().collect();
        let is_unknown = |name: &String| saved.variables().is_set(name) && flow.may_lack(index, name);
        let (unknown, unset): (Vec<_>, _) = blank.into_iter().partition(is_unknown);
        let mut flags = samples.voice.flags(&transition);
        // The node's own problem says so, with its fix.
        flags.retain(|flag| !matches!(&flag.message, Message::SpokenVariableUnset { name } if unknown.contains(name)));
        let scope = Scope::new(edited, Some(node));
        let definitions = scope.tools().zip(scope.definitions()).map(|(tool, definition)| ToolDefinition {
            reference: tool.reference.clone(),
            title: tool.title.clone(),
            definition: json::pretty(&definition),
            description: definition.description,
        });
        Self {
            prompt: crate::view::shortened(prompt.segments_for_model()),
            transition: crate::view::shortened(transition.segments()),
            flags,
            unset,
            unknown,
            definitions: definitions.collect(),
            automatic: edited.automatic_at(node).map(|tool| tool.title.clone()),
        }
    }
}
