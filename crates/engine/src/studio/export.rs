//! The Export dialog.

use serde::Serialize;
use toolbooth_convert::export::Target;
use toolbooth_core::{Result, names};
use ts_rs::TS;

use super::{Overview, Studio};
use crate::{ExportPreview, ExportRequest, WrittenExport, files};

/// A target to choose.
#[derive(Debug, Serialize, TS)]
pub struct ExportTargetRow {
    pub target: Target,
    /// The vendor's name for it, the same in every locale.
    pub title: &'static str,
    /// Whether its tools can point at the gateway.
    pub served: bool,
}

impl Studio {
    pub fn export_targets() -> Vec<ExportTargetRow> {
        Target::ALL
            .iter()
            .map(|&target| ExportTargetRow { target, title: target.title(), served: target.has_gateway_route() })
            .collect()
    }

    /// The folder to offer, beside the project. Each target has its own in each environment.
    pub fn export_folder(&self, target: Target) -> Result<String> {
        let open = self.open()?;
        let mut taken = Vec::new();
        for environment in &open.project().environments {
            let wanted = format!("{}-{}", target.name(), names::snake_case(&environment.name));
            taken.push(names::unique(&wanted, |name| taken.iter().any(|other| other == name)));
            if open.environment_name() == Some(&environment.name) {
                break;
            }
        }
        let name = taken.last().map_or(target.name(), String::as_str);
        Ok(open.path().with_file_name("export").join(name).display().to_string())
    }

    pub fn preview_export(&self, request: &ExportRequest) -> Result<ExportPreview> {
        self.engine.preview_export(&*self.open()?, request)
    }

    pub fn write_export(&self, request: &ExportRequest, folder: &str) -> Result<WrittenExport> {
        let open = self.open()?;
        self.engine.preview_export(&open, request)?.write(&open, request, &files::typed_path(folder)?)
    }

    /// The form of this key, or else all that the request holds. It can be undone.
    pub fn mark_entered(&self, request: &ExportRequest, form: Option<&str>) -> Result<Overview> {
        self.write(|open| self.engine.write_marks(open, request, form))?;
        self.describe()
    }
}
