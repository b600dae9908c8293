//! Copies a student's file, with the files beside it, so that nothing that it does reaches theirs.

use std::fs::{self, DirEntry};
use std::io;
use std::path::{self, Path, PathBuf};

use tempfile::TempDir;

use super::LoadError;
use super::submissions::{Submission, has_extension, is_clutter};

pub const MAX_FILE_BYTES: u64 = 1 << 20;
/// The most that is copied of what stands beside a file.
const MAX_NEIGHBOURS: usize = 100;
const MAX_NEIGHBOUR_BYTES: u64 = 16 << 20;

/// A temporary folder with a copy of one student's file.
pub struct Workspace {
    pub folder: TempDir,
    pub copy: PathBuf,
    /// The folder that the file came from. What was not copied can still be imported from there.
    pub home: PathBuf,
}

/// What may still be copied.
struct Allowance {
    files: usize,
    bytes: u64,
}

impl Workspace {
    pub fn new(parent: &Path, submission: &Submission) -> Result<Self, LoadError> {
        let source = read_source(submission)?;
        let whole = path::absolute(&submission.path)?;
        let (home, name) = whole.parent().zip(whole.file_name()).ok_or(LoadError::NotAFile)?;
        let folder = TempDir::new_in(parent)?;
        copy_neighbours(home, folder.path(), &String::from_utf8_lossy(&source));
        let copy = folder.path().join(name);
        fs::write(&copy, source)?;
        Ok(Self { folder, copy, home: home.into() })
    }
}

fn read_source(submission: &Submission) -> Result<Vec<u8>, LoadError> {
    let file = &submission.path;
    let metadata = fs::metadata(file).map_err(LoadError::Unreadable)?;
    match metadata {
        _ if metadata.is_dir() => Err(LoadError::NoSuchFile),
        _ if !metadata.is_file() => Err(LoadError::NotAFile),
        _ if has_extension(file, "zip") => Err(LoadError::Zip),
        _ if has_extension(file, "ipynb") => Err(LoadError::Notebook),
        _ if metadata.len() > MAX_FILE_BYTES => Err(LoadError::TooLarge),
        _ => fs::read(file).map_err(LoadError::Unreadable),
    }
}

/// Copies what `source` and its helpers name first, and then the other data files. Other Python files and folders
/// are left, since they may be the rest of the class's.
fn copy_neighbours(home: &Path, to: &Path, source: &str) {
    let is_data = |entry: &DirEntry| entry.path().is_file() && !has_extension(&entry.path(), "py");
    let (mut named, mut others) = (Vec::new(), entries(home));
    let mut sources = vec![source.to_owned()];
    while let Some(source) = sources.pop()
        && named.len() < MAX_NEIGHBOURS
    {
        let is_named = |entry: &mut DirEntry| {
            entry.path().file_stem().is_some_and(|stem| source.contains(&*stem.to_string_lossy()))
        };
        for entry in others.extract_if(.., is_named) {
            sources.extend(helper_source(&entry));
            named.push(entry);
        }
    }
    let mut allowance = Allowance { files: MAX_NEIGHBOURS, bytes: MAX_NEIGHBOUR_BYTES };
    for entry in named.into_iter().chain(others.into_iter().filter(is_data)) {
        // A file that cannot be copied is one that Python could not have opened either.
        let _ = allowance.copy(&entry, to);
    }
}

fn helper_source(entry: &DirEntry) -> Option<String> {
    let is_small = entry.metadata().is_ok_and(|it| it.is_file() && it.len() <= MAX_FILE_BYTES);
    (is_small && has_extension(&entry.path(), "py"))
        .then(|| fs::read_to_string(entry.path()).ok())?
}

fn entries(folder: &Path) -> Vec<DirEntry> {
    let all = fs::read_dir(folder).into_iter().flatten().flatten();
    let mut entries: Vec<DirEntry> = all.filter(|entry| !is_clutter(&entry.path())).collect();
    entries.sort_by_key(DirEntry::file_name);
    entries
}

impl Allowance {
    fn copy(&mut self, entry: &DirEntry, to: &Path) -> io::Result<()> {
        let Some(files) = self.files.checked_sub(1) else { return Ok(()) };
        self.files = files;
        let copy = to.join(entry.file_name());
        if entry.file_type()?.is_dir() {
            fs::create_dir(&copy)?;
            return entries(&entry.path()).iter().try_for_each(|inner| self.copy(inner, &copy));
        }
        let metadata = fs::metadata(entry.path())?;
        if metadata.is_file() && metadata.len() <= self.bytes {
            self.bytes -= metadata.len();
            // `fs::copy` would keep a file read-only.
            fs::write(copy, fs::read(entry.path())?)?;
        }
        Ok(())
    }
}
