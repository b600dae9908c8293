//! Writes a window's changes to the save file, for every front end.

use std::fmt;
use std::path::PathBuf;

use super::file::SaveFolder;
use crate::printable::printable;
use crate::save::{SaveChange, SaveData};

/// What the player should know about the save file.
pub enum SaveError {
    SetAside(PathBuf),
    CannotSave(anyhow::Error),
}

impl fmt::Display for SaveError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::SetAside(path) => {
                write!(f, "The save file was damaged. It is kept as {}", printable(path.display()))
            }
            Self::CannotSave(error) => write!(f, "Cannot save: {}", causes(error)),
        }
    }
}

/// Returns the causes of `error`, the root first, since a narrow window may cut a long path short.
pub fn causes(error: &anyhow::Error) -> String {
    error.chain().rev().map(printable).collect::<Vec<_>>().join(": ")
}

/// The writer of one window's changes, which keeps them until a write succeeds.
pub struct Saver {
    folder: SaveFolder,
    /// What the file held last, in case it is damaged while this window is open.
    known: SaveData,
    /// The changes of failed writes, which go into the next one.
    unwritten: Vec<SaveChange>,
    /// Whether the file was damaged when it was read. A write sets it aside.
    needs_repair: bool,
}

impl Saver {
    /// Reads the save file. Fails if there is none that may be written.
    pub fn open() -> Result<Self, SaveError> {
        let folder = SaveFolder::locate().map_err(SaveError::CannotSave)?;
        let found = folder.read().map_err(SaveError::CannotSave)?;
        Ok(Self {
            folder,
            known: found.data.unwrap_or_default(),
            unwritten: Vec::new(),
            needs_repair: found.damage.is_some(),
        })
    }

    /// Returns what the file held when it was last read or written.
    pub fn data(&self) -> &SaveData {
        &self.known
    }

    /// Returns what the file holds, unless some of this window's changes are still unwritten.
    pub fn data_if_complete(&self) -> Option<&SaveData> {
        self.unwritten.is_empty().then_some(&self.known)
    }

    /// Writes `changes`, and waits for the disk.
    pub fn save(&mut self, changes: Vec<SaveChange>) -> Option<SaveError> {
        if changes.is_empty() && !self.needs_repair {
            return None;
        }
        self.unwritten.extend(changes);
        self.write()
    }

    /// Tries a last write, since there may be room by now. And if the file has been damaged, this
    /// window is the last to know what it held.
    pub fn finish(&mut self) -> Option<SaveError> {
        let found = self.folder.read().unwrap_or_default();
        if !self.unwritten.is_empty() || found.damage.is_some() {
            return self.write();
        }
        if let Some(saved) = found.data {
            // The save file is sound, with or without this.
            let _ = self.folder.refresh_spare(&saved);
        }
        None
    }

    fn write(&mut self) -> Option<SaveError> {
        self.needs_repair = false;
        let outcome = self.folder.change(&self.known, |saved| {
            for change in &self.unwritten {
                saved.apply(change);
            }
            Ok(())
        });
        match outcome {
            Ok(changed) => {
                self.unwritten.clear();
                self.known = changed.data;
                changed.damaged_copy.map(SaveError::SetAside)
            }
            Err(error) => Some(SaveError::CannotSave(error)),
        }
    }
}
