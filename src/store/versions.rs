//! From the bytes of a save file of any version to the game's progress, and back.

use anyhow::{Error, Result, bail};
use serde::Deserialize;
use serde_json::{Value, json};

use super::format::{History, SaveFile, VERSION};
use super::version_1::OldFile;
use crate::progress::Progress;

/// How much of a file is read.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Extent {
    Whole,
    WithoutPastGames,
}

#[derive(Deserialize)]
struct Versioned {
    version: u64,
}

/// The version of a file that only a later release can read.
pub fn newer_version(bytes: &[u8]) -> Option<u64> {
    version(bytes).filter(|&version| version > VERSION)
}

fn version(bytes: &[u8]) -> Option<u64> {
    serde_json::from_slice::<Versioned>(without_bom(bytes)).ok().map(|file| file.version)
}

pub fn decode(bytes: &[u8], extent: Extent) -> Result<Progress> {
    let json = without_bom(bytes);
    let file = match serde_json::from_slice::<SaveFile>(json) {
        Ok(file) if file.version == VERSION && extent == Extent::Whole => {
            SaveFile { finished: serde_json::from_slice::<History>(json)?.finished, ..file }
        }
        Ok(file) if file.version == VERSION => file,
        as_current => match version(json) {
            Some(1) => serde_json::from_slice::<OldFile>(json)?.migrate()?,
            Some(VERSION) | None => as_current.map_err(Error::from)?,
            Some(other) => bail!("there is no version {other}"),
        },
    };
    file.decode()
}

/// What can be read of a damaged file that is still JSON: each part, and each entry of a list, that
/// is sound on its own.
pub fn salvage(bytes: &[u8]) -> Option<Progress> {
    // An editor may have saved an accent in another encoding.
    let text = String::from_utf8_lossy(bytes);
    let bytes = text.as_bytes();
    let blank = match version(bytes)? {
        1 => {
            json!({"version": 1, "menu": {"mode": "numerical", "opponent": "human", "side": 1}, "scores": [], "games": []})
        }
        VERSION => serde_json::to_value(SaveFile::encode(&Progress::default())).ok()?,
        _ => return None,
    };
    let is_sound = |name: &str, part: Value| {
        let mut file = blank.clone();
        file[name] = part;
        decode(file.to_string().as_bytes(), Extent::Whole).is_ok()
    };
    let mut sound = blank.clone();
    for (name, mut part) in
        serde_json::from_slice::<serde_json::Map<_, _>>(without_bom(bytes)).ok()?
    {
        if let Value::Array(entries) = &mut part {
            entries.retain(|entry| is_sound(&name, json!([entry])));
        }
        if is_sound(&name, part.clone()) {
            sound[name] = part;
        }
    }
    decode(sound.to_string().as_bytes(), Extent::Whole).ok()
}

pub fn encode(progress: &Progress) -> serde_json::Result<String> {
    Ok(serde_json::to_string(&SaveFile::encode(progress))? + "\n")
}

/// Some editors add one.
fn without_bom(bytes: &[u8]) -> &[u8] {
    bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes)
}
