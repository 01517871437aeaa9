//! What a model is given of a conversation, beside its tools' results.

use super::{Conversation, Event};
use crate::hiding::{HiddenValues, LeakPlace};

/// A shorter hidden value is too common a word to take out of the agent's lines.
const SHORTEST_IN_A_LINE: usize = 3;

impl Conversation {
    /// The node's prompt, masked, and then when the call takes place.
    pub fn prompt_for_model(&self) -> String {
        let prompt = self.filled(&self.node().map(|node| self.toolbox.prompt(node)).unwrap_or_default());
        let parts = prompt.parts.iter().map(|part| match part.variable {
            Some(_) => self.state.hidden.mask(part.value.masked_text()),
            None => part.value.text().into(),
        });
        [parts.collect::<String>().trim_end(), &self.clock_for_model()].join("\n\n").trim().to_owned()
    }

    pub fn clock_for_model(&self) -> String {
        let local = self.toolbox.settings().local(self.state.now);
        local
            .map(|now| now.strftime("It is %A, %Y-%m-%d, %H:%M, in the time zone %Q (UTC%:z).").to_string())
            .unwrap_or_default()
    }

    /// What to take out of the words that the user wrote for the agent, who could not have known them.
    pub fn unknown_to_model(&self) -> HiddenValues {
        let mut values = self.state.hidden.without_exceptions();
        for (name, variable) in self.steps().flat_map(|step| &step.variables) {
            if variable.is_hidden() && variable.text().len() >= SHORTEST_IN_A_LINE {
                values.follow_anywhere(name, variable.text());
            }
        }
        values
    }

    /// Finds a value that is hidden by now, in a variable that was set before it was. A later one leaked in its call.
    pub(super) fn check_prompt(&mut self) {
        let is_exposed = !self.state.hidden.is_empty() && !self.toolbox.settings().runs_on.is_gateway();
        let Some(node) = self.node().filter(|_| is_exposed) else { return };
        let prompt = self.toolbox.prompt(node);
        if !prompt.contains("{{") {
            return;
        }
        let node = node.name.clone();
        for part in self.filled(&prompt).parts {
            let Some(variable) = part.variable.filter(|name| !self.visit.leaking.contains(name)) else { continue };
            let place = LeakPlace::Prompt { node: node.clone(), variable: variable.clone() };
            let leaks = self.state.hidden.leaks_in(part.value.masked_text(), place);
            self.visit.leaking.extend((!leaks.is_empty()).then_some(variable));
            self.events.extend(leaks.into_iter().map(Event::Leak));
        }
    }
}
