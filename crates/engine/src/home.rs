use std::path::Path;

use crate::Engine;

impl Engine {
    /// The data folder.
    pub fn home(&self) -> &Path {
        &self.home
    }
}
