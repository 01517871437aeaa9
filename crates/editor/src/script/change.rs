//! What a product person does to a sentence.

use serde::Deserialize;
use toolbooth_core::project::{Case, Project, Review};
use toolbooth_core::tool::Occasion;
use toolbooth_core::{Message, Result};
use ts_rs::TS;

use super::Place;
use super::hearing::{Word, template_of};
use crate::form::Faults;

#[derive(Debug, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum ScriptChange {
    Reword {
        words: Vec<Word>,
    },
    Remove,
    /// An empty one withdraws the approval.
    Approve {
        fingerprint: String,
    },
    Note {
        text: String,
    },
    Dismiss {
        key: String,
    },
}

impl Place {
    pub fn apply(&self, change: ScriptChange, project: &mut Project) -> Result<()> {
        let found = match self {
            Self::Node { node, .. } => project.node_mut(node).ok().map(|node| (&mut node.transition, &mut node.review)),
            Self::Tool { tool, occasion, .. } => occasion.within(project.shared_mut(tool)?),
            Self::NewCase { tool, when } => {
                let (keys, when) = (project.shared_mut(tool)?, Faults::none(|faults| when.read("", faults))?);
                keys.say_when.push(Case { when, ..Case::default() });
                Occasion::Case(keys.say_when.len() - 1).within(keys)
            }
        };
        let (text, review) = found.filter(|(text, _)| *text == self.text()).ok_or(Message::FileChanged)?;
        match change {
            ScriptChange::Reword { words } => {
                *text = Some(template_of(&words)).filter(|text| !text.is_empty()).ok_or(Message::EmptyLine)?;
            }
            ScriptChange::Approve { fingerprint } => review.approved = fingerprint,
            ScriptChange::Note { text } => review.note = text.trim().into(),
            ScriptChange::Dismiss { key } => review.dismissed.push(key),
            ScriptChange::Remove => {
                (*text, *review) = (String::new(), Review::default());
                if let Self::Tool { tool, occasion: Occasion::Case(at), .. } = self {
                    project.shared_mut(tool)?.say_when.remove(*at);
                }
            }
        }
        Ok(())
    }
}
