//! The Export dialog.

use serde::Serialize;
use toolbooth_convert::export::Target;
use toolbooth_core::Result;
use ts_rs::TS;

use super::Studio;
use crate::{ExportPreview, ExportRequest, files};

/// A target to choose.
#[derive(Debug, Serialize, TS)]
pub struct ExportTargetRow {
    pub target: Target,
    /// The vendor's name for it, the same in every locale.
    pub title: &'static str,
}

impl Studio {
    pub fn export_targets() -> Vec<ExportTargetRow> {
        Target::ALL.iter().map(|&target| ExportTargetRow { target, title: target.title() }).collect()
    }

    /// The folder to offer. Most targets write a `tools.json`, so each has its own, beside the project.
    pub fn export_folder(&self, target: Target) -> Result<String> {
        Ok(self.open()?.path().with_file_name("export").join(target.name()).display().to_string())
    }

    pub fn preview_export(&self, request: &ExportRequest) -> Result<ExportPreview> {
        self.engine.preview_export(&*self.open()?, request)
    }

    /// Gives the paths written.
    pub fn write_export(&self, request: &ExportRequest, folder: &str) -> Result<Vec<String>> {
        let open = self.open()?;
        let preview = self.engine.preview_export(&open, request)?;
        let written = self.engine.write_export(&open, request, &preview, &files::typed_path(folder)?)?;
        Ok(written.iter().map(|path| path.display().to_string()).collect())
    }
}
