use serde::{Deserialize, Serialize};
use toolbooth_core::project::{Link, Node, NodeKind, Review, Startup};
use ts_rs::TS;

use super::{Faults, extra, filled, rest};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct NodeForm {
    /// The name that it is saved under. None while it is new.
    pub original: Option<String>,
    pub name: String,
    pub kind: NodeKind,
    pub prompt: String,
    #[serde(default)]
    pub prompt_sentences: bool,
    pub transition: String,
    #[serde(default)]
    #[ts(type = "unknown")]
    pub review: Review,
    /// References of the tools that are switched on.
    pub tools: Vec<String>,
    pub startup: Vec<StartupForm>,
    /// The canvas edits them.
    #[serde(default)]
    pub links: Vec<LinkForm>,
    pub rest: String,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
pub struct StartupForm {
    pub call: String,
    /// As JSON text, or empty.
    pub args: String,
    pub rest: String,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
pub struct LinkForm {
    pub to: String,
    pub when: String,
    /// The reference of a tool, or empty.
    pub after: String,
    pub rest: String,
}

impl LinkForm {
    pub fn new(Link { to, when, after, extra }: &Link) -> Self {
        Self { to: to.clone(), when: when.clone(), after: after.clone(), rest: rest(extra) }
    }

    pub fn read(&self) -> Link {
        Link { to: self.to.clone(), when: self.when.clone(), after: self.after.clone(), extra: extra(&self.rest) }
    }
}

impl NodeForm {
    pub fn new(node: &Node) -> Self {
        let startup = |startup: &Startup| StartupForm {
            call: startup.call.clone(),
            args: rest(&startup.args),
            rest: rest(&startup.extra),
        };
        Self {
            original: Some(node.name.clone()),
            name: node.name.clone(),
            kind: node.kind,
            prompt: node.prompt.clone(),
            prompt_sentences: node.prompt_sentences,
            transition: node.transition.clone(),
            review: node.review.clone(),
            tools: node.tools.clone(),
            startup: node.startup.iter().map(startup).collect(),
            links: node.links.iter().map(LinkForm::new).collect(),
            rest: rest(&node.extra),
        }
    }

    /// A fault's field starts with `agents.INDEX.`, like the problems of nodes.
    pub fn read_all(forms: &[Self], faults: &mut Faults) -> Vec<Node> {
        forms.iter().enumerate().map(|(index, form)| form.read(index, faults)).collect()
    }

    fn read(&self, at: usize, faults: &mut Faults) -> Node {
        let startup = |(index, form): (usize, &StartupForm)| Startup {
            call: form.call.clone(),
            args: faults.json(&format!("agents.{at}.startup.{index}.args"), &form.args).unwrap_or_default(),
            extra: extra(&form.rest),
        };
        Node {
            name: self.name.trim().into(),
            kind: self.kind,
            prompt: self.prompt.clone(),
            prompt_sentences: self.prompt_sentences,
            transition: self.transition.clone(),
            review: self.review.clone(),
            tools: self.tools.clone(),
            startup: filled(&self.startup, |form| form.call.is_empty()).map(startup).collect(),
            links: self.links.iter().map(LinkForm::read).collect(),
            extra: extra(&self.rest),
        }
    }
}
