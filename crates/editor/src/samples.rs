//! A value for each variable, to show a node's texts with.

use std::collections::HashSet;

use toolbooth_core::call::{self, Exchange, Input, Spoken};
use toolbooth_core::flow::Flow;
use toolbooth_core::state::CallState;
use toolbooth_core::template::Template;
use toolbooth_core::tool::{Tool, Toolbox};
use toolbooth_core::variables::{Variable, Variables};
use toolbooth_core::voice::VoiceChecker;

pub struct Samples<'a> {
    toolbox: &'a Toolbox,
    /// With no variable.
    state: CallState,
    values: Variables,
    pub voice: VoiceChecker,
}

/// Where samples come from, besides saved responses.
pub struct Sampling<'a> {
    pub start: CallState,
    /// Gives a tool's last successful exchange.
    pub last_call: &'a dyn Fn(&Tool) -> Option<Exchange>,
}

impl<'a> Samples<'a> {
    /// Of the `wanted` variables, and of those that their tools also set.
    pub fn new<'n>(toolbox: &'a Toolbox, wanted: impl IntoIterator<Item = &'n str>, sampling: Sampling<'_>) -> Self {
        let setters: HashSet<_> = wanted.into_iter().flat_map(|name| toolbox.variables().setters(name)).collect();
        let voice = VoiceChecker::new(toolbox.settings().language);
        let mut samples = Self { toolbox, values: sampling.start.variables.clone(), state: sampling.start, voice };
        for tool in toolbox.among(setters.into_iter()) {
            let response = tool.saved_responses.iter().find(|response| call::succeeds(tool, response));
            let exchange = response.map(|response| Exchange::saved(Input::default(), response, tool.timeout));
            if let Some(exchange) = exchange.or_else(|| (sampling.last_call)(tool)) {
                let trace = call::conclude(tool, &samples.state, &exchange);
                samples.voice.learn(tool, &trace, toolbox.variables());
                samples.values.extend(trace.variables);
                samples.state.hidden = trace.state.hidden;
            }
        }
        samples
    }

    /// A phone call that knows them all.
    pub fn into_state(mut self) -> CallState {
        self.state.variables = self.values;
        self.state
    }

    pub fn value(&self, name: &str) -> Option<&Variable> {
        self.values.get(name)
    }

    /// `text` on entering a node, where only what is known has a value.
    pub fn fill(&self, text: &str, flow: &Flow, node: usize) -> Spoken {
        let (template, mut state) = (Template::new(text), self.state.clone());
        let known = template.variables().filter(|name| !flow.may_lack(node, name));
        state.variables = known.filter_map(|name| Some((name.to_owned(), self.value(name)?.clone()))).collect();
        Spoken::new(text, &state, self.toolbox)
    }
}
