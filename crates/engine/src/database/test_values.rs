//! The personal values of imported requests, which fill the test pane and stay out of the project file.

use toolbooth_convert::import::TestValues;

use super::Database;
use crate::OpenProject;

const MOST_KEPT: usize = 500;

impl Database {
    /// Oldest first.
    pub fn test_values(&self, open: &OpenProject) -> Vec<TestValues> {
        self.stored(&setting(open)).unwrap_or_default()
    }

    /// The import is saved by now, and a pane that starts empty is no reason to call it failed.
    pub fn keep_test_values(&self, open: &OpenProject, imported: Vec<TestValues>) {
        let before = self.test_values(open);
        let mut all = before.clone();
        all.retain(|earlier| !imported.iter().any(|values| values.replaces(earlier)));
        all.extend(imported.into_iter().filter(|values| !values.is_empty()));
        all.drain(..all.len().saturating_sub(MOST_KEPT));
        if all != before {
            let _ = self.store(&setting(open), &all);
        }
    }
}

fn setting(open: &OpenProject) -> String {
    format!("test values of {}", open.key())
}
