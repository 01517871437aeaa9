//! A scenario's checks, as the window lists them.

use serde::Serialize;
use toolbooth_core::Message;
use toolbooth_core::conversation::{Conversation, Event};
use toolbooth_core::scenario::{Check, CheckId, CheckKind};
use ts_rs::TS;

use super::{Difference, LeakView};

#[derive(Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[expect(clippy::struct_excessive_bools, reason = "each shows one control")]
pub struct CheckView {
    #[serde(flatten)]
    pub place: CheckPlace,
    pub passed: bool,
    pub cause: Option<Message>,
    pub differences: Vec<Difference>,
    pub leak: Option<LeakView>,
    pub can_accept: bool,
    pub editable: bool,
    pub can_remove: bool,
    /// The other scenarios that fail for the same reason.
    pub alike: Vec<String>,
}

#[derive(Debug, Serialize, TS)]
pub struct CheckPlace {
    pub id: CheckId,
    /// Where it belongs among the events. None for after the last.
    pub event: Option<usize>,
    /// The title of its tool, or the name of its node.
    pub subject: Option<String>,
}

impl CheckView {
    pub fn new(check: &Check, conversation: &Conversation, alike: Vec<String>) -> Self {
        let kind = check.id.kind;
        Self {
            place: CheckPlace::new(check.id.clone(), check.tool.as_deref(), check.event, conversation),
            passed: check.passed,
            cause: check.cause.clone(),
            differences: Difference::of_check(check),
            leak: check.leak.as_ref().map(|leak| LeakView::new(leak, check.tool.as_deref().unwrap_or_default())),
            can_accept: check.can_be_accepted(),
            editable: kind.is_written(),
            can_remove: kind.is_written() && kind != CheckKind::Outcome,
            alike,
        }
    }
}

impl CheckPlace {
    pub fn new(id: CheckId, tool: Option<&str>, event: Option<usize>, conversation: &Conversation) -> Self {
        let title = |tool: &str| conversation.toolbox().tool(tool).map_or(tool, |tool| &tool.title).to_owned();
        let node = || {
            let mut so_far = conversation.events().iter().take(event? + 1).rev();
            so_far.find_map(|event| if let Event::Node(arrival) = event { Some(arrival.node.clone()) } else { None })
        };
        Self { subject: tool.map(title).or_else(node), id, event }
    }
}
