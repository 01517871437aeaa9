//! What a product person changes while listening to a tool, with no editor: its cases.

use toolbooth_core::project::SavedResponse;
use toolbooth_core::tool::Tool;
use toolbooth_core::{Message, Result, names};
use toolbooth_editor::arguments::TestInput;
use toolbooth_editor::cases::Case;
use toolbooth_editor::draft::Draft;
use toolbooth_editor::form::Faults;
use toolbooth_editor::view::ResponseRow;

use super::Studio;

impl Studio {
    /// A row for each case that the draft has no saved response for.
    pub fn simulate_cases(&self, draft: &Draft, input: &TestInput) -> Result<Vec<(Case, ResponseRow)>> {
        let open = self.open()?;
        let tool = draft.compile(open.toolbox(), &mut Faults::default())?;
        let row = self.response_rows(&open, &tool, input);
        let simulate = |(case, response): (Case, _)| {
            (case, ResponseRow { stale: case.stale_variables(&tool, &response), ..row(&response) })
        };
        Ok(Case::missing(&tool).into_iter().map(simulate).collect())
    }

    pub fn missing_cases(&self, tool: &str) -> Result<Vec<Case>> {
        Ok(Case::missing(self.open()?.toolbox().tool(tool)?).into_iter().map(|(case, _)| case).collect())
    }

    /// Makes a saved response of a case, so that a scenario can name it. Gives the name that it got.
    pub fn keep_case(&self, tool: &str, case: Case, name: &str) -> Result<String> {
        self.edit(|project| {
            let found = Tool::compile(project, project.tool(tool)?, None);
            let response =
                case.response(&found).ok_or_else(|| Message::NoSavedResponse { tool: found.title.clone() })?;
            let name = names::unique(name, |name| found.saved_response(name).is_ok());
            project.shared_mut(tool)?.saved_responses.push(SavedResponse { name: name.clone(), ..response });
            Ok(name)
        })
    }
}
