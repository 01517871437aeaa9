use std::collections::HashSet;

use indexmap::IndexSet;

use crate::project::{Action, Mapping, Project};
use crate::template;

/// The variables that a project's actions set.
pub struct Variables {
    all: HashSet<String>,
    hidden: HashSet<String>,
}

impl Variables {
    /// `draft` may not be saved in `project` yet.
    pub fn of(project: &Project, draft: Option<&Action>) -> Self {
        let actions = || project.web_services.iter().flat_map(|service| &service.actions).chain(draft);
        let hidden_rows = actions().flat_map(|action| &action.mappings).filter(|row| row.hide_from_model);
        Self {
            all: actions().flat_map(Action::variables).collect(),
            hidden: hidden_rows.flat_map(Mapping::variables).collect(),
        }
    }

    pub fn unknown_in(&self, text: &str) -> IndexSet<String> {
        template::holes(text).filter(|name| !self.all.contains(*name)).map(str::to_owned).collect()
    }

    pub fn hidden_in(&self, text: &str) -> IndexSet<String> {
        template::holes(text).filter(|name| self.hidden.contains(*name)).map(str::to_owned).collect()
    }
}
