//! Converts the text of a save file of any version to the saved data, and back.

use anyhow::{Result, bail};
use serde::Deserialize;

use super::format::{SaveFile, VERSION};
use super::upgrades::upgrade;
use crate::save::data::SaveData;

/// The one field that every version of the file has.
#[derive(Deserialize)]
struct Versioned {
    version: u64,
}

/// Returns the version of a file that only a later release can read.
pub fn newer_version(json: &str) -> Option<u64> {
    version(json).ok().filter(|&version| version > VERSION)
}

fn version(json: &str) -> serde_json::Result<u64> {
    serde_json::from_str::<Versioned>(json).map(|file| file.version)
}

pub fn decode(json: &str) -> Result<SaveData> {
    let file: SaveFile = match version(json)? {
        VERSION => serde_json::from_str(json)?,
        older @ 1..VERSION => serde_json::from_value(upgrade(json, older)?)?,
        other => bail!("there is no version {other}"),
    };
    file.decode()
}

pub fn encode(data: &SaveData) -> serde_json::Result<String> {
    Ok(serde_json::to_string(&SaveFile::encode(data))? + "\n")
}
