//! References follow what they name.

use std::collections::HashSet;

use super::renamed::{follow_keys, followed};
use super::{Node, Project, Renames, SharedKeys, Step, StoredTool, Templated};
use crate::template::{ARGUMENT_PREFIX, PathTemplate, Piece, Template};

impl Project {
    /// Switches off, in every node, the tools that no longer exist. A scenario keeps its step, and then fails.
    pub(super) fn forget_missing_tools(&mut self) {
        let tools: HashSet<_> = self.tools().map(StoredTool::reference).collect();
        for node in &mut self.agents {
            node.tools.retain(|reference| tools.contains(reference));
            node.startup.retain(|startup| tools.contains(&startup.call));
            node.links.iter_mut().filter(|link| !tools.contains(&link.after)).for_each(|link| link.after.clear());
        }
    }

    /// Once the nodes are in place. Links to those that are `gone` go too, and a scenario keeps its step.
    pub(super) fn follow_nodes(&mut self, renames: &Renames, gone: &HashSet<String>) {
        for node in &mut self.agents {
            node.links.retain(|link| !gone.contains(&link.to));
            follow(node.links.iter_mut().map(|link| &mut link.to), renames);
        }
        let placed = std::mem::take(&mut self.positions).into_iter().filter(|(name, _)| !gone.contains(name));
        self.positions = placed.map(|(name, position)| (followed(renames, &name).to_owned(), position)).collect();
        let steps = self.scenarios.iter_mut().flat_map(|scenario| &mut scenario.steps);
        follow(steps.filter_map(|step| step.node.as_mut()), renames);
    }

    pub(super) fn follow_responses(&mut self, tool: &str, renames: &Renames) {
        let steps = self.scenarios.iter_mut().flat_map(|scenario| &mut scenario.steps);
        let calls = steps.filter(|step| step.call.as_deref() == Some(tool));
        follow(calls.filter_map(|step| step.response.as_mut()), renames);
    }

    pub(super) fn follow_tools(&mut self, renames: &Renames) {
        self.imports.follow_tools(renames);
        let steps = self.scenarios.iter_mut().flat_map(|scenario| &mut scenario.steps);
        follow(steps.filter_map(|step| step.call.as_mut()), renames);
        follow(self.agents.iter_mut().flat_map(Node::tools_mut), renames);
    }

    /// Its own uses, those of start-up actions, and those of scenarios.
    pub(super) fn follow_parameters(&mut self, tool: &str, renames: &Renames) {
        let of_arguments =
            renames.iter().map(|(old, new)| (format!("{ARGUMENT_PREFIX}{old}"), format!("{ARGUMENT_PREFIX}{new}")));
        let holes: Renames = of_arguments.collect();
        if let Some(function) = self.functions.iter_mut().find(|function| function.name == tool) {
            follow_holes(function, &holes);
            follow(function.must_come_from_caller.iter_mut(), renames);
            for text in function.shared.sentences_mut().map(|(_, text)| text).chain([&mut function.template]) {
                *text = with_holes(text, renames);
            }
        } else if let Some(action) = self.action_mut(tool) {
            follow_holes(action, &holes);
            let is_sent_as = |name: &str| action.dynamic_params.iter().any(|param| param.wire_name() == name);
            action.path = PathTemplate::new(&action.path)
                .with_parameters(|name| if is_sent_as(name) { name } else { followed(renames, name) }.into());
        }
        let responses = self.shared_mut(tool).into_iter().flat_map(|shared| &mut shared.saved_responses);
        responses.for_each(|response| follow_keys(&mut response.when, renames));
        let startups = self.agents.iter_mut().flat_map(|node| &mut node.startup);
        startups.filter(|startup| startup.call == tool).for_each(|startup| follow_keys(&mut startup.args, renames));
        for scenario in &mut self.scenarios {
            // A caller's line gives its values to the automatic run that comes next.
            let mut is_given = false;
            for step in scenario.steps.iter_mut().rev() {
                let is_call = step.call.as_deref() == Some(tool);
                is_given = if step.automatic || step.node.is_some() { is_call } else { is_given };
                if is_call || is_given && step.caller.is_some() {
                    follow_keys(&mut step.args, renames);
                    follow(step.stand_ins.iter_mut(), renames);
                }
            }
        }
    }

    /// With Keep full response off, the model gets the values under their variables' names.
    pub(super) fn follow_model_keys(&mut self, tool: &str, renames: &Renames) {
        let steps = self.scenarios.iter_mut().flat_map(|scenario| &mut scenario.steps);
        let views = steps
            .filter(|step| step.call.as_deref() == Some(tool))
            .filter_map(|step| step.expect.model.as_mut()?.as_object_mut());
        views.for_each(|view| follow_keys(view, renames));
    }

    pub(super) fn follow_variables(&mut self, renames: &Renames) {
        follow_holes(self, renames);
        let conditions = self.all_shared_mut().flat_map(SharedKeys::conditions_mut);
        follow(conditions.filter_map(|condition| condition.variable.as_mut()), renames);
        for Step { expect, .. } in self.scenarios.iter_mut().flat_map(|scenario| &mut scenario.steps) {
            follow_keys(&mut expect.variables, renames);
            expect.model_lacks.iter_mut().for_each(|text| *text = with_holes(text, renames));
        }
    }
}

fn follow_holes(holder: &mut impl Templated, renames: &Renames) {
    if !renames.is_empty() {
        holder.visit_templates(&mut |_, text| *text = with_holes(text, renames));
    }
}

pub(super) fn with_holes(text: &str, renames: &Renames) -> String {
    let written = |piece: Piece<'_>| match piece {
        Piece::Hole { name, source } if let Some(new) = renames.get(name) => source.replacen(name, new, 1),
        Piece::Hole { source, .. } | Piece::Text(source) => source.into(),
    };
    Template::new(text).pieces().map(written).collect()
}

fn follow<'a>(names: impl Iterator<Item = &'a mut String>, renames: &Renames) {
    for name in names {
        if let Some(new) = renames.get(name) {
            name.clone_from(new);
        }
    }
}
