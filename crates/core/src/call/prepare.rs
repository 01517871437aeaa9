//! The first half of a call: from arguments to a request. A saved response then ends it with no network.

use std::borrow::Cow;

use super::holes::Holes;
use super::verdict::Verdict;
use super::{Ending, Evidence, Exchange, Input, caller};
use crate::project::SavedResponse;
use crate::request::{self, Request};
use crate::state::CallState;
use crate::tool::Tool;
use crate::{Message, Result};

/// Stands in for a base URL that is still to be filled in, which a saved response does not need.
const NO_ADDRESS: &str = "https://base-url.invalid";

#[derive(Debug)]
pub struct Plan {
    pub evidence: Vec<Evidence>,
    /// Without a request, the call has already ended.
    pub request: Result<Request, Ending>,
}

/// Fails when the tool itself has an error. Bad arguments are an ending like another.
pub fn prepare(tool: &Tool, state: &CallState, input: &Input) -> Result<Plan> {
    prepare_with(tool, state, input, "")
}

/// Answers with the saved response of that name, or with the one that the arguments select.
pub fn answer_from_saved(tool: &Tool, state: &CallState, input: Input, name: Option<&str>) -> Result<Exchange> {
    let named = name.map(|name| tool.saved_response(name)).transpose()?;
    let Plan { evidence, request } = prepare_with(tool, state, &input, NO_ADDRESS)?;
    let exchange = match request {
        Ok(request) => {
            let response = named.map_or_else(|| tool.selected_response(&input.arguments), Ok)?;
            Exchange::saved(input, response, tool.timeout).sent_as(&request, request.own_secrets())
        }
        Err(ending) => Exchange::new(input, ending),
    };
    Ok(Exchange { evidence, ..exchange })
}

/// The call as it would go now, if that takes no network: it ends before a request, or makes the one that `earlier`
/// has the live answer to.
pub fn answer_again(tool: &Tool, state: &CallState, input: Input, earlier: &Exchange) -> Option<Exchange> {
    let Plan { evidence, request } = prepare(tool, state, &input).ok()?;
    let exchange = match request {
        Ok(request) if earlier.is_live() && earlier.request == Some(request.shown(&earlier.redactor)) => {
            earlier.clone()
        }
        Ok(_) => return None,
        Err(ending) => Exchange::new(input, ending),
    };
    Some(Exchange { evidence, ..exchange })
}

/// The call with other arguments, or in another state, if it still makes a request. `ending` is what that then gets.
pub(crate) fn answer_with(tool: &Tool, state: &CallState, input: Input, ending: Ending) -> Result<Exchange> {
    let Plan { evidence, request } = prepare_with(tool, state, &input, NO_ADDRESS)?;
    let exchange = match request {
        Ok(request) => Exchange::new(input, ending).sent_as(&request, request.own_secrets()),
        Err(ending) => Exchange::new(input, ending),
    };
    Ok(Exchange { evidence, ..exchange })
}

/// A real call again, with what it got then. That counts as a live answer, with personal values in it.
pub fn answer_as_recorded(tool: &Tool, state: &CallState, input: Input, recorded: &SavedResponse) -> Result<Exchange> {
    let Exchange { ending, duration, .. } = Exchange::saved(Input::default(), recorded, tool.timeout);
    let exchange = answer_with(tool, state, input, ending)?;
    Ok(if exchange.request.is_some() { Exchange { duration, ..exchange } } else { exchange })
}

/// Whether the tool would now make another request than the one in `earlier`, be it with an error in a field.
pub fn sends_otherwise(tool: &Tool, state: &CallState, earlier: &Exchange) -> bool {
    let request = plan(tool, state, &earlier.input, NO_ADDRESS).request.ok();
    request.map(|request| request.shown(&earlier.redactor)) != earlier.request
}

/// Whether a saved response stands for a call that worked, which a failure inside a 2xx does not.
pub fn succeeds(tool: &Tool, response: &SavedResponse) -> bool {
    let exchange = || Exchange::saved(Input::default(), response, tool.timeout);
    !response.is_failure() && Verdict::new(tool, &exchange()).has_worked()
}

/// Whether a saved response has this name, and stands for a failure.
pub fn is_saved_failure(tool: &Tool, name: Option<&str>) -> bool {
    name.and_then(|name| tool.saved_response(name).ok()).is_some_and(|response| !succeeds(tool, response))
}

/// `response` as the answer to the arguments that select it, over those of `input`. Nothing is checked, and it has no
/// request when none can be made.
pub fn preview(tool: &Tool, state: &CallState, input: &Input, response: &SavedResponse) -> Exchange {
    let mut arguments = input.arguments.as_object().cloned().unwrap_or_default();
    arguments.extend(response.when.clone());
    let arguments = tool.parameters.tidied(&arguments.into()).into_owned();
    let input = Input { arguments, skip_validation: true, skip_caller_check: true };
    let request = prepare_with(tool, state, &input, NO_ADDRESS).ok().and_then(|plan| plan.request.ok());
    let exchange = Exchange::saved(input, response, tool.timeout);
    match request {
        Some(request) => exchange.sent_as(&request, request.own_secrets()),
        None => exchange,
    }
}

fn prepare_with(tool: &Tool, state: &CallState, input: &Input, spare_address: &str) -> Result<Plan> {
    tool.obstacle.clone().map_or_else(|| Ok(plan(tool, state, input, spare_address)), Err)
}

fn plan(tool: &Tool, state: &CallState, input: &Input, spare_address: &str) -> Plan {
    let (mut evidence, mut input) = (Vec::new(), Cow::Borrowed(input));
    if let Cow::Owned(arguments) = tool.parameters.tidied(&input.arguments)
        && !input.skip_validation
    {
        input.to_mut().arguments = arguments;
    }
    let input = &*input;
    let request = admit(tool, state, input, &mut evidence).and_then(|()| {
        let plan = tool.plan().ok_or(Ending::Template)?;
        let holes = Holes { tool, before: state, arguments: &input.arguments };
        let read = |name: &str| holes.read(state, name).map(|variable| variable.value());
        request::build(plan, spare_address, &input.arguments, &read, tool.timeout)
            .map_err(|fault| Ending::Invalid(vec![fault]))
    });
    Plan { evidence, request }
}

fn admit(tool: &Tool, state: &CallState, input: &Input, evidence: &mut Vec<Evidence>) -> Result<(), Ending> {
    if !input.arguments.is_object() {
        return Err(Ending::Invalid(vec![Message::ArgumentsNotObject]));
    }
    if !input.skip_validation {
        let mut faults = tool.parameters.faults(&input.arguments);
        if tool.settings.runs_on.is_gateway() {
            faults.extend(tool.parameters.broken_formats(&input.arguments));
        }
        if !faults.is_empty() {
            return Err(Ending::Invalid(faults));
        }
    }
    if let Some(name) = tool.confirmations().find(|name| input.arguments[name] == false) {
        return Err(Ending::Blocked(vec![Message::NotConfirmed { name: name.into() }]));
    }
    let guarded = tool.guarded.iter().filter(|_| !input.skip_caller_check);
    let mut misses = Vec::new();
    for (name, value) in guarded.filter_map(|name| Some((name, input.arguments.get(name)?))) {
        match caller::hear(name, value, state, &tool.settings) {
            Ok(heard) => evidence.push(heard),
            Err(miss) => misses.push(miss),
        }
    }
    if misses.is_empty() { Ok(()) } else { Err(Ending::Blocked(misses)) }
}
