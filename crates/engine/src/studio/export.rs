//! The Export dialog.

use toolbooth_convert::export::{Export, Options, Target};
use toolbooth_core::{Locale, Result};

use super::Studio;
use crate::files;

impl Studio {
    pub fn preview_export(&self, only: Option<&[String]>, locale: Locale) -> Result<Export> {
        let open = self.open()?;
        Target::Dashboard.export(open.project(), Options { environment: open.environment(), only, locale })
    }

    /// Gives the paths written.
    pub fn write_export(&self, only: Option<&[String]>, locale: Locale, folder: &str) -> Result<Vec<String>> {
        let export = self.preview_export(only, locale)?;
        if let Some(error) = export.errors.into_iter().next() {
            return Err(error.message);
        }
        let written = files::write_export(&files::typed_path(folder)?, &export.files)?;
        Ok(written.iter().map(|path| path.display().to_string()).collect())
    }
}
