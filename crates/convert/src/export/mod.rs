//! Exports. Each is deterministic, has the environment's values written in, and holds no secret.

mod dashboard;
mod selection;

use serde::Serialize;
use toolbooth_core::project::{Environment, Project};
use toolbooth_core::{Locale, Problem, Result};
use ts_rs::TS;

use selection::Selection;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Target {
    Dashboard,
}

#[derive(Debug, Clone, Copy, Default)]
pub struct Options<'a> {
    pub environment: Option<&'a Environment>,
    /// Tools by reference, or services by id. None for all.
    pub only: Option<&'a [String]>,
    /// The language of what people read.
    pub locale: Locale,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS)]
pub struct ExportFile {
    /// Relative, with `/` between folders.
    pub path: String,
    pub text: String,
}

#[derive(Debug, Serialize, TS)]
#[ts(rename = "ExportPreview")]
pub struct Export {
    /// Empty when there are errors.
    pub files: Vec<ExportFile>,
    pub errors: Vec<Problem>,
    pub warnings: Vec<Problem>,
}

impl Target {
    pub const ALL: [Self; 1] = [Self::Dashboard];

    pub fn name(self) -> &'static str {
        match self {
            Self::Dashboard => "dashboard",
        }
    }

    pub fn export(self, project: &Project, options: Options<'_>) -> Result<Export> {
        let Selection { project, errors, warnings } = Selection::new(project, options)?;
        let files = match self {
            _ if !errors.is_empty() => Vec::new(),
            Self::Dashboard => dashboard::files(&project, options)?,
        };
        Ok(Export { files, errors, warnings })
    }
}
