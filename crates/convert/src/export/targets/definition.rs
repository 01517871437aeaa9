//! What the targets share that hold only a definition, and leave the call to the user's own code.

use toolbooth_core::project::Tool;

use crate::export::note::{Note, Notes};
use crate::export::{answer, request};

pub fn note_the_rest(tool: Tool<'_>, notes: &mut Notes) {
    if matches!(tool, Tool::Function(function) if function.is_template_only()) {
        return notes.add(Note::YourCodeAnswers);
    }
    notes.add(Note::YourCodeCalls { request: request::summary(tool) });
    if let Some(credential) = tool.credential() {
        notes.add(Note::YourCodeSignsIn { credential: credential.into() });
    }
    for row in tool.action().into_iter().flat_map(|action| &action.mappings) {
        notes.add(Note::MappingLost { variable: row.variable.clone() });
    }
    answer::note_unfiltered(tool, notes);
}
