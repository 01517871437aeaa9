//! The engine, as a command has it.

use std::ops::Deref;

use toolbooth_engine::Engine;

use crate::output::Output;

/// Any query may find the database damaged, so that is said at the command's end, however it ends.
pub struct Desk(Engine);

impl Desk {
    pub fn for_user() -> Self {
        Self(Engine::for_user())
    }
}

impl Deref for Desk {
    type Target = Engine;

    fn deref(&self) -> &Engine {
        &self.0
    }
}

impl Drop for Desk {
    fn drop(&mut self) {
        if let Some(trouble) = self.0.untold_trouble() {
            Output::note(&format!("warning: {trouble}"));
        }
    }
}
