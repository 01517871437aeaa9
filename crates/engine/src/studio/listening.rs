//! What a product person changes while listening to a tool, with no editor: its cases and its messages.

use toolbooth_core::project::{Project, SavedResponse, Subject};
use toolbooth_core::{Message, Result, names};
use toolbooth_editor::arguments::TestInput;
use toolbooth_editor::cases::Case;
use toolbooth_editor::draft::Draft;
use toolbooth_editor::form::Faults;
use toolbooth_editor::view::ResponseRow;

use super::{Overview, Studio};

/// The parts that functions and actions have alike.
struct Heard<'a> {
    say: &'a mut String,
    say_on_failure: &'a mut String,
    responses: &'a mut Vec<SavedResponse>,
}

impl Studio {
    /// A row for each case that the draft has no saved response for.
    pub fn simulate_cases(&self, draft: &Draft, input: &TestInput) -> Result<Vec<(Case, ResponseRow)>> {
        let open = self.open()?;
        let drafted = draft.read(open.project(), &mut Faults::default())?;
        let (tool, input) = (drafted.tool(), input.read(drafted.tool()).unwrap_or_default());
        let row = |response| ResponseRow::new(open.project(), open.environment(), tool, &input, &response);
        Ok(Case::missing(tool).into_iter().map(|(case, response)| (case, row(response))).collect())
    }

    pub fn missing_cases(&self, tool: &str) -> Result<Vec<Case>> {
        Ok(Case::missing(self.open()?.project().tool(tool)?).into_iter().map(|(case, _)| case).collect())
    }

    /// Makes a saved response of a case, so that a scenario can name it. Gives the name that it got.
    pub fn keep_case(&self, tool: &str, case: Case, name: &str) -> Result<String> {
        self.edit(|project| {
            let found = project.tool(tool)?;
            let response =
                case.response(found).ok_or_else(|| Message::NoSavedResponse { tool: found.title().into() })?;
            let name = names::unique(name, |name| found.saved_response(name).is_ok());
            heard(project, tool)?.responses.push(SavedResponse { name: name.clone(), ..response });
            Ok(name)
        })
    }

    /// A message that is not given stays as the file has it.
    pub fn save_messages(&self, tool: &str, say: Option<String>, say_on_failure: Option<String>) -> Result<Overview> {
        self.edit(|project| {
            let heard = heard(project, tool)?;
            for (message, text) in [(heard.say, say), (heard.say_on_failure, say_on_failure)] {
                if let Some(text) = text {
                    *message = text;
                }
            }
            Ok(())
        })?;
        self.describe()
    }
}

fn heard<'a>(project: &'a mut Project, tool: &str) -> Result<Heard<'a>> {
    let found = if let Subject::Action { service, id } = project.tool(tool)?.subject() {
        let action = project.service_mut(&service)?.actions.iter_mut().find(|action| action.id == id);
        action.map(|action| (&mut action.say, &mut action.say_on_failure, &mut action.saved_responses))
    } else {
        let function = project.functions.iter_mut().find(|function| function.name == tool);
        function.map(|function| (&mut function.say, &mut function.say_on_failure, &mut function.saved_responses))
    };
    let (say, say_on_failure, responses) = found.ok_or_else(|| Message::UnknownTool { tool: tool.into() })?;
    Ok(Heard { say, say_on_failure, responses })
}
