//! The platform's dashboard. It has no import, so the JSON comes with a sheet to enter it from.

mod changes;
mod files;
mod form;
mod forms;
mod handed_over;
mod rules;
mod sheet;
mod words;

use toolbooth_core::Result;
use toolbooth_core::project::{Project, Tool};

pub use changes::{Change, FieldChange, FormChange};
pub use files::unsafe_file_names;
pub use form::{FieldKind, FormKind};
pub use handed_over::HandedOver;

use super::selection::Scope;
use super::{Export, ExportFile, Note, Options, ToolReport};
use words::Words;

pub fn export(project: &Project, scope: &Scope, options: Options<'_>) -> Result<Export> {
    let (words, forms) = (Words::new(options.locale)?, forms::of(project));
    let changes = options.handed_over.map(|earlier| changes::between(&earlier.within(scope), &forms, &words));
    // The whole sheet is what differs from an empty dashboard.
    let to_enter = match &changes {
        Some(changes) if options.changes_only => changes,
        _ => &changes::between(&[], &forms, &words),
    };
    let sheet = ExportFile { path: "entry-sheet.html".into(), text: sheet::page(project, to_enter, &words, options)? };
    let report = |tool: Tool<'_>| ToolReport::new(tool, Some(tool.name()), [Note::OnSheet], options.locale);
    Ok(Export {
        files: [sheet].into_iter().chain(files::of(project)).collect(),
        tools: project.tools().map(report).collect(),
        changes: changes.unwrap_or_default(),
        handed_over: options.handed_over.unwrap_or(&HandedOver::default()).after(forms, scope),
        ..Export::default()
    })
}
