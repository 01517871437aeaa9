//! The environment in use.

use toolbooth_core::Result;
use toolbooth_editor::form::EnvironmentForm;

use super::{Overview, Studio};

impl Studio {
    pub fn select_environment(&self, name: &str) -> Result<Overview> {
        self.update(|open| Ok((open.clone().in_environment(Some(name))?, ())))?;
        self.remember()
    }

    pub fn environment_forms(&self) -> Result<Vec<EnvironmentForm>> {
        Ok(self.open()?.project().environments.iter().map(EnvironmentForm::new).collect())
    }
}
