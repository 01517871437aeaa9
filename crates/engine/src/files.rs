//! Reading within a limit, and writing all or nothing.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use toolbooth_core::project::Project;
use toolbooth_core::{Message, Result, limits};

const STAGED_SUFFIX: &str = ".toolbooth-saving";
/// No save takes this long.
const ABANDONED_AFTER: Duration = Duration::from_mins(10);

pub fn read(path: &Path) -> Result<Vec<u8>> {
    read_from(File::open(path), path)
}

/// `path` names the source in an error.
pub fn read_from(source: io::Result<impl Read>, path: &Path) -> Result<Vec<u8>> {
    // Doubling this ends just past the limit, and not at twice the limit.
    let mut bytes = Vec::with_capacity(limits::FILE_BYTES / 8192 + 1);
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
    swap_in(path, text.as_bytes(), None, || Ok(()))
}

/// Like [`write`], but only its owner can read it, whoever could before.
pub(crate) fn write_private(path: &Path, bytes: &[u8]) -> Result<()> {
    #[cfg(unix)]
    let permissions = Some(std::os::unix::fs::PermissionsExt::from_mode(0o600));
    #[cfg(not(unix))]
    let permissions = None;
    sweep(path);
    swap_in(path, bytes, permissions, || Ok(()))
}

/// Like [`write`], but gives up at the last moment if the file is there and `is_expected` refuses its bytes.
pub(crate) fn replace(path: &Path, bytes: &[u8], is_expected: impl FnOnce(&[u8]) -> bool) -> Result<()> {
    sweep(&fs::canonicalize(path).unwrap_or_else(|_| path.to_owned()));
    swap_in(path, bytes, None, || match read(path) {
        Ok(current) if !is_expected(&current) => Err(Message::FileChanged),
        _ => Ok(()),
    })
}

fn swap_in(
    path: &Path,
    bytes: &[u8],
    wanted: Option<fs::Permissions>,
    last_check: impl FnOnce() -> Result<()>,
) -> Result<()> {
    let path = &fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
    let prepare = || match fs::metadata(path).ok().map(|metadata| metadata.permissions()) {
        Some(permissions) if permissions.readonly() => Err(io::ErrorKind::PermissionDenied.into()),
        permissions => staged(path, bytes, wanted.or(permissions)),
    };
    let file = prepare().map_err(|error| cannot_write(path, &error))?;
    last_check()?;
    file.persist(path).map_err(|failure| cannot_write(path, &failure.error))?;
    // Makes the new name outlast a power cut. Not every system lets a folder be synced.
    let _ = File::open(folder_of(path)).and_then(|folder| folder.sync_all());
    Ok(())
}

/// Like [`write`], but refuses to replace a file.
pub fn create(path: &Path, text: &str) -> Result<()> {
    create_with(path, text.as_bytes())
}

pub(crate) fn create_with(path: &Path, bytes: &[u8]) -> Result<()> {
    let file = staged(path, bytes, None).map_err(|error| cannot_write(path, &error))?;
    file.persist_noclobber(path).map(drop).map_err(|failure| match failure.error.kind() {
        io::ErrorKind::AlreadyExists => Message::FileExists { path: path.display().to_string() },
        _ => cannot_write(path, &failure.error),
    })
}

/// The text on disk beside `path`, since a rename is only atomic within a file system.
fn staged(path: &Path, bytes: &[u8], permissions: Option<fs::Permissions>) -> io::Result<tempfile::NamedTempFile> {
    fs::create_dir_all(folder_of(path))?;
    let mut file =
        tempfile::Builder::new().suffix(STAGED_SUFFIX).make_in(folder_of(path), |path| File::create_new(path))?;
    permissions.map_or(Ok(()), |permissions| file.as_file().set_permissions(permissions))?;
    file.as_file_mut().write_all(bytes)?;
    file.as_file().sync_all()?;
    Ok(file)
}

/// Removes what killed saves left beside `path`.
fn sweep(path: &Path) {
    let is_abandoned = |entry: &fs::DirEntry| {
        let age = || entry.metadata().ok()?.modified().ok()?.elapsed().ok();
        entry.file_name().to_string_lossy().ends_with(STAGED_SUFFIX) && age().is_some_and(|age| age > ABANDONED_AFTER)
    };
    for entry in fs::read_dir(folder_of(path)).into_iter().flatten().flatten().filter(is_abandoned) {
        let _ = fs::remove_file(entry.path());
    }
}

fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// Waits until no other process holds it. Where nothing can be locked, work goes on without.
pub(crate) fn lock(path: &Path) -> Option<File> {
    File::options().append(true).read(true).create(true).open(path).ok().filter(|file| file.lock().is_ok())
}

/// Waits for the turn to rewrite `path`, whatever the data folders of those who want it. The lock is on its folder,
/// since a save replaces the file, and a lock file would show in git.
pub(crate) fn lock_to_rewrite(path: &Path) -> Option<File> {
    let path = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
    // Windows and some network drives cannot lock a folder.
    let elsewhere = || {
        let name = format!("toolbooth-{}.lock", crate::history::fingerprint(path.as_os_str().as_encoded_bytes()));
        lock(&std::env::temp_dir().join(name))
    };
    File::open(folder_of(&path)).ok().filter(|folder| folder.lock().is_ok()).or_else(elsewhere)
}

/// Fails when writing a report to `path` would replace `project`, or any other.
pub fn require_no_project(path: &Path, project: &Path) -> Result<()> {
    let is_same = fs::canonicalize(path).is_ok_and(|real| fs::canonicalize(project).is_ok_and(|other| real == other));
    if is_same || path.is_file() && read(path).is_ok_and(|bytes| Project::is_in(&bytes)) {
        return Err(Message::WouldReplaceProject { path: path.display().to_string() });
    }
    Ok(())
}

pub(crate) fn remove(path: &Path) -> Result<()> {
    fs::remove_file(path).map_err(|error| cannot_write(path, &error))
}

/// Renames a file, and gives its new path.
pub(crate) fn set_aside(path: &Path, label: &str) -> Result<PathBuf> {
    let aside = dated(path, label);
    fs::rename(path, &aside).map_err(|error| cannot_write(&aside, &error)).map(|()| aside)
}

/// `vault.age` becomes `vault.locked-20270131-093000-123.age`.
pub(crate) fn dated(path: &Path, label: &str) -> PathBuf {
    let (now, extension) = (jiff::Timestamp::now(), path.extension().unwrap_or_default());
    path.with_extension(format!("{label}-{}.{}", now.strftime("%Y%m%d-%H%M%S-%3f"), extension.display()))
}

/// For the call log, which holds callers' data.
pub(crate) fn create_private_folder(path: &Path) -> Result<()> {
    let mut folder = fs::DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut folder, 0o700);
    folder.recursive(true).create(path).map_err(|error| cannot_write(path, &error))
}

/// Likewise, since `TOOLBOOTH_HOME` can name a folder that others may read.
pub(crate) fn create_private_file(path: &Path) {
    let mut file = File::options();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut file, 0o600);
    // It is there already, or opening it will tell what is wrong.
    let _ = file.write(true).create_new(true).open(path);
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

pub(crate) fn read_typed(path: &str) -> Result<Vec<u8>> {
    read(&typed_path(path)?)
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
