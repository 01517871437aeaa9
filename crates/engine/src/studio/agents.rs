//! The Agents screen.

use toolbooth_core::Result;
use toolbooth_core::call::{Answer, Ending, Exchange};
use toolbooth_core::tool::Tool;
use toolbooth_editor::agents::AgentsReport;
use toolbooth_editor::form::NodeForm;
use toolbooth_editor::view::Leaking;

use super::Studio;
use crate::new_phone_call;

impl Studio {
    pub fn node_forms(&self) -> Result<Vec<NodeForm>> {
        Ok(self.open()?.project().agents.iter().map(NodeForm::new).collect())
    }

    /// `shown` is the index of the node to preview.
    pub fn inspect_agents(&self, forms: &[NodeForm], shown: usize) -> Result<AgentsReport> {
        let (open, database) = (self.open()?, &self.engine.database);
        let last_calls = database.last_calls(&open)?;
        let last_call = |tool: &Tool| {
            let call = database.call(&open, last_calls.get(&tool.reference)?.id).ok().filter(|call| call.has_bodies)?;
            Some(Exchange::new(call.input, Ending::Answered(call.answer.filter(Answer::is_success)?.into())))
        };
        Ok(AgentsReport::new(
            open.toolbox(),
            &Leaking::of_project(open.toolbox(), open.audit()),
            forms,
            shown,
            new_phone_call(),
            last_call,
        ))
    }
}
