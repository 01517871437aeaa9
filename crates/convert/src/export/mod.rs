//! Exports. Each is deterministic, has the environment's values written in, and holds no secret.

mod answer;
mod dashboard;
mod format;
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
use toolbooth_core::project::{Entered, EnteredForms, Environment, Project};
use toolbooth_core::tool::Toolbox;
use toolbooth_core::{Locale, Problem, Result};
use ts_rs::TS;

pub use dashboard::{
    Change, FOLDERS, FieldChange, FieldKind, FormChange, FormKind, Live, adopted, confirm_switches,
    entered_from_database,
};
pub use losses::platform_losses;
pub use note::{Note, Treatment};
pub use ownership::{environment_of, is_own_file, stale_files};
pub use report::{NoteRow, ToolReport};
pub use targets::Target;

use selection::Selection;

#[derive(Debug, Clone, Copy, Default)]
pub struct Options<'a> {
    pub environment: Option<&'a Environment>,
    /// Tools by reference, or services by id. None for all.
    pub only: Option<&'a [String]>,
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
        typed_secrets::lift(&mut whole)?;
        let environment = options.environment.map(|chosen| whole.environment(Some(&chosen.name))).transpose()?;
        let options = Options { environment: environment.flatten(), ..options };
        let mut selection = Selection::new(&whole, options)?;
        if self == Self::Dashboard {
            dashboard::add_errors(&mut selection, &whole, options.environment);
        }
        let mut export = match self.format() {
            _ if !selection.errors.is_empty() => Export::default(),
            Some(format) => format.export(&selection, &Toolbox::new(whole.clone(), None), options),
            None => dashboard::export(&selection, &whole, options)?,
        };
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
