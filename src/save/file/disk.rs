//! Provides file operations that also work on awkward file systems.

use std::fs::{self, DirBuilder, File, Permissions, TryLockError};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::thread;
use std::time::{Duration, Instant};

use tempfile::NamedTempFile;

const DRAFT: &str = ".numtac-draft-";
/// The age at which a draft is taken to be abandoned. A younger one may be another window's, where
/// there are no locks.
const MAX_WRITE_TIME: Duration = Duration::from_secs(60);
const LOCK_RETRY: Duration = Duration::from_millis(2);
/// The most symbolic links to follow, which is as many as Linux does.
const MAX_LINKS: usize = 40;
/// The code of `EIO`, which is the same on every Unix.
const INPUT_OUTPUT_ERROR: i32 = 5;

/// Creates a folder with its parents, for the user alone, as the XDG specification asks.
pub fn create_folder(path: &Path) -> io::Result<()> {
    let mut builder = DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    builder.recursive(true).create(path)
}

/// Takes a lock that lasts as long as the returned file. Returns `None` where there are no locks,
/// as on Android and some NFS.
pub fn lock(path: &Path, timeout: Duration) -> io::Result<Option<File>> {
    let file = File::options().create(true).append(true).read(true).open(path)?;
    let start = Instant::now();
    loop {
        match file.try_lock() {
            Ok(()) => return Ok(Some(file)),
            Err(TryLockError::Error(_)) => return Ok(None),
            Err(TryLockError::WouldBlock) if start.elapsed() < timeout => thread::sleep(LOCK_RETRY),
            Err(TryLockError::WouldBlock) => {
                return Err(io::Error::other("another numtac holds on to the save file"));
            }
        }
    }
}

pub fn read(path: &Path, max_bytes: u64) -> io::Result<Vec<u8>> {
    // Opening a pipe would wait for ever.
    let metadata = fs::metadata(path)?;
    if !metadata.is_file() {
        return Err(io::Error::other("not a file"));
    }
    if metadata.len() > max_bytes {
        return Err(io::Error::other(format!("larger than {} MiB", max_bytes >> 20)));
    }
    fs::read(path)
}

/// Replaces a file by writing, syncing and renaming, so that a crash at any moment leaves the old
/// file or the new one. A symbolic link stays, and what it points to is replaced.
pub fn replace(path: &Path, content: &[u8], permissions: Option<Permissions>) -> io::Result<()> {
    let target = followed(path);
    let folder = target.parent().ok_or(ErrorKind::IsADirectory)?;
    remove_drafts(folder);
    let draft = NamedTempFile::with_prefix_in(DRAFT, folder);
    let mut draft = draft.map_err(|error| error.kind())?;
    if let Some(permissions) = permissions {
        // Some file systems have none to set.
        let _ = draft.as_file().set_permissions(permissions);
    }
    draft.as_file_mut().write_all(content)?;
    sync(draft.as_file())?;
    // Unlike `persist`, this also replaces a file that another program has open on Windows.
    let draft = draft.into_temp_path().keep()?;
    fs::rename(&draft, &target).inspect_err(|_| _ = fs::remove_file(&draft))?;
    // The change has been made. Calling this a failure would get it made twice.
    let _ = File::open(folder).and_then(|folder| folder.sync_all());
    Ok(())
}

/// Removes the drafts of writers that were killed.
fn remove_drafts(folder: &Path) {
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        let age = || entry.metadata().ok()?.modified().ok()?.elapsed().ok();
        if entry.file_name().to_string_lossy().starts_with(DRAFT) && age() > Some(MAX_WRITE_TIME) {
            let _ = fs::remove_file(entry.path());
        }
    }
}

/// Syncs `file`. Some file systems cannot, which is no reason not to save; a write that failed is.
fn sync(file: &File) -> io::Result<()> {
    let has_failed = |error: &io::Error| {
        matches!(error.kind(), ErrorKind::StorageFull | ErrorKind::QuotaExceeded)
            || (cfg!(unix) && error.raw_os_error() == Some(INPUT_OUTPUT_ERROR))
    };
    let synced = file
        .sync_all()
        .or_else(|error| if has_failed(&error) { Err(error) } else { plain_sync(file) });
    match synced {
        Err(error) if has_failed(&error) => Err(error),
        _ => Ok(()),
    }
}

/// Calls `fsync`. On macOS `sync_all` asks for more than that, which a network folder refuses.
#[cfg(unix)]
fn plain_sync(file: &File) -> io::Result<()> {
    use std::os::fd::AsRawFd;

    // SAFETY: The descriptor is open for as long as `file` is borrowed.
    let status = unsafe { libc::fsync(file.as_raw_fd()) };
    if status == 0 { Ok(()) } else { Err(io::Error::last_os_error()) }
}

#[cfg(not(unix))]
fn plain_sync(_: &File) -> io::Result<()> {
    Ok(())
}

/// Returns `permissions` without those of other accounts. On Windows the folder is the user's own.
pub fn for_the_owner_alone(permissions: Permissions) -> Permissions {
    #[cfg(unix)]
    let permissions = {
        use std::os::unix::fs::PermissionsExt;
        Permissions::from_mode(permissions.mode() & 0o700)
    };
    permissions
}

/// Returns where the symbolic links from `path` lead. Unlike `canonicalize`, this also finds a
/// target that does not exist yet.
fn followed(path: &Path) -> PathBuf {
    let next = |link: &PathBuf| Some(link.parent()?.join(fs::read_link(link).ok()?));
    std::iter::successors(Some(path.to_owned()), next).take(MAX_LINKS).last().unwrap_or_default()
}
