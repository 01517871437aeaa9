//! Exports. Each is deterministic, has the environment's values written in, and holds no secret.

mod answer;
mod comparison;
mod dashboard;
mod format;
mod gateway;
mod liquid;
mod losses;
mod names;
mod note;
mod ownership;
mod report;
mod request;
mod schema;
mod selection;
mod targets;
mod typed_secrets;

use serde::Serialize;
use serde_json::Value;
use toolbooth_core::project::{Entered, EnteredForms, Environment, Project, RunsOn};
use toolbooth_core::tool::Toolbox;
use toolbooth_core::{Locale, Message, Problem, Result};
use ts_rs::TS;

pub use comparison::{Fate, Reliance, RelianceRow};
pub use dashboard::{
    Change, FOLDERS, FieldChange, FieldKind, FormChange, FormKind, Live, adopted, confirm_switches,
    entered_from_database,
};
pub use gateway::{KEY_HEADER, SENT_VARIABLES, served_names, served_over_mcp};
pub use losses::platform_losses;
pub(crate) use names::of_tools as exported_names;
pub use note::{Note, Treatment};
pub use ownership::{environment_of, is_own_file, stale_files};
pub use report::{NoteRow, ToolReport};
pub use selection::Scope;
pub use targets::Target;

use gateway::Gateway;
use selection::Selection;

#[derive(Debug, Clone, Copy, Default)]
pub struct Options<'a> {
    pub environment: Option<&'a Environment>,
    /// Tools by reference, or services by id. None for all.
    pub only: Option<&'a [String]>,
    /// The address of the gateway, for tools that point at it.
    pub gateway: Option<&'a str>,
    /// The language of what people read.
    pub locale: Locale,
    /// What was marked as entered on the dashboard.
    pub entered: Option<&'a EnteredForms>,
    /// Whether the entry sheet holds only what changed since then.
    pub changes_only: bool,
    /// The key of the one form that [`Export::entered`] is to add. None for all.
    pub marked_form: Option<&'a str>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS)]
pub struct ExportFile {
    /// Relative, with `/` between folders.
    pub path: String,
    pub text: String,
}

#[derive(Debug, Default)]
pub struct Export {
    /// Empty when there are errors.
    pub files: Vec<ExportFile>,
    pub errors: Vec<Problem>,
    pub warnings: Vec<Problem>,
    pub tools: Vec<ToolReport>,
    /// What differs from [`Options::entered`], or else every form.
    pub remaining: Vec<FormChange>,
    /// What the dashboard holds once this export is entered.
    pub entered: EnteredForms,
}

impl Export {
    /// Whether a safeguard is lost or a tool left out. The files may then be shown, but not written unasked.
    pub fn needs_consent(&self) -> bool {
        self.tools.iter().flat_map(|tool| &tool.notes).any(|row| row.needs_consent)
    }
}

impl Target {
    pub fn export(self, project: &Project, options: Options<'_>) -> Result<Export> {
        let mut whole = Project { entered: Entered::default(), ..project.clone() };
        whole.runs_on = options.gateway.map_or(whole.runs_on, |_| RunsOn::Gateway);
        typed_secrets::lift(&mut whole)?;
        let environment = options.environment.map(|chosen| whole.environment(Some(&chosen.name))).transpose()?;
        let options = Options { environment: environment.flatten(), ..options };
        if options.gateway.is_some() {
            self.has_gateway_route().then_some(()).ok_or(Message::NoGatewayRoute { target: self.title().into() })?;
        }
        let toolbox = Toolbox::new(whole.clone(), options.environment.map(|environment| environment.name.as_str()));
        let gateway = options.gateway.map(|address| Gateway::new(address, &toolbox)).transpose()?;
        let mut selection = Selection::new(&whole, options)?;
        if self == Self::Dashboard && gateway.is_none() {
            dashboard::add_errors(&mut selection, &whole, options.environment);
        }
        let mut export = match (self.format(), &gateway) {
            _ if !selection.errors.is_empty() => Export::default(),
            (Some(format), gateway) => format.export(&selection, &toolbox, gateway.as_ref(), options),
            (None, Some(gateway)) => dashboard::export_served(&selection, gateway, options)?,
            (None, None) => dashboard::export(&selection, &whole, None, options)?,
        };
        selection.errors.append(&mut export.errors);
        selection.warnings.append(&mut export.warnings);
        Ok(Export { errors: selection.errors, warnings: selection.warnings, ..export })
    }
}

/// A tool's schema as the `OpenAI` exports have it.
pub(crate) fn openai_parameters(parameters: Value) -> Value {
    let mut fitted = schema::of_arguments(parameters);
    schema::fit_openai(&mut fitted, &mut note::Notes::default());
    fitted.into()
}
