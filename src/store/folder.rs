//! Reading and replacing the save file so that nothing is lost.

use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, anyhow, bail, ensure};
use etcetera::base_strategy::{BaseStrategy, choose_native_strategy};

use super::versions::{self, Unreadable};
use crate::progress::{Change, Progress};

const MAX_BYTES: u64 = 1 << 20;
/// A window that is stopped while it holds the lock must not keep the others from quitting.
const LOCK_PATIENCE: Duration = Duration::from_secs(10);
const LOCK_RETRY: Duration = Duration::from_millis(2);

pub enum Found {
    /// What the file holds; nothing, if there is no file.
    Sound(Box<Progress>),
    Damaged(anyhow::Error),
}

pub struct Folder {
    path: PathBuf,
}

/// The right to change the save file, which one process has at a time.
pub struct Locked<'a> {
    folder: &'a Folder,
    _lock: File,
}

impl Folder {
    pub fn locate() -> Result<Self> {
        let platform = choose_native_strategy().map_err(|_| anyhow!("there is no home folder"))?;
        Ok(Self { path: platform.data_dir().join("numtac") })
    }

    pub fn file(&self) -> PathBuf {
        self.path.join("save.json")
    }

    /// Needs no lock, since the file is only ever replaced whole.
    ///
    /// A file that cannot be read, or is from a newer version, is an error and must be left alone.
    pub fn read(&self) -> Result<Found> {
        let path = self.file();
        let bytes = match read_start(&path) {
            Err(error) if error.kind() == ErrorKind::NotFound => {
                return Ok(Found::Sound(Box::default()));
            }
            other => other.with_context(|| path.display().to_string())?,
        };
        if bytes.len() as u64 > MAX_BYTES {
            return Ok(Found::Damaged(anyhow!("it is larger than 1 MiB")));
        }
        match versions::decode(&bytes) {
            Ok(progress) => Ok(Found::Sound(progress.into())),
            Err(Unreadable::Damaged(reason)) => Ok(Found::Damaged(reason)),
            Err(Unreadable::Newer(version)) => {
                bail!("a newer numtac (format {version}) wrote {}", path.display())
            }
        }
    }

    /// Lock, reread, add: other windows may have saved in the meantime. Returns what the file now
    /// holds, and where the old one went if it was damaged.
    pub fn apply(&self, changes: &[Change]) -> Result<(Progress, Option<PathBuf>)> {
        let locked = self.lock()?;
        let (mut saved, aside) = locked.read()?;
        changes.iter().for_each(|change| saved.apply(change));
        locked.write(&saved)?;
        Ok((saved, aside))
    }

    pub fn lock(&self) -> Result<Locked<'_>> {
        let open = || {
            fs::create_dir_all(&self.path)?;
            File::options().create(true).append(true).read(true).open(self.path.join("save.lock"))
        };
        let (lock, start) =
            (open().with_context(|| self.path.display().to_string())?, Instant::now());
        loop {
            match lock.try_lock() {
                Ok(()) => return Ok(Locked { folder: self, _lock: lock }),
                Err(TryLockError::Error(error)) => {
                    return Err(error).context("cannot lock the save file");
                }
                Err(TryLockError::WouldBlock) => thread::sleep(LOCK_RETRY),
            }
            ensure!(start.elapsed() < LOCK_PATIENCE, "another numtac holds on to the save file");
        }
    }
}

impl Locked<'_> {
    /// What the file holds now, and where it was moved to if it was damaged.
    pub fn read(&self) -> Result<(Progress, Option<PathBuf>)> {
        match self.folder.read()? {
            Found::Sound(progress) => Ok((*progress, None)),
            Found::Damaged(_) => {
                let aside = self.unused_name("damaged");
                fs::rename(self.folder.file(), &aside)
                    .context("cannot set the damaged save file aside")?;
                Ok((Progress::default(), Some(aside)))
            }
        }
    }

    pub fn write(&self, progress: &Progress) -> Result<()> {
        self.write_to(&self.folder.file(), progress)
    }

    pub fn back_up(&self, progress: &Progress) -> Result<PathBuf> {
        let backup = self.unused_name("backup");
        self.write_to(&backup, progress).map(|()| backup)
    }

    /// Write, sync, rename: a crash at any moment leaves the old file or the new one.
    fn write_to(&self, path: &Path, progress: &Progress) -> Result<()> {
        let (draft, json) = (self.folder.path.join("save.new"), versions::encode(progress)?);
        let replace = || {
            let mut file = File::create(&draft)?;
            file.write_all(json.as_bytes())?;
            file.sync_all()?;
            fs::rename(&draft, path)
        };
        if let Err(error) = replace() {
            let _ = fs::remove_file(&draft);
            return Err(error).with_context(|| path.display().to_string());
        }
        // The change has been made. Calling this a failure would get its games counted twice.
        let _ = File::open(&self.folder.path).and_then(|folder| folder.sync_all());
        Ok(())
    }

    fn unused_name(&self, kind: &str) -> PathBuf {
        let mut names =
            (1..).map(|number: u64| self.folder.path.join(format!("{kind}-{number}.json")));
        names.find(|name| name.symlink_metadata().is_err()).unwrap_or_default()
    }
}

fn read_start(path: &Path) -> io::Result<Vec<u8>> {
    // Opening a pipe would wait for ever.
    if !fs::metadata(path)?.is_file() {
        return Err(io::Error::other("not a file"));
    }
    let mut bytes = Vec::new();
    File::open(path)?.take(MAX_BYTES + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}
