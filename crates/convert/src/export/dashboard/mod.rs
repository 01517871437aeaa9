//! The platform's dashboard. It has no import, so the JSON comes with a sheet to enter it from.

mod adopting;
mod changes;
mod entered;
mod errors;
mod fields;
mod files;
mod form;
mod forms;
mod guidance;
mod renames;
mod rules;
mod served;
mod sheet;
mod unknown;
mod words;

use std::collections::HashMap;

use toolbooth_core::Result;
use toolbooth_core::project::{Node, Project, StoredTool, Templated};
use toolbooth_core::tool::{Tool, Toolbox};

pub use adopting::{Live, adopted, confirm_switches};
pub use changes::{Change, FieldChange, FormChange};
pub use entered::entered_from_database;
pub use errors::add_errors;
pub use files::{FOLDERS, paths};
pub use form::{FieldKind, FormKind};

use super::gateway::Gateway;
use super::note::Notes;
use super::selection::Selection;
use super::{Export, ExportFile, Note, Options, ToolReport, losses, ownership};
use served::Served;
use sheet::Sheet;
use words::Words;

pub const SHEET_FILE: &str = "entry-sheet.html";

/// `real` is the selection among the tools that the gateway serves.
pub fn export_served(real: &Selection, gateway: &Gateway<'_>, options: Options<'_>) -> Result<Export> {
    let Served { project, mut tools } = Served::new(gateway)?;
    let mut chosen: Vec<_> = real.toolbox.tools().filter_map(|tool| tools.remove_entry(&tool.reference)).collect();
    let only: Vec<_> = chosen.iter().map(|(_, (served, _))| served.clone()).collect();
    let options = Options { environment: project.environments.first(), only: Some(&only), ..options };
    let mut selection = Selection::new(&project, options)?;
    add_errors(&mut selection, &project, options.environment);
    // The real tools have their own warnings, and these stand-ins are all POSTs.
    selection.warnings.retain(|warning| warning.subject.is_none());
    if !selection.errors.is_empty() {
        return Ok(Export { errors: selection.errors, ..Export::default() });
    }
    let notes =
        chosen.iter_mut().map(|(_, (served, notes))| (served.clone(), std::mem::take(notes).into_iter().collect()));
    let mut export = export(&selection, &project, Some(&notes.collect()), options)?;
    for (report, (real, _)) in export.tools.iter_mut().zip(chosen) {
        report.tool = real;
    }
    export.warnings.append(&mut selection.warnings);
    Ok(export)
}

/// `served` has the notes of each tool, where the gateway runs them.
pub fn export(
    selection: &Selection,
    whole: &Project,
    served: Option<&HashMap<String, Vec<Note>>>,
    options: Options<'_>,
) -> Result<Export> {
    let (project, scope) = (selection.toolbox.project(), &selection.scope);
    let (words, planned) = (Words::new(options.locale)?, with_speaking_nodes(whole, options)?);
    let (mut forms, mut earlier) = (forms::of(project, &planned), options.entered.cloned());
    if let Some(earlier) = &mut earlier {
        renames::follow_forms(earlier, &planned, &forms);
    }
    unknown::mark(&mut forms, earlier.as_ref(), &whole.imports);
    // The whole sheet is what differs from an empty dashboard.
    let since = |known: &[_]| changes::between(known, &forms, &words);
    let remaining = since(&earlier.as_ref().map(|it| entered::within(it, scope, &forms)).unwrap_or_default());
    let to_enter = if options.changes_only { &remaining } else { &since(&[]) };
    let report = |reference: &str, name: &str, lost: Vec<Note>| {
        let mut notes = Notes::default();
        notes.extend([Note::OnSheet].into_iter().chain(lost));
        ToolReport::new(reference, Some(name), notes, options.locale)
    };
    let of_tool = |tool: &Tool| {
        let notes = match served.and_then(|all| all.get(&tool.reference)) {
            Some(notes) => [Note::OnGateway].into_iter().chain(notes.iter().cloned()).collect(),
            None => selection.lost_everywhere(tool).chain(losses::on_dashboard(tool)).collect(),
        };
        report(&tool.reference, &tool.name, notes)
    };
    let of_node = |node: &Node| {
        let lost: Vec<_> = losses::gateway_notes(&node.features()).collect();
        (!lost.is_empty()).then(|| report(&node.name, &node.name, lost))
    };
    let tools: Vec<_> =
        selection.toolbox.tools().map(of_tool).chain(project.agents.iter().filter_map(of_node)).collect();
    let (with_siblings, warnings) = selection.with_whole_services(whole, options.environment)?;
    let sheet = Sheet {
        project: &Project { agents: planned.agents.clone(), ..Project::clone(project) },
        file_marks: &ownership::file_marks(whole),
        forms: to_enter,
        tools: &tools,
        warnings: &selection.warnings,
    };
    let text = sheet.page(&words, options)?;
    let earlier = earlier.unwrap_or_else(|| entered::blank(&planned));
    let all = entered::marked(earlier.clone(), scope, &forms);
    Ok(Export {
        files: [ExportFile { path: SHEET_FILE.into(), text }].into_iter().chain(files::of(&with_siblings)).collect(),
        warnings,
        tools,
        remaining,
        entered: options.marked_form.map(|key| entered::marked_alone(earlier, &all, key)).unwrap_or(all),
        ..Export::default()
    })
}

/// `whole`, with a node for each hidden value that only a tool's sentence speaks, and its nodes' texts resolved.
fn with_speaking_nodes(whole: &Project, options: Options<'_>) -> Result<Project> {
    let mut planned = whole.clone();
    planned.speak_in_nodes(&whole.tools().map(StoredTool::reference).collect::<Vec<_>>())?;
    let toolbox = Toolbox::new(planned.clone(), options.environment.map(|environment| environment.name.as_str()));
    let entered =
        |node: &Node| Node { prompt: toolbox.prompt(node).into(), ..node.clone() }.resolved(options.environment);
    planned.agents = planned.agents.iter().map(entered).collect::<Result<_>>()?;
    Ok(planned)
}
