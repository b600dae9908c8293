//! Reads and replaces the save file so that nothing is lost.

use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{env, fs};

use anyhow::{Context, Result, anyhow, bail, ensure};
use etcetera::base_strategy::{BaseStrategy, choose_native_strategy};

use super::{disk, versions};
use crate::printable::print_error;
use crate::save::SaveData;

/// A second copy of the save file, which stands in when the first is damaged.
const SPARE: &str = "spare.json";
/// The largest save that is read or written. A usual file has 50 KiB.
const MAX_MEBIBYTES: u64 = 256;
const MAX_BYTES: u64 = MAX_MEBIBYTES << 20;
/// How long to wait for the lock. A window that is stopped while it holds it must not hold up the
/// others for ever.
const LOCK_TIMEOUT: Duration = Duration::from_secs(10);

/// What reading the save file has given.
#[derive(Default)]
pub struct LoadedSave {
    /// The data, or `None` if the file is damaged and has no spare. With no file, it is a fresh
    /// start.
    pub data: Option<SaveData>,
    pub damage: Option<anyhow::Error>,
}

/// The folder that holds the save file, its spare and its lock.
pub struct SaveFolder {
    path: PathBuf,
}

/// The save after a change has been written.
pub struct UpdatedSave {
    pub data: SaveData,
    /// Where the old file is kept, if it was damaged.
    pub damaged_copy: Option<PathBuf>,
}

impl SaveFolder {
    pub fn locate() -> Result<Self> {
        // etcetera wants a home folder even where this makes it needless.
        let has_xdg = cfg!(all(unix, not(target_os = "macos")));
        let given = env::var_os("XDG_DATA_HOME")
            .map(PathBuf::from)
            .filter(|path| has_xdg && path.is_absolute());
        let data = given.or_else(|| Some(choose_native_strategy().ok()?.data_dir()));
        Ok(Self { path: data.context("there is no home folder")?.join("numtac") })
    }

    pub fn file(&self) -> PathBuf {
        self.path.join("save.json")
    }

    /// Reads the save. A file that cannot be opened, or is from a newer version, is an error and
    /// must be left alone.
    pub fn read(&self) -> Result<LoadedSave> {
        // This needs no lock, since the file is only ever replaced whole.
        let bytes = match disk::read(&self.file(), MAX_BYTES) {
            Err(error) if error.kind() == ErrorKind::NotFound => {
                return Ok(LoadedSave { data: Some(SaveData::default()), damage: None });
            }
            other => other.with_context(|| self.file().display().to_string())?,
        };
        let (json, _, is_garbled) = encoding_rs::UTF_8.decode(&bytes);
        let damage = match versions::decode(&json) {
            Ok(_) if is_garbled => anyhow!("it is not all UTF-8"),
            Ok(data) => return Ok(LoadedSave { data: Some(data), damage: None }),
            Err(damage) => damage,
        };
        if let Some(version) = versions::newer_version(&json) {
            bail!("a newer numtac (format {version}) wrote {}", self.file().display());
        }
        Ok(LoadedSave { data: self.spare(), damage: Some(damage) })
    }

    /// Returns what was last written, if its second copy is sound.
    fn spare(&self) -> Option<SaveData> {
        let bytes = disk::read(&self.path.join(SPARE), MAX_BYTES).ok()?;
        versions::decode(str::from_utf8(&bytes).ok()?).ok()
    }

    /// Brings the spare up to `saved`, which the file holds. An older release or a restored backup
    /// leaves it behind.
    pub fn refresh_spare(&self, saved: &SaveData) -> Result<()> {
        if !self.file().exists() || self.spare().as_ref() == Some(saved) {
            return Ok(());
        }
        self.make_copies_private(saved);
        self.write(&self.path.join(SPARE), saved)
    }

    /// Reads the save for the commands that only read. They say that a file is damaged, and leave
    /// it to the game.
    pub fn read_and_warn(&self) -> Result<SaveData> {
        let LoadedSave { data, damage } = self.read()?;
        let Some(reason) = damage else { return Ok(data.unwrap_or_default()) };
        let warning =
            format!("{} is damaged: {reason}; the game will set it aside", self.file().display());
        let Some(spare) = data else { bail!(warning) };
        print_error(format_args!("{warning}, and go on with what is shown here"));
        Ok(spare)
    }

    /// Edits the save under the lock, after reading it again, since other windows may have saved in
    /// the meantime. If nothing can be read of the file, `known` stands in for it.
    pub fn change(
        &self,
        known: &SaveData,
        edit: impl FnOnce(&mut SaveData) -> Result<()>,
    ) -> Result<UpdatedSave> {
        let lock = disk::create_folder(&self.path)
            .and_then(|()| disk::lock(&self.path.join("save.lock"), LOCK_TIMEOUT));
        let _lock = lock.with_context(|| self.path.display().to_string())?;
        let found = self.read()?;
        let mut data = found.data.unwrap_or_else(|| known.clone());
        edit(&mut data)?;
        let damaged_copy =
            if found.damage.is_some() { Some(self.copy_damaged_file()?) } else { None };

        self.make_copies_private(&data);
        if let Err(error) = self.write(&self.file(), &data) {
            // The damaged file is still in its place, and the next try copies it again.
            if let Some(copy) = damaged_copy {
                let _ = fs::remove_file(copy);
            }
            return Err(error);
        }
        // The change has been saved, with or without this.
        let _ = self.write(&self.path.join(SPARE), &data);
        Ok(UpdatedSave { data, damaged_copy })
    }

    pub fn back_up(&self, data: &SaveData) -> Result<PathBuf> {
        let backup = self.unused_name("backup");
        self.write(&backup, data)?;
        Ok(backup)
    }

    /// Writes `data` to `path` with the save file's permissions. If it has the key, others lose theirs.
    fn write(&self, path: &Path, data: &SaveData) -> Result<()> {
        let mut permissions = fs::metadata(self.file()).map(|found| found.permissions()).ok();
        if data.friends.keys.is_some() {
            permissions = permissions.map(disk::for_the_owner_alone);
        }
        let json = versions::encode(data)?;
        ensure!(json.len() as u64 <= MAX_BYTES, "it would be larger than {MAX_MEBIBYTES} MiB");
        disk::replace(path, json.as_bytes(), permissions)
            .with_context(|| path.display().to_string())
    }

    fn copy_damaged_file(&self) -> Result<PathBuf> {
        let copy = self.unused_name("damaged");
        // With no permissions given, a file is private. This one may have the key in it.
        let copied = disk::read(&self.file(), MAX_BYTES)
            .and_then(|bytes| disk::replace(&copy, &bytes, None));
        copied.context("cannot set the damaged save file aside")?;
        Ok(copy)
    }

    /// Closes the backups and damaged copies to other accounts, once `data` has a key that may be in them.
    fn make_copies_private(&self, data: &SaveData) {
        if data.friends.keys.is_none() {
            return;
        }
        for entry in fs::read_dir(&self.path).into_iter().flatten().flatten() {
            let name = entry.file_name().to_string_lossy().into_owned();
            let is_a_copy = name.starts_with("backup-") || name.starts_with("damaged-");
            if is_a_copy
                && let Ok(found) = entry.metadata()
                && found.is_file()
            {
                // Some file systems have no permissions to set.
                let _ = fs::set_permissions(
                    entry.path(),
                    disk::for_the_owner_alone(found.permissions()),
                );
            }
        }
    }

    fn unused_name(&self, kind: &str) -> PathBuf {
        let mut names = (1..).map(|number: u64| self.path.join(format!("{kind}-{number}.json")));
        names.find(|name| name.symlink_metadata().is_err()).unwrap_or_default()
    }
}
