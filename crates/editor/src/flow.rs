//! The canvas of nodes and links, and the changes that are made on it.

use std::collections::HashSet;

use serde::{Deserialize, Serialize};
use toolbooth_core::project::{Node, NodeKind, Position, Project};
use toolbooth_core::segment::Segment;
use toolbooth_core::template::Template;
use toolbooth_core::tool::Toolbox;
use toolbooth_core::{Message, Result};
use ts_rs::TS;

use crate::form::LinkForm;
use crate::samples::{Samples, Sampling};
use crate::view::{Leaking, Visibility, preview, shortened};

#[derive(Debug, Serialize, TS)]
pub struct NodeCard {
    pub name: String,
    pub kind: NodeKind,
    /// Its transition message. A variable with no value stands as its name.
    pub heard: Vec<Segment>,
    /// Titles, here and below.
    pub tools: Vec<String>,
    pub startup: Vec<String>,
    pub links: Vec<LinkForm>,
    /// None until it is placed by hand.
    pub position: Option<Position>,
}

#[derive(Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct NodeDetails {
    /// None where no link tells the ways here.
    pub known: Option<Vec<KnownVariable>>,
    /// The hidden variables that its message speaks and no other does, and that reach no model.
    pub spoken_once: Vec<String>,
    pub scenarios: Vec<String>,
}

#[derive(Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct KnownVariable {
    pub name: String,
    pub visibility: Visibility,
    pub sample: String,
    /// The title of the action that sets it.
    pub from: String,
    pub at_startup: bool,
}

#[derive(Debug, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum FlowChange {
    /// A number is added to a name that is taken.
    Add {
        node_kind: NodeKind,
        name: String,
    },
    Delete {
        node: String,
    },
    Place {
        node: String,
        position: Position,
    },
    /// Has every node laid out again.
    Tidy,
    /// Puts `new` in place of `old`. With only one of them, a link is added or removed.
    Link {
        from: String,
        old: Option<LinkForm>,
        new: Option<LinkForm>,
    },
}

impl NodeCard {
    pub fn all(toolbox: &Toolbox, sampling: Sampling<'_>) -> Vec<Self> {
        let project = toolbox.project();
        let messages: Vec<_> = project.agents.iter().map(|node| Template::new(&node.transition)).collect();
        let samples = Samples::new(toolbox, messages.iter().flat_map(Template::variables), sampling);
        let card = |(index, node): (usize, &Node)| {
            let unset = samples.fill(&node.transition, toolbox.flow(), index).unset;
            let text = messages[index].fill(|name| unset.iter().any(|it| it == name).then(|| format!("[{name}]")));
            Self {
                name: node.name.clone(),
                kind: node.kind,
                heard: shortened(samples.fill(&text, toolbox.flow(), index).segments()),
                tools: node.tools.iter().map(|tool| toolbox.title(tool).into()).collect(),
                startup: node.startup.iter().map(|startup| toolbox.title(&startup.call).into()).collect(),
                links: node.links.iter().map(LinkForm::new).collect(),
                position: project.positions.get(&node.name).copied(),
            }
        };
        project.agents.iter().enumerate().map(card).collect()
    }
}

impl NodeDetails {
    pub fn new(toolbox: &Toolbox, leaking: &Leaking, name: &str, sampling: Sampling<'_>) -> Result<Self> {
        let (project, flow, variables) = (toolbox.project(), toolbox.flow(), toolbox.variables());
        let index = flow.position(name).ok_or_else(|| Message::UnknownNode { name: name.into() })?;
        let samples = Samples::new(toolbox, flow.known_at(index).into_iter().flatten(), sampling);
        let startups: HashSet<_> =
            project.welcome().into_iter().flat_map(|it| &it.startup).map(|it| &it.call).collect();
        let waited_for: HashSet<_> =
            project.agents.iter().flat_map(|node| &node.links).map(|link| &link.after).collect();
        let visibility = |name: &str| leaking.visibility(name, variables.is_hidden(name));
        let known = |name: &str| {
            let setter =
                variables.setters(name).iter().min_by_key(|it| (!startups.contains(it), !waited_for.contains(it)))?;
            // A whole answer is JSON, which no node speaks.
            let tool = toolbox.tool(setter).ok().filter(|tool| tool.output_variable.as_deref() != Some(name))?;
            Some(KnownVariable {
                name: name.into(),
                visibility: visibility(name),
                sample: samples.value(name).map(|value| preview(value.text())).unwrap_or_default(),
                from: tool.title.clone(),
                at_startup: startups.contains(setter),
            })
        };
        let is_said_by_tool = |name: &str| toolbox.tools().any(|tool| tool.speech.speaks(name));
        let is_spoken_once = |name: &&str| {
            visibility(name) == Visibility::Hidden
                && !flow.may_lack(index, name)
                && flow.speakers(name).eq([index])
                && !is_said_by_tool(name)
        };
        let is_first = project.first_node().is_some_and(|first| first.name == name);
        let passing = project
            .scenarios
            .iter()
            .filter(|it| is_first || it.steps.iter().any(|step| step.node.as_deref() == Some(name)));
        let message = Template::new(&project.agents[index].transition);
        Ok(Self {
            known: flow.known_at(index).map(|names| names.filter_map(known).collect()),
            spoken_once: message.variables().filter(is_spoken_once).map(str::to_owned).collect(),
            scenarios: passing.map(|scenario| scenario.name.clone()).collect(),
        })
    }
}

impl FlowChange {
    pub fn apply(self, project: &mut Project) -> Result<()> {
        match self {
            Self::Add { node_kind: kind, name } => {
                let node = Node { name: project.free_node_name(name.trim()), kind, ..Node::default() };
                project.agents.push(node);
            }
            Self::Delete { node } => project.delete_node(&node)?,
            Self::Place { node, position } => {
                project.node(&node)?;
                project.positions.insert(node, position);
            }
            Self::Tidy => project.positions.clear(),
            Self::Link { from, old, new } => {
                let new = new.map(|form| LinkForm { when: form.when.trim().into(), ..form }.read());
                new.iter().try_for_each(|link| project.node(&link.to).map(drop))?;
                let links = &mut project.node_mut(&from)?.links;
                let find =
                    |old: LinkForm| links.iter().position(|link| *link == old.read()).ok_or(Message::FileChanged);
                let place = old.map(find).transpose()?.map_or(links.len()..links.len(), |at| at..at + 1);
                links.splice(place, new);
            }
        }
        Ok(())
    }
}
