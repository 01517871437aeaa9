//! Where a call can go from its node.

use indexmap::IndexMap;

use super::Conversation;
use crate::project::Link;
use crate::{Message, Result, json, names};

/// Leaves room for the number that tells two names apart.
const LONGEST_LINK_NAME: usize = names::LONGEST - 4;

impl Conversation {
    /// Fails once the call has ended.
    pub fn require_going_on(&self) -> Result<()> {
        let end = self.node().filter(|node| node.kind.ends_call());
        end.map_or(Ok(()), |node| Err(Message::CallEnded { node: node.name.clone() }))
    }

    /// Those of its node, open or not.
    pub fn links(&self) -> &[Link] {
        self.node().filter(|node| !node.kind.ends_call()).map_or(&[], |node| &node.links)
    }

    pub fn is_open(&self, link: &Link) -> bool {
        link.after.is_empty() || self.succeeded.contains(&link.after)
    }

    /// Fails unless the call may move there now.
    pub fn admit_move(&self, to: &str) -> Result<()> {
        self.toolbox.flow().position(to).ok_or_else(|| Message::UnknownNode { name: to.into() })?;
        self.require_going_on()?;
        let mut links = self.links().iter().filter(|link| link.to == to);
        if !self.toolbox.flow().has_links() || links.clone().any(|link| self.is_open(link)) {
            return Ok(());
        }
        let (node, to) = (self.node.clone().unwrap_or_default(), to.to_owned());
        Err(match links.next() {
            Some(link) => Message::LinkNotOpen { node, to, tool: self.toolbox.title(&link.after).into() },
            None => Message::NoLink { node, to },
        })
    }

    /// The open links, by the name of the tool that a model calls to take each.
    pub fn links_for_model(&self) -> IndexMap<String, &Link> {
        let (scope, mut named) = (self.scope(), IndexMap::new());
        for link in self.links().iter().filter(|link| self.is_open(link) && self.admit_move(&link.to).is_ok()) {
            let wanted = names::snake_case(&format!("go to {}", link.to));
            named.insert(scope.free_name(json::cut(&wanted, LONGEST_LINK_NAME), |name| named.contains_key(name)), link);
        }
        named
    }
}
