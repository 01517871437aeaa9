use std::collections::HashSet;

use indexmap::IndexSet;

use crate::project::{Action, Project};
use crate::template;

/// The variables that a project's actions set.
#[derive(Default)]
pub struct Variables {
    all: HashSet<String>,
    /// Of hidden rows, and of rows inside those.
    hidden: HashSet<String>,
    /// Of rows around hidden ones, and whole answers.
    partly_hidden: HashSet<String>,
}

impl Variables {
    /// `draft` may not be saved in `project` yet.
    pub fn of(project: &Project, draft: Option<&Action>) -> Self {
        let mut variables = Self::default();
        for action in project.web_services.iter().flat_map(|service| &service.actions).chain(draft) {
            variables.all.extend(action.variables());
            for hidden in action.mappings.iter().filter(|row| row.hide_from_model) {
                variables.partly_hidden.extend(action.output_variable());
                for row in &action.mappings {
                    if leads_to(&hidden.path, &row.path) {
                        variables.hidden.extend(row.variables());
                    } else if leads_to(&row.path, &hidden.path) {
                        variables.partly_hidden.insert(row.variable.clone());
                    }
                }
            }
        }
        variables
    }

    pub fn unknown_in(&self, text: &str) -> IndexSet<String> {
        used(text, |name| !self.all.contains(name))
    }

    pub fn hidden_in(&self, text: &str) -> IndexSet<String> {
        used(text, |name| self.hidden.contains(name))
    }

    pub fn even_partly_hidden_in(&self, text: &str) -> IndexSet<String> {
        used(text, |name| self.hidden.contains(name) || self.partly_hidden.contains(name))
    }
}

fn used(text: &str, is_wanted: impl Fn(&str) -> bool) -> IndexSet<String> {
    template::holes(text).filter(|name| is_wanted(name)).map(str::to_owned).collect()
}

/// Going by how the paths are written, since there is no answer to try them on.
fn leads_to(outer: &str, inner: &str) -> bool {
    inner.trim().strip_prefix(outer.trim()).is_some_and(|rest| rest.is_empty() || rest.starts_with(['.', '[']))
}
