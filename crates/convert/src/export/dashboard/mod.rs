//! The platform's dashboard. It has no import, so the JSON comes with a sheet to enter it from.

mod changes;
mod entered;
mod errors;
mod fields;
mod files;
mod form;
mod forms;
mod renames;
mod rules;
mod sheet;
mod words;

use toolbooth_core::Result;
use toolbooth_core::project::{Node, Project};
use toolbooth_core::tool::Tool;

pub use changes::{Change, FieldChange, FormChange};
pub use entered::entered_from_database;
pub use errors::add_errors;
pub use files::{FOLDERS, paths};
pub use form::{FieldKind, FormKind};

use super::note::Notes;
use super::selection::Selection;
use super::{Export, ExportFile, Note, Options, ToolReport, losses, ownership};
use words::Words;

pub const SHEET_FILE: &str = "entry-sheet.html";

pub fn export(selection: &Selection, whole: &Project, options: Options<'_>) -> Result<Export> {
    let (project, scope) = (selection.toolbox.project(), &selection.scope);
    let (words, forms) = (Words::new(options.locale)?, forms::of(project));
    let mut earlier = options.entered.cloned();
    let changes = earlier.as_mut().map(|earlier| {
        renames::follow_forms(earlier, whole, &forms);
        changes::between(&entered::within(earlier, scope, &forms), &forms, &words)
    });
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
    let text = sheet::page(project, &ownership::file_marks(whole), to_enter, &tools, &words, options)?;
    let (with_siblings, warnings) = selection.with_whole_services(whole, options.environment)?;
    Ok(Export {
        files: [ExportFile { path: SHEET_FILE.into(), text }].into_iter().chain(files::of(&with_siblings)).collect(),
        warnings,
        tools,
        changes: changes.unwrap_or_default(),
        entered: entered::marked(earlier.unwrap_or_else(|| entered::blank(whole)), scope, &forms),
        ..Export::default()
    })
}
