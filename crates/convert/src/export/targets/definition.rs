//! What the targets share that hold only a definition, and leave the call to the user's own code.

use toolbooth_core::tool::Tool;

use crate::export::note::{Note, Notes};
use crate::export::{answer, request};

pub fn note_the_rest(tool: &Tool, notes: &mut Notes) {
    let Some(plan) = tool.plan() else { return notes.add(Note::YourCodeAnswers) };
    notes.add(Note::YourCodeCalls { request: request::summary(plan) });
    notes.extend(plan.credentials().into_iter().map(|credential| Note::YourCodeSignsIn { credential }));
    for row in &tool.rows {
        notes.add(Note::MappingLost { variable: row.mapping.variable.clone() });
    }
    answer::note_output_variable(tool, notes);
}
