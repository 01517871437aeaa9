//! Exports. Each is deterministic, has the environment's values written in, and holds no secret.

mod answer;
mod dashboard;
mod format;
mod liquid;
mod names;
mod note;
mod report;
mod request;
mod schema;
mod selection;
mod targets;

use serde::Serialize;
use toolbooth_core::project::{Environment, Project};
use toolbooth_core::{Locale, Problem, Result};
use ts_rs::TS;

pub use dashboard::{Change, FieldChange, FieldKind, FormChange, FormKind, HandedOver};
pub use note::{Fate, Note};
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
    /// What earlier exports gave the dashboard.
    pub handed_over: Option<&'a HandedOver>,
    /// Whether the entry sheet holds only what changed since then.
    pub changes_only: bool,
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
    /// What differs from [`Options::handed_over`], when that is given.
    pub changes: Vec<FormChange>,
    /// What the dashboard will have been given, once the files are written.
    pub handed_over: HandedOver,
}

impl Export {
    /// Whether a safeguard is lost or a tool left out. The files may then be shown, but not written unasked.
    pub fn needs_consent(&self) -> bool {
        self.tools.iter().flat_map(|tool| &tool.notes).any(|row| row.needs_consent)
    }
}

impl Target {
    pub fn export(self, whole: &Project, options: Options<'_>) -> Result<Export> {
        let Selection { project, scope, mut errors, warnings } = Selection::new(whole, options)?;
        if self == Self::Dashboard {
            errors.extend(dashboard::unsafe_file_names(&project));
        }
        let export = match self.format() {
            _ if !errors.is_empty() => Export::default(),
            Some(format) => format.export(&project, whole, options),
            None => dashboard::export(&project, &scope, options)?,
        };
        Ok(Export { errors, warnings, ..export })
    }
}
