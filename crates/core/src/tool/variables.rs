//! The variables that a project's rows set, and which of them are kept from the model.

use std::collections::{HashMap, HashSet};

use super::Tool;
use crate::path::Path;
use crate::project::{Cleanup, Feature, Mapping, Project};

#[derive(Debug, Clone, Default)]
pub struct VariableIndex {
    /// Each with the references of the saved actions that set it.
    all: HashMap<String, Vec<String>>,
    /// Those whose digits a clean-up groups.
    grouped: HashSet<String>,
    /// Those that a request reads.
    sent: HashSet<String>,
    /// Of hidden rows, and of rows inside those, with the rows' paths. The count of a list has none.
    hidden: HashMap<String, Vec<String>>,
    /// Of rows around hidden ones, and whole answers.
    partly_hidden: HashSet<String>,
}

impl VariableIndex {
    pub fn new(project: &Project) -> Self {
        let mut index = Self::default();
        for tool in project.tools() {
            for used in tool.features() {
                if let Feature::Reads { name, purpose } = used.feature {
                    index.sent.extend(purpose.is_request().then_some(name));
                }
            }
            tool.variables().for_each(|name| index.all.entry(name).or_default().push(tool.reference()));
            index.add_rows(&tool.shared().mappings.iter().collect::<Vec<_>>(), tool.output_variable().as_ref());
        }
        index
    }

    /// With those of tools that may not be saved yet.
    pub fn with<'a>(&self, drafts: impl IntoIterator<Item = &'a Tool>) -> Self {
        let mut index = self.clone();
        for draft in drafts {
            draft.variables().for_each(|name| _ = index.all.entry(name).or_default());
            index.add_rows(
                &draft.rows.iter().map(|row| &row.mapping).collect::<Vec<_>>(),
                draft.output_variable.as_ref(),
            );
        }
        index
    }

    fn add_rows(&mut self, rows: &[&Mapping], output_variable: Option<&String>) {
        let grouping =
            rows.iter().filter(|row| row.cleanup.is_some_and(Cleanup::groups_digits) || !row.read_as.is_empty());
        self.grouped.extend(grouping.map(|row| row.variable.clone()));
        for hidden in rows.iter().filter(|row| row.hide_from_model) {
            self.partly_hidden.extend(output_variable.cloned());
            for row in rows {
                if leads_to(&hidden.path, &row.path) {
                    row.variables().for_each(|name| _ = self.hidden.entry(name).or_default());
                    self.hidden.entry(row.variable.clone()).or_default().push(row.path.clone());
                } else if leads_to(&row.path, &hidden.path) {
                    self.partly_hidden.insert(row.variable.clone());
                }
            }
        }
    }

    pub fn is_set(&self, name: &str) -> bool {
        self.all.contains_key(name)
    }

    /// By their references.
    pub fn setters(&self, name: &str) -> &[String] {
        self.all.get(name).map_or(&[], Vec::as_slice)
    }

    pub fn is_grouped(&self, name: &str) -> bool {
        self.grouped.contains(name)
    }

    pub fn is_sent(&self, name: &str) -> bool {
        self.sent.contains(name)
    }

    pub fn is_hidden(&self, name: &str) -> bool {
        self.hidden.contains_key(name)
    }

    pub fn is_even_partly_hidden(&self, name: &str) -> bool {
        self.is_hidden(name) || self.partly_hidden.contains(name)
    }

    /// The keys under which the rows that hide a variable find its value.
    pub(crate) fn keys_of(&self, name: &str) -> impl Iterator<Item = String> {
        let paths = self.hidden.get(name).into_iter().flatten().filter_map(|path| Path::parse(path).ok());
        paths.map(|path| path.last_key().unwrap_or_default().into())
    }
}

/// Going by how the paths are written, since there is no answer to try them on.
fn leads_to(outer: &str, inner: &str) -> bool {
    inner.trim().strip_prefix(outer.trim()).is_some_and(|rest| rest.is_empty() || rest.starts_with(['.', '[']))
}
