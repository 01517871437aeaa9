//! The moves that take a rehearsal to a node.

use toolbooth_core::call;
use toolbooth_core::conversation::{CallOrigin, Conversation, Entry, RequestedCall};
use toolbooth_core::project::{Extra, Link};
use toolbooth_core::tool::Tool;
use toolbooth_core::{Message, Result};
use toolbooth_editor::arguments::TestInput;

/// Gives the arguments of a tool's last call.
pub type LastArguments<'a> = dyn Fn(&Tool) -> Extra + 'a;

/// To be replayed after those of `conversation`.
pub fn facts(conversation: &Conversation, node: &str, last: &LastArguments<'_>) -> Result<Vec<Entry>> {
    let (toolbox, unknown) = (conversation.toolbox(), || Message::UnknownNode { name: node.into() });
    let (project, flow) = (toolbox.project(), toolbox.flow());
    let here = &conversation.node().or(project.first_node()).ok_or_else(unknown)?.name;
    let mut facts = Vec::from_iter(conversation.node().is_none().then(|| Entry::enter(here)));
    if here == node {
        return Ok(facts);
    }
    conversation.require_going_on()?;
    let (from, to) = flow.position(here).zip(flow.position(node)).ok_or_else(unknown)?;
    if !flow.has_links() {
        facts.push(Entry::enter(node));
        return Ok(facts);
    }
    for (from, at) in flow.way(from, to).ok_or_else(|| Message::NoLink { node: here.clone(), to: node.into() })? {
        let link @ Link { to, after, .. } = &project.agents[from].links[at];
        if !conversation.is_open(link) {
            facts.extend(success_of(toolbox.tool(after)?, last)?);
        }
        facts.push(Entry::enter(to));
    }
    Ok(facts)
}

/// With the arguments of a saved success, of its last call or of its examples, which the caller first says.
fn success_of(tool: &Tool, last: &LastArguments<'_>) -> Result<Vec<Entry>> {
    let response = tool.saved_responses.iter().find(|response| call::succeeds(tool, response));
    let mut known = last(tool);
    known.extend(response.iter().flat_map(|response| response.when.clone()));
    let input = TestInput::from_examples(tool, &known);
    let arguments = input.read(tool)?.arguments;
    if !tool.parameters.faults(&arguments).is_empty() {
        return Err(Message::WayNeedsCall { tool: tool.title.clone() });
    }
    let call = RequestedCall {
        response: response.map(|response| response.name.clone()),
        ..RequestedCall::new(tool.reference.clone(), arguments, CallOrigin::User)
    };
    let said = Some(input.caller_said.replace('\n', ", ")).filter(|text| !text.is_empty());
    // A replay makes a call that was cancelled.
    let waiting = Entry::Refused { call, cause: Message::Cancelled };
    Ok(said.map(|text| Entry::Caller { text, given: Extra::new() }).into_iter().chain([waiting]).collect())
}
