//! Exports, which every shell previews, writes and marks as entered in the same way.

mod folder;

use std::collections::HashSet;
use std::path::Path;

use serde::{Deserialize, Serialize};
use toolbooth_convert::export::{Export, ExportFile, FormChange, Options, Target, ToolReport, adopted};
use toolbooth_convert::import::Applied;
use toolbooth_core::project::{EnteredForms, Project};
use toolbooth_core::{Locale, Message, Problem, Result, Severity};
use toolbooth_editor::script::Place;
use ts_rs::TS;

pub use folder::WrittenExport;

use crate::history::Written;
use crate::{Engine, OpenProject};

#[derive(Debug, Clone, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct ExportRequest {
    pub target: Target,
    /// Tools by reference, or services by id. None for all.
    pub only: Option<Vec<String>>,
    /// The address of the gateway, for tools that point at it.
    pub gateway: Option<String>,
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
    /// Whether anything was marked as entered on the dashboard, in this environment.
    pub has_entered: bool,
    /// What changed in the selection since then, or else all of its forms.
    pub remaining: Vec<FormChange>,
    pub unapproved: Vec<UnapprovedSentence>,
}

#[derive(Debug, Serialize, TS)]
pub struct UnapprovedSentence {
    /// Of its tool or its node.
    pub title: String,
    pub text: String,
}

impl ExportPreview {
    /// Why the files may not be written, if so.
    pub fn refusal(&self, request: &ExportRequest) -> Option<Message> {
        let error = self.errors.first().map(|error| error.message.clone());
        error.or((self.needs_consent && !request.accept_losses).then_some(Message::ConsentNeeded))
    }

    /// `open` and `request` are those that it was made for. The project file stays as it is.
    pub fn write(&self, open: &OpenProject, request: &ExportRequest, folder: &Path) -> Result<WrittenExport> {
        self.refusal(request).map_or_else(|| folder::update(folder, open, request.target, &self.files), Err)
    }
}

impl Engine {
    pub fn preview_export(&self, open: &OpenProject, request: &ExportRequest) -> Result<ExportPreview> {
        let (entered, failure) = match request.target {
            Target::Dashboard => self.entered(open, open.project()),
            _ => (None, None),
        };
        let mut export = export(open, request, entered.as_ref(), None)?;
        export.warnings.extend(failure.map(|failure| Problem::new(Severity::Warning, "", failure)));
        Ok(ExportPreview {
            unapproved: unapproved(open, request.target, &export.tools),
            needs_consent: export.needs_consent(),
            files: export.files,
            errors: export.errors,
            warnings: export.warnings,
            tools: export.tools,
            has_entered: entered.is_some(),
            remaining: export.remaining,
        })
    }

    /// Records in the project file that the dashboard now holds the selection as `open` has it.
    pub fn mark_entered(&self, open: &OpenProject, request: &ExportRequest) -> Result<()> {
        self.write_marks(open, request, None).map(drop)
    }

    /// `form` is the key of the only one to mark.
    pub(crate) fn write_marks(
        &self,
        open: &OpenProject,
        request: &ExportRequest,
        form: Option<&str>,
    ) -> Result<(Written, ())> {
        if request.target != Target::Dashboard {
            return Err(Message::EnteredNeedsDashboard);
        }
        // The forms are those that the user saw. The earlier marks are those on disk, which someone may have added to.
        self.edit(open, |on_disk| {
            on_disk.environment(open.environment_name()).map_err(|_| Message::FileChanged)?;
            let export = export(open, request, self.entered(open, on_disk).0.as_ref(), form)?;
            if let Some(error) = export.errors.into_iter().next() {
                return Err(error.message);
            }
            on_disk.entered.set(open.environment_name(), export.entered);
            Ok(())
        })
    }

    /// Marks what an import has just copied from the dashboard. `open` is None for a project that it creates.
    pub(crate) fn adopt(
        &self,
        applied: &Applied,
        project: &mut Project,
        open: Option<&OpenProject>,
        environment: Option<&str>,
    ) -> Result<()> {
        let Some(live) = &applied.live else { return Ok(()) };
        let environment = project.environment(environment)?.cloned();
        let forms = adopted(live, project, environment.as_ref(), open.and_then(|open| self.entered(open, project).0))?;
        project.entered.set(environment.as_ref().map(|it| it.name.as_str()), forms);
        Ok(())
    }

    /// Until a project has marks of its own, an earlier release's last export counts. Also gives what kept it unread.
    fn entered(&self, open: &OpenProject, project: &Project) -> (Option<EnteredForms>, Option<Message>) {
        if let Some(own) = project.entered.of(open.environment_name()) {
            return (Some(own.clone()), None);
        }
        match self.database.exported_forms(open) {
            Ok(forms) => (forms, self.database.trouble()),
            Err(failure) => (None, Some(failure)),
        }
    }
}

/// Only the dashboard is given the nodes.
fn unapproved(open: &OpenProject, target: Target, tools: &[ToolReport]) -> Vec<UnapprovedSentence> {
    let exported: HashSet<_> = tools.iter().filter(|tool| tool.name.is_some()).map(|tool| &tool.tool).collect();
    let rows = open.script().iter().flat_map(|section| section.rows.iter().map(move |row| (section, row)));
    let leaves = |place: &Place| match place {
        Place::Node { .. } => target == Target::Dashboard && !exported.is_empty(),
        Place::Tool { tool, .. } | Place::NewCase { tool, .. } => exported.contains(tool),
    };
    let pending = rows.filter(|(_, row)| !row.is_approved && leaves(&row.place));
    pending.map(|(section, row)| UnapprovedSentence { title: section.title.clone(), text: row.outline() }).collect()
}

fn export(
    open: &OpenProject,
    request: &ExportRequest,
    entered: Option<&EnteredForms>,
    marked_form: Option<&str>,
) -> Result<Export> {
    let options = Options {
        environment: open.environment(),
        only: request.only.as_deref(),
        gateway: request.gateway.as_deref(),
        locale: request.locale,
        entered,
        changes_only: request.changes_only,
        marked_form,
    };
    request.target.export(open.project(), options)
}
