//! Writes each phone call to a file of its own, for `replay`.

use std::fs::{DirBuilder, OpenOptions};
use std::io::{self, Write};
#[cfg(unix)]
use std::os::unix::fs::{DirBuilderExt, OpenOptionsExt};
use std::path::{Path, PathBuf};

use toolbooth_core::state::digest;
use toolbooth_core::{Message, Result, json};

use crate::{Served, Witness};

/// Only its user may read the files, since they hold what callers said and what the APIs answered.
pub struct Recorder(PathBuf);

impl Recorder {
    pub fn new(folder: &Path) -> Result<Self> {
        let mut builder = DirBuilder::new();
        #[cfg(unix)]
        builder.mode(0o700);
        let cannot =
            |error: io::Error| Message::CannotWrite { path: folder.display().to_string(), detail: error.to_string() };
        builder.recursive(true).create(folder).map_err(cannot)?;
        Ok(Self(folder.to_owned()))
    }

    /// One write for each line, so that replicas can share a file.
    fn append(&self, served: &Served<'_>) -> io::Result<()> {
        let id = &served.state.id;
        let is_plain = id.len() <= 100 && id.chars().all(|c| c.is_ascii_alphanumeric() || matches!(c, '_' | '-'));
        let path = self.0.join(format!("{}.jsonl", if is_plain { id.clone() } else { digest(id) }));
        let mut options = OpenOptions::new();
        #[cfg(unix)]
        options.mode(0o600);
        options.create(true).append(true).open(path)?.write_all((json::compact(&served.line()) + "\n").as_bytes())
    }
}

impl Witness for Recorder {
    fn saw(&self, served: &Served<'_>) {
        if let Err(error) = self.append(served) {
            tracing::warn!(call = served.context.id.as_deref(), "the call was not recorded: {error}");
        }
    }
}
