//! The platform's dashboard. It has no import, so the JSON comes with a sheet to enter it from.

mod baseline;
mod changes;
mod errors;
mod files;
mod form;
mod forms;
mod rules;
mod sheet;
mod words;

use toolbooth_core::Result;
use toolbooth_core::project::Node;
use toolbooth_core::tool::Tool;

pub use baseline::ExportBaseline;
pub use changes::{Change, FieldChange, FormChange};
pub use errors::add_errors;
pub use form::{FieldKind, FormKind};

use super::note::Notes;
use super::selection::Selection;
use super::{Export, ExportFile, Note, Options, ToolReport, losses};
use words::Words;

pub const SHEET_FILE: &str = "entry-sheet.html";

pub fn export(selection: &Selection, options: Options<'_>) -> Result<Export> {
    let (project, scope) = (selection.toolbox.project(), &selection.scope);
    let (words, forms) = (Words::new(options.locale)?, forms::of(project));
    let changes = options.baseline.map(|earlier| changes::between(&earlier.within(scope), &forms, &words));
    // The whole sheet is what differs from an empty dashboard.
    let to_enter = match &changes {
        Some(changes) if options.changes_only => changes,
        _ => &changes::between(&[], &forms, &words),
    };
    let report = |reference: &str, name: &str, lost: Vec<Note>| {
        let mut notes = Notes::default();
        notes.extend([Note::OnSheet].into_iter().chain(lost));
        ToolReport::new(reference, Some(name), notes, options.locale)
    };
    let of_tool = |tool: &Tool| {
        report(&tool.reference, &tool.name, selection.lost_everywhere(tool).chain(losses::on_dashboard(tool)).collect())
    };
    let of_node = |node: &Node| {
        let lost: Vec<_> = losses::gateway_notes(&node.features()).collect();
        (!lost.is_empty()).then(|| report(&node.name, &node.name, lost))
    };
    let tools: Vec<_> =
        selection.toolbox.tools().map(of_tool).chain(project.agents.iter().filter_map(of_node)).collect();
    let sheet = ExportFile { path: SHEET_FILE.into(), text: sheet::page(project, to_enter, &tools, &words, options)? };
    Ok(Export {
        files: [sheet].into_iter().chain(files::of(project)).collect(),
        tools,
        changes: changes.unwrap_or_default(),
        baseline: options.baseline.unwrap_or(&ExportBaseline::default()).after(forms, scope),
        ..Export::default()
    })
}
