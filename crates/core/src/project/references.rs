//! References follow what they name.

use std::collections::HashSet;

use super::{Project, Renames, StoredTool, Templated};
use crate::template::{self, Template};

impl Project {
    /// Switches off, in every node, the tools that no longer exist. A scenario keeps its step, and then fails.
    pub(super) fn forget_missing_tools(&mut self) {
        let tools: HashSet<_> = self.tools().map(StoredTool::reference).collect();
        for node in &mut self.agents {
            node.tools.retain(|reference| tools.contains(reference));
            node.startup.retain(|startup| tools.contains(&startup.call));
        }
    }

    pub(super) fn follow_nodes(&mut self, renames: &Renames) {
        let steps = self.scenarios.iter_mut().flat_map(|scenario| &mut scenario.steps);
        follow(steps.filter_map(|step| step.node.as_mut()), renames);
    }

    pub(super) fn follow_responses(&mut self, tool: &str, renames: &Renames) {
        let steps = self.scenarios.iter_mut().flat_map(|scenario| &mut scenario.steps);
        let calls = steps.filter(|step| step.call.as_deref() == Some(tool));
        follow(calls.filter_map(|step| step.response.as_mut()), renames);
    }

    pub(super) fn follow_tools(&mut self, renames: &Renames) {
        let steps = self.scenarios.iter_mut().flat_map(|scenario| &mut scenario.steps);
        follow(steps.filter_map(|step| step.call.as_mut()), renames);
        for node in &mut self.agents {
            follow(node.tools.iter_mut().chain(node.startup.iter_mut().map(|startup| &mut startup.call)), renames);
        }
    }

    pub(super) fn follow_variables(&mut self, renames: &Renames) {
        self.visit_templates(&mut |_, text| {
            *text = Template::new(&*text).fill(|name| renames.get(name).map(|new| template::hole(new)));
        });
        for step in self.scenarios.iter_mut().flat_map(|scenario| &mut scenario.steps) {
            let expected = step.expect.variables.drain(..);
            step.expect.variables =
                expected.map(|(name, value)| (renames.get(&name).cloned().unwrap_or(name), value)).collect();
        }
    }
}

fn follow<'a>(names: impl Iterator<Item = &'a mut String>, renames: &Renames) {
    for name in names {
        if let Some(new) = renames.get(name) {
            name.clone_from(new);
        }
    }
}
