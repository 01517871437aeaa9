//! The interface of a target, and all that is the same for each: names, safeguards, files.

use serde_json::Value;
use toolbooth_core::project::{Project, Tool};
use toolbooth_core::{json, schema};

use super::note::{Expressed, Note, Notes};
use super::report::{self, ToolReport};
use super::schema::Schema;
use super::{Export, ExportFile, Options, names};

pub struct Format {
    pub title: &'static str,
    pub longest_name: usize,
    /// One entry of `tools.json`. It notes whatever it does not carry over as it is.
    pub entry: fn(Source<'_>, &mut Notes) -> Expressed<Value>,
}

/// A tool, and what the model is told about it.
pub struct Source<'a> {
    pub tool: Tool<'a>,
    /// Unique, and one that the target accepts.
    pub name: &'a str,
    pub description: String,
    pub parameters: Schema,
}

impl Format {
    /// Names come from the `whole` project, so that a tool has the same one in any selection.
    pub fn export(&self, selected: &Project, whole: &Project, options: Options<'_>) -> Export {
        let names = names::of_tools(whole, self.longest_name);
        let (mut entries, mut tools) = (Vec::new(), Vec::new());
        for tool in selected.tools() {
            let name = &names[&tool.reference()];
            tools.push(match self.convert(tool, name) {
                Ok((entry, notes)) => {
                    entries.push(entry);
                    ToolReport::new(tool, Some(name), notes, options.locale)
                }
                Err(obstacle) => ToolReport::new(tool, None, [obstacle], options.locale),
            });
        }
        let files = vec![
            ExportFile { path: "tools.json".into(), text: json::pretty(&entries) + "\n" },
            ExportFile { path: "report.md".into(), text: report::markdown(self.title, selected, &tools, options) },
        ];
        Export { files, tools, ..Export::default() }
    }

    fn convert(&self, tool: Tool<'_>, name: &str) -> Expressed<(Value, Notes)> {
        let mut notes = Notes::default();
        notes.add(Note::Definition);
        if name != tool.name() {
            notes.add(Note::ToolRenamed { from: tool.name().into(), to: name.into() });
        }
        let schema::Definition { description, parameters, .. } = schema::definition(tool);
        let parameters = super::schema::of_arguments(parameters);
        let entry = (self.entry)(Source { tool, name, description, parameters }, &mut notes)?;
        note_safeguards(tool, &mut notes);
        if !tool.say().is_empty() || !tool.say_on_failure().is_empty() {
            notes.add(Note::SpeechLost);
        }
        Ok((entry, notes))
    }
}

/// A safeguard is lost unless the target said that it keeps it, so a new target cannot drop one in silence.
fn note_safeguards(tool: Tool<'_>, notes: &mut Notes) {
    let Some(action) = tool.action() else { return };
    for row in action.mappings.iter().filter(|row| row.hide_from_model) {
        if !notes.has(&Note::Hidden { variable: row.variable.clone() }) {
            notes.add(Note::HideLost { variable: row.variable.clone() });
        }
    }
    for param in action.dynamic_params.iter().filter(|param| param.must_come_from_caller) {
        notes.add(Note::CallerCheckLost { name: param.name.clone() });
    }
    if action.only_if_caller_asks {
        notes.add(Note::OnlyIfAsked);
    }
}
