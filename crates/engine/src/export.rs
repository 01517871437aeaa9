//! Exports, which every shell previews, writes and remembers in the same way.

use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};
use toolbooth_convert::export::{ExportBaseline, ExportFile, FormChange, Options, Target, ToolReport, is_own_file};
use toolbooth_core::{Locale, Message, Problem, Result, Severity};
use ts_rs::TS;

use crate::{Engine, OpenProject, files};

#[derive(Debug, Clone, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct ExportRequest {
    pub target: Target,
    /// Tools by reference, or services by id. None for all.
    pub only: Option<Vec<String>>,
    /// The language of the sheet, the report and the labels.
    pub locale: Locale,
    /// Consent to lost safeguards and to tools left out. Only writing needs it.
    pub accept_losses: bool,
    /// Whether the dashboard's entry sheet holds only what changed. Other targets ignore it.
    pub changes_only: bool,
}

#[derive(Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct ExportPreview {
    /// Empty when there are errors. They are the same before and after consent.
    pub files: Vec<ExportFile>,
    pub errors: Vec<Problem>,
    pub warnings: Vec<Problem>,
    /// What the target keeps, changes and loses.
    pub tools: Vec<ToolReport>,
    /// Whether writing takes `acceptLosses`, whatever the request said.
    pub needs_consent: bool,
    /// When this project was last exported to this target in this environment, in milliseconds since 1970.
    pub last_export: Option<i64>,
    /// For the dashboard, what changed in the selection since then. Empty before the first export.
    pub changes: Vec<FormChange>,
    #[serde(skip)]
    #[ts(skip)]
    baseline: ExportBaseline,
}

impl ExportPreview {
    /// Why the files may not be written, if so.
    pub fn refusal(&self, request: &ExportRequest) -> Option<Message> {
        let error = self.errors.first().map(|error| error.message.clone());
        error.or((self.needs_consent && !request.accept_losses).then_some(Message::ConsentNeeded))
    }
}

impl Engine {
    pub fn preview_export(&self, open: &OpenProject, request: &ExportRequest) -> Result<ExportPreview> {
        // With no memory of the last export, everything counts as new, and a warning says why.
        let (last, failure) = match self.database.last_export(open, request.target) {
            Ok(last) => (last, self.database.trouble()),
            Err(failure) => (None, Some(failure)),
        };
        let options = Options {
            environment: open.environment(),
            only: request.only.as_deref(),
            locale: request.locale,
            baseline: last.as_ref().map(|last| &last.baseline),
            changes_only: request.changes_only,
        };
        let mut export = request.target.export(open.project(), options)?;
        export.warnings.extend(failure.map(|failure| Problem::new(Severity::Warning, "", failure)));
        Ok(ExportPreview {
            needs_consent: export.needs_consent(),
            files: export.files,
            errors: export.errors,
            warnings: export.warnings,
            tools: export.tools,
            last_export: last.map(|last| last.at),
            changes: export.changes,
            baseline: export.baseline,
        })
    }

    /// Writes what [`Self::preview_export`] gave for this request, and remembers it. Gives the paths written.
    pub fn write_export(
        &self,
        open: &OpenProject,
        request: &ExportRequest,
        preview: &ExportPreview,
        folder: &Path,
    ) -> Result<Vec<PathBuf>> {
        if let Some(refusal) = preview.refusal(request) {
            return Err(refusal);
        }
        let written = write_files(folder, &preview.files)?;
        self.database.remember_export(open, request.target, &preview.baseline)?;
        Ok(written)
    }
}

/// Writes nothing if one of them would replace a file of the user's.
fn write_files(folder: &Path, exported: &[ExportFile]) -> Result<Vec<PathBuf>> {
    let read = |path: &str| {
        let path = Some(folder.join(path)).filter(|path| path.is_file())?;
        String::from_utf8(files::read(&path).ok()?).ok()
    };
    let is_free = |ExportFile { path, text }: &ExportFile| {
        folder.join(path).symlink_metadata().is_err() || read(path).as_ref() == Some(text) || is_own_file(path, read)
    };
    if let Some(taken) = exported.iter().find(|file| !is_free(file)) {
        return Err(Message::NotOwnFile { path: folder.join(&taken.path).display().to_string() });
    }
    let write = |file: &ExportFile| {
        let path = folder.join(&file.path);
        files::write(&path, &file.text).map(|()| path)
    };
    exported.iter().map(write).collect()
}
