//! Reading within a limit, and writing all or nothing.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use toolbooth_convert::export::ExportFile;
use toolbooth_core::{Message, Result, limits};

pub fn read(path: &Path) -> Result<Vec<u8>> {
    read_from(File::open(path), path)
}

/// `path` names the source in an error.
pub(crate) fn read_from(source: io::Result<impl Read>, path: &Path) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    // One byte past the limit is enough to know, also for a pipe that has no size.
    let read = source.and_then(|file| file.take(limits::FILE_BYTES as u64 + 1).read_to_end(&mut bytes));
    match read {
        Ok(length) if length > limits::FILE_BYTES => Err(too_large(path)),
        Ok(_) => Ok(bytes),
        Err(error) => Err(cannot_read(path, &error)),
    }
}

/// Leaves the old file or the new one, whole. A link is written through, and permissions are kept.
pub fn write(path: &Path, text: &str) -> Result<()> {
    let path = &fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
    let replace = || {
        let permissions = fs::metadata(path).ok().map(|metadata| metadata.permissions());
        if permissions.as_ref().is_some_and(fs::Permissions::readonly) {
            return Err(io::ErrorKind::PermissionDenied.into());
        }
        let file = staged(path, text)?;
        permissions.map_or(Ok(()), |permissions| file.as_file().set_permissions(permissions))?;
        file.persist(path).map(drop).map_err(|failure| failure.error)
    };
    replace().map_err(|error| cannot_write(path, &error))
}

/// Like [`write`], but refuses to replace a file.
pub fn create(path: &Path, text: &str) -> Result<()> {
    let file = staged(path, text).map_err(|error| cannot_write(path, &error))?;
    file.persist_noclobber(path).map(drop).map_err(|failure| match failure.error.kind() {
        io::ErrorKind::AlreadyExists => Message::FileExists { path: path.display().to_string() },
        _ => cannot_write(path, &failure.error),
    })
}

/// Gives the paths written.
pub fn write_export(folder: &Path, files: &[ExportFile]) -> Result<Vec<PathBuf>> {
    let write_one = |file: &ExportFile| {
        let path = folder.join(&file.path);
        write(&path, &file.text).map(|()| path)
    };
    files.iter().map(write_one).collect()
}

/// The text on disk beside `path`, since a rename is only atomic within a file system.
fn staged(path: &Path, text: &str) -> io::Result<tempfile::NamedTempFile> {
    let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
    fs::create_dir_all(folder)?;
    let mut file = tempfile::Builder::new().make_in(folder, |path| File::create_new(path))?;
    file.write_all(text.as_bytes())?;
    file.as_file().sync_all()?;
    Ok(file)
}

/// For the call log, which holds callers' data.
pub(crate) fn create_private_folder(path: &Path) -> Result<()> {
    let mut folder = fs::DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut folder, 0o700);
    folder.recursive(true).create(path).map_err(|error| cannot_write(path, &error))
}

/// A path typed into a field, where no shell has removed its quotes or read its `~`.
pub(crate) fn typed_path(text: &str) -> Result<PathBuf> {
    let path = Path::new(text.trim().trim_matches(['"', '\'']));
    match (path.strip_prefix("~"), dirs::home_dir()) {
        _ if path.as_os_str().is_empty() => Err(Message::MissingFolder),
        (Ok(rest), Some(home)) => Ok(home.join(rest)),
        _ => Ok(path.to_owned()),
    }
}

pub(crate) fn too_large(path: &Path) -> Message {
    Message::FileTooLarge { path: path.display().to_string(), mebibytes: limits::FILE_BYTES / limits::MIB }
}

fn cannot_read(path: &Path, error: &io::Error) -> Message {
    let path = path.display().to_string();
    match error.kind() {
        io::ErrorKind::NotFound => Message::FileNotFound { path },
        _ => Message::CannotRead { path, detail: error.to_string() },
    }
}

fn cannot_write(path: &Path, error: &io::Error) -> Message {
    Message::CannotWrite { path: path.display().to_string(), detail: error.to_string() }
}
