//! The interface of a target, and all that is the same for each: names, notes, files.

use serde_json::Value;
use toolbooth_core::json;
use toolbooth_core::tool::{Tool, Toolbox};

use super::gateway::{self, Gateway};
use super::note::{Expressed, Note, Notes};
use super::report::{self, ToolReport};
use super::schema::Schema;
use super::selection::Selection;
use super::{Export, ExportFile, Options, losses, names};

pub const TOOLS_FILE: &str = "tools.json";
pub const REPORT_FILE: &str = "report.md";

pub struct Format {
    pub title: &'static str,
    pub longest_name: usize,
    /// One entry of `tools.json`. It notes whatever it does not carry over as it is.
    pub entry: fn(Source<'_>, &mut Notes) -> Expressed<Value>,
    /// The same for a tool that points at the gateway, if the gateway has a route for this target.
    pub served: Option<fn(Source<'_>, &Gateway<'_>, &mut Notes) -> Value>,
}

/// A tool, and what the model is told about it.
pub struct Source<'a> {
    pub tool: &'a Tool,
    /// Unique, and one that the target accepts.
    pub name: &'a str,
    pub description: String,
    pub parameters: Schema,
}

impl Format {
    /// Names come from the `whole` project, so that a tool has the same one in any selection.
    pub fn export(
        &self,
        selection: &Selection,
        whole: &Toolbox,
        gateway: Option<&Gateway<'_>>,
        options: Options<'_>,
    ) -> Export {
        let names = names::of_tools(whole, if gateway.is_some() { gateway::LONGEST_NAME } else { self.longest_name });
        let (mut entries, mut tools) = (Vec::new(), Vec::new());
        for tool in selection.toolbox.tools() {
            let (name, mut notes) = (&names[tool.reference.as_str()], Notes::default());
            tools.push(match self.entry_of(tool, name, gateway, &mut notes) {
                Ok(entry) => {
                    entries.push(entry);
                    if let Some(gateway) = gateway {
                        notes.add(Note::OnGateway);
                        gateway.note_node_sentences(tool, &mut notes);
                    } else {
                        losses::note_the_unkept(tool, &mut notes);
                        notes.extend(selection.lost_everywhere(tool));
                    }
                    let notes =
                        notes.into_iter().map(|note| note.with_labels(&selection.toolbox.project().credentials));
                    ToolReport::new(&tool.reference, Some(name), notes, options.locale)
                }
                Err(reasons) => ToolReport::new(&tool.reference, None, reasons, options.locale),
            });
        }
        let report = report::markdown(self.title, selection.toolbox.project(), &tools, options);
        let files = vec![
            ExportFile { path: TOOLS_FILE.into(), text: json::pretty(&entries) + "\n" },
            ExportFile { path: REPORT_FILE.into(), text: report },
        ];
        Export { files, tools, ..Export::default() }
    }

    /// Fails with every reason why the tool is left out.
    pub(super) fn entry_of(
        &self,
        tool: &Tool,
        name: &str,
        gateway: Option<&Gateway<'_>>,
        notes: &mut Notes,
    ) -> Result<Value, Vec<Note>> {
        notes.add(Note::Definition);
        if name != tool.name {
            notes.add(Note::ToolRenamed { from: tool.name.clone(), to: name.into() });
        }
        let parameters = super::schema::of_arguments(tool.parameters.schema().clone());
        let source = Source { tool, name, description: tool.description.clone(), parameters };
        let entry = match self.served.zip(gateway) {
            Some((served, gateway)) => Ok(served(source, gateway, notes)),
            None => (self.entry)(source, notes),
        };
        let (entry, reasons) = (notes.unless_refused(entry), notes.take_refusals());
        entry.filter(|_| reasons.is_empty()).ok_or(reasons)
    }
}
