//! From the bytes of a save file of any version to the game's progress, and back.

use anyhow::{Error, Result, anyhow};
use serde::Deserialize;

use super::format::{SaveFile, VERSION};
use super::version_1::OldFile;
use crate::progress::Progress;

pub enum Unreadable {
    /// Only a later release can read this version.
    Newer(u64),
    Damaged(Error),
}

#[derive(Deserialize)]
struct Versioned {
    version: u64,
}

pub fn decode(bytes: &[u8]) -> Result<Progress, Unreadable> {
    // Some editors add a byte order mark.
    let json = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
    let file = match serde_json::from_slice::<SaveFile>(json) {
        Ok(file) if file.version == VERSION => Ok(file),
        as_current => match serde_json::from_slice::<Versioned>(json).map(|file| file.version) {
            Ok(1) => serde_json::from_slice(json).map_err(Error::from).and_then(OldFile::migrate),
            Ok(0) => Err(anyhow!("there is no version 0")),
            Ok(version) if version > VERSION => return Err(Unreadable::Newer(version)),
            _ => as_current.map_err(Error::from),
        },
    };
    file.and_then(SaveFile::decode).map_err(Unreadable::Damaged)
}

pub fn encode(progress: &Progress) -> serde_json::Result<String> {
    Ok(serde_json::to_string(&SaveFile::encode(progress))? + "\n")
}
