//! Mappings, for platforms whose paths are only keys and indexes.

use toolbooth_core::path::{Path, Step};
use toolbooth_core::project::Mapping;
use toolbooth_core::tool::{MappingRow, Tool};

use super::note::{Note, Notes};

/// A mapping, and as much of its path as names a single node.
pub struct Reading<'a> {
    pub mapping: &'a Mapping,
    /// Only keys and indexes.
    pub steps: Vec<Step>,
    /// Whether the steps reach the value itself, or the array of a list.
    pub is_whole: bool,
}

pub fn readings(tool: &Tool) -> Vec<Reading<'_>> {
    tool.rows.iter().map(Reading::new).collect()
}

impl<'a> Reading<'a> {
    fn new(MappingRow { mapping, path, .. }: &'a MappingRow) -> Self {
        let mut steps = path.as_ref().map_or_else(|| vec![Step::Other], Path::steps);
        let plain = steps.iter().take_while(|step| matches!(step, Step::Key(_) | Step::Index(_))).count();
        let rest = steps.split_off(plain);
        Self { mapping, steps, is_whole: rest.is_empty() || (mapping.items.is_some() && rest == [Step::Wildcard]) }
    }

    /// `data.0.id`, when that says the same as the mapping's path.
    pub fn dot_path(&self) -> Option<String> {
        let keys = self.dotted();
        (self.is_whole && !keys.is_empty() && keys.len() == self.steps.len()).then(|| keys.join("."))
    }

    /// The keys of a dot path that leads to all that the mapping can find, and maybe to more.
    pub fn dotted(&self) -> Vec<String> {
        let key = |step: &Step| match step {
            Step::Key(key) if !key.is_empty() && !key.contains(['.', '[', ']', '*']) => Some(key.clone()),
            Step::Index(index) => Some(index.to_string()),
            _ => None,
        };
        self.steps.iter().map_while(key).collect()
    }

    /// Whether [`Self::dotted`] leads to more than the mapping gives the model.
    pub fn is_narrower_than_dotted(&self) -> bool {
        self.dot_path().is_none() || self.mapping.items.as_ref().is_some_and(|fields| !fields.is_empty())
    }

    pub fn note_lost(&self, notes: &mut Notes) {
        notes.add(Note::PathLost { variable: self.mapping.variable.clone(), path: self.mapping.path.clone() });
    }

    /// For a variable that gets the node as the API sent it.
    pub fn note_copied(&self, notes: &mut Notes) {
        let variable = self.mapping.variable.clone();
        if self.mapping.items.is_some() {
            notes.add(Note::ListAsJson { variable });
        } else if self.mapping.cleanup.is_some() {
            notes.add(Note::Variable { variable: variable.clone() });
            notes.add(Note::CleanupLost { variable });
        } else {
            notes.add(Note::Variable { variable });
        }
    }
}

/// Whether the model should get only the mapped values.
pub fn is_trimmed(tool: &Tool) -> bool {
    !tool.keeps_full_response && !tool.rows.is_empty()
}

/// No target has a variable for the whole answer.
pub fn note_output_variable(tool: &Tool, notes: &mut Notes) {
    if let Some(variable) = tool.output_variable.clone() {
        notes.add(Note::MappingLost { variable });
    }
}
