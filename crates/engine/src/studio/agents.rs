//! The Agents screen, and the one-click changes that mend a problem.

use toolbooth_convert::export::confirm_switches;
use toolbooth_core::call::{Answer, Ending, Exchange};
use toolbooth_core::tool::{Tool, Toolbox};
use toolbooth_core::{Remedy, Result};
use toolbooth_editor::agents::AgentsReport;
use toolbooth_editor::flow::{FlowChange, NodeCard, NodeDetails};
use toolbooth_editor::form::NodeForm;
use toolbooth_editor::samples::Sampling;
use toolbooth_editor::view::Leaking;

use super::{Overview, Studio};
use crate::new_phone_call;

impl Studio {
    pub fn node_forms(&self) -> Result<Vec<NodeForm>> {
        Ok(self.open()?.project().agents.iter().map(NodeForm::new).collect())
    }

    /// `shown` is the index of the node to preview.
    pub fn inspect_agents(&self, forms: &[NodeForm], shown: usize) -> Result<AgentsReport> {
        self.with_samples(|toolbox, leaking, sampling| Ok(AgentsReport::new(toolbox, leaking, forms, shown, sampling)))
    }

    pub fn node_cards(&self) -> Result<Vec<NodeCard>> {
        self.with_samples(|toolbox, _, sampling| Ok(NodeCard::all(toolbox, sampling)))
    }

    pub fn node_details(&self, node: &str) -> Result<NodeDetails> {
        self.with_samples(|toolbox, leaking, sampling| NodeDetails::new(toolbox, leaking, node, sampling))
    }

    pub fn change_flow(&self, change: FlowChange) -> Result<Overview> {
        self.edit(|project| change.apply(project))?;
        self.describe()
    }

    pub fn apply_remedy(&self, remedy: &Remedy) -> Result<Overview> {
        self.edit(|project| match remedy {
            Remedy::RunAtStartup { tool } => project.run_at_startup(tool),
            Remedy::WaitFor { tool, node, variable } => project.wait_for(tool, node, variable),
            Remedy::SpeakInNode { tool } => {
                project.welcome_all_tools();
                project.speak_in_nodes(std::slice::from_ref(tool))
            }
            Remedy::KeepTransition { tool, variable } => project.keep_transition(tool, variable),
            Remedy::ConfirmSwitches { tool } => confirm_switches(project, tool),
            Remedy::SplitRow { variable } => {
                project.split_row(variable);
                Ok(())
            }
        })?;
        self.describe()
    }

    fn with_samples<T>(&self, view: impl FnOnce(&Toolbox, &Leaking, Sampling<'_>) -> Result<T>) -> Result<T> {
        let (open, database) = (self.open()?, &self.engine.database);
        let last_calls = database.last_calls(&open)?;
        let last_call = |tool: &Tool| {
            let call = database.call(&open, last_calls.get(&tool.reference)?.id).ok().filter(|call| call.has_bodies)?;
            Some(Exchange::new(call.input, Ending::Answered(call.answer.filter(Answer::is_success)?.into())))
        };
        let leaking = Leaking::of_project(open.toolbox(), open.audit());
        view(open.toolbox(), &leaking, Sampling { start: new_phone_call(), last_call: &last_call })
    }
}
