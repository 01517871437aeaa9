//! A node as the model gets it.

use indexmap::IndexSet;
use serde::Serialize;
use toolbooth_core::call::{self, Exchange, Input, Spoken};
use toolbooth_core::project::{Node, Project};
use toolbooth_core::segment::Segment;
use toolbooth_core::state::CallState;
use toolbooth_core::template::Template;
use toolbooth_core::tool::{Scope, Tool, Toolbox};
use toolbooth_core::voice::{Flag, VoiceChecker};
use toolbooth_core::{Problem, check, json};
use ts_rs::TS;

use crate::form::{Faults, NodeForm};
use crate::view::{Leaking, Visibility};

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
        saved: &Toolbox,
        leaking: &Leaking,
        forms: &[NodeForm],
        shown: usize,
        start: CallState,
        last_call: impl Fn(&Tool) -> Option<Exchange>,
    ) -> Self {
        let mut faults = Faults::default();
        let project = Project { agents: NodeForm::read_all(forms, &mut faults), ..Project::clone(saved.project()) };
        let edited = Toolbox::new(project, saved.environment().map(|environment| environment.name.as_str()));
        let names: IndexSet<_> = saved.tools().flat_map(Tool::variables).collect();
        let preview = |node| NodePreview::new(saved, &edited, node, start, last_call);
        Self {
            problems: faults.0.into_iter().chain(check::agents(&edited)).collect(),
            preview: edited.project().agents.get(shown).map(preview),
            offers: names
                .into_iter()
                .map(|name| Offer { visibility: leaking.visibility(&name, saved.variables().is_hidden(&name)), name })
                .collect(),
        }
    }
}

impl NodePreview {
    /// `edited` differs from `saved` only in its nodes, and has compiled no tool yet.
    fn new(
        saved: &Toolbox,
        edited: &Toolbox,
        node: &Node,
        mut samples: CallState,
        last_call: impl Fn(&Tool) -> Option<Exchange>,
    ) -> Self {
        let (settings, templates) = (saved.settings(), [&node.prompt, &node.transition].map(Template::new));
        let wanted: IndexSet<_> = templates.iter().flat_map(Template::holes).collect();
        let mut voice = VoiceChecker::new(settings.language);
        for tool in saved.tools().filter(|tool| tool.variables().any(|name| wanted.contains(&*name))) {
            let response = tool.saved_responses.iter().find(|response| !response.is_failure());
            let exchange = response.map(|response| Exchange::saved(Input::default(), response, tool.timeout));
            if let Some(exchange) = exchange.or_else(|| last_call(tool)) {
                let trace = call::conclude(tool, &samples, &exchange);
                voice.learn(tool, &trace);
                samples.variables.extend(trace.variables);
                samples.hidden = trace.state.hidden;
            }
        }
        let [prompt, transition] = [&node.prompt, &node.transition].map(|text| Spoken::new(text, &samples, saved));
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
            flags: voice.flags(&transition),
            unset: prompt.unset.iter().chain(&transition.unset).cloned().collect::<IndexSet<_>>().into_iter().collect(),
            definitions: definitions.collect(),
            automatic: edited.automatic_at(node).map(|tool| tool.title.clone()),
        }
    }
}
