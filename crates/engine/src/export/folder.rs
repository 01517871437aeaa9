//! An export's folder, which holds one environment and follows the project.

use std::fs;
use std::path::{Path, PathBuf};

use serde::Serialize;
use toolbooth_convert::export::{ExportFile, FOLDERS, Target, environment_of, is_own_file, stale_files};
use toolbooth_core::{Message, Result};
use ts_rs::TS;

use crate::{OpenProject, files};

#[derive(Debug, Default, PartialEq, Eq, Serialize, TS)]
pub struct WrittenExport {
    pub files: Vec<String>,
    /// Those of tools and services that the project no longer has.
    pub removed: Vec<String>,
}

/// Changes nothing if it would replace a file of the user's, or of another environment.
pub fn update(folder: &Path, open: &OpenProject, target: Target, exported: &[ExportFile]) -> Result<WrittenExport> {
    let read = |path: &str| {
        let path = Some(folder.join(path)).filter(|path| path.is_file())?;
        String::from_utf8(files::read(&path).ok()?).ok()
    };
    let shown = |path: PathBuf| path.display().to_string();
    // An environment that has since been renamed or deleted has no claim.
    let is_other = |name: &String| {
        open.environment_name() != Some(name.as_str()) && open.project().environment(Some(name)).is_ok()
    };
    if let Some(environment) = exported.iter().filter_map(|file| environment_of(&read(&file.path)?)).find(is_other) {
        return Err(Message::FolderOfOtherEnvironment { path: shown(folder.into()), environment });
    }
    let stale =
        if target == Target::Dashboard { stale_files(open.project(), listing(folder), read) } else { Vec::new() };
    let is_free = |ExportFile { path, text }: &ExportFile| {
        folder.join(path).symlink_metadata().is_err()
            || read(path).as_ref() == Some(text)
            || is_own_file(path, read)
            // On macOS and Windows, a name that only changed its case still finds the old file.
            || stale.iter().any(|old| old.eq_ignore_ascii_case(path) && read(old) == read(path))
    };
    if let Some(taken) = exported.iter().find(|file| !is_free(file)) {
        return Err(Message::NotOwnFile { path: shown(folder.join(&taken.path)) });
    }
    let mut written = WrittenExport::default();
    // First, since the new sheet no longer vouches for them.
    for path in stale.iter().map(|path| folder.join(path)) {
        files::remove(&path)?;
        // Fails unless that was its last file.
        let _ = path.parent().map(fs::remove_dir);
        written.removed.push(shown(path));
    }
    for file in exported {
        let path = folder.join(&file.path);
        files::write(&path, &file.text)?;
        written.files.push(shown(path));
    }
    Ok(written)
}

/// The plain files where an export has its JSON, by the paths that it gives them.
fn listing(folder: &Path) -> Vec<String> {
    let inside = |name: &str| {
        let entries = fs::read_dir(folder.join(name)).into_iter().flatten().flatten();
        let plain = entries.filter(|entry| entry.file_type().is_ok_and(|kind| kind.is_file()));
        plain.map(|entry| format!("{name}/{}", entry.file_name().display())).collect::<Vec<_>>()
    };
    let mut paths = FOLDERS.map(inside).concat();
    paths.sort();
    paths
}
