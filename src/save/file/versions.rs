//! From the text of a save file of any version to the game's progress, and back.

use anyhow::{Result, bail};
use serde::Deserialize;
use serde_json::value::RawValue;
use serde_json::{Value, json};

use super::format::{SaveFile, VERSION};
use super::version_1::OldFile;
use super::version_2::{self, Parts};
use crate::save::Progress;

#[derive(Deserialize)]
struct Versioned {
    version: u64,
}

/// The version of a file that only a later release can read.
pub fn newer_version(json: &str) -> Option<u64> {
    version(json).filter(|&version| version > VERSION)
}

fn version(json: &str) -> Option<u64> {
    serde_json::from_str::<Versioned>(json).ok().map(|file| file.version)
}

pub fn decode(json: &str) -> Result<Progress> {
    let file = match serde_json::from_str::<Versioned>(json)?.version {
        1 => serde_json::from_str::<OldFile>(json)?.migrate()?,
        2 => {
            let mut parts: Parts = serde_json::from_str(json)?;
            version_2::upgrade(&mut parts)?;
            serde_json::from_str(&serde_json::to_string(&parts)?)?
        }
        VERSION => serde_json::from_str::<SaveFile>(json)?,
        other => bail!("there is no version {other}"),
    };
    file.decode()
}

/// What can be read of a damaged file that is still JSON. A part that is not sound is the `spare`'s.
/// Without one, a list keeps each entry that is sound on its own.
pub fn salvage(json: &str, spare: Option<&Progress>) -> Option<Progress> {
    let mut version = version(json)?;
    let mut parts: Parts = serde_json::from_str(json).ok()?;
    if version == 2 {
        // What cannot be upgraded is left out, as any other damaged part is.
        let _ = version_2::upgrade(&mut parts);
        version = VERSION;
    }
    let blank = blank_file(version)?;
    let spare = spare.filter(|_| version == VERSION);
    let mut salvaged = match spare {
        Some(spare) => serde_json::to_value(SaveFile::encode(spare)).ok()?,
        None => blank.clone(),
    };
    for (name, part) in parts {
        let is_sound = |part: &Value| {
            let mut file = blank.clone();
            file[&name] = part.clone();
            decode(&file.to_string()).is_ok()
        };
        if let Some(whole) = parse(&part).filter(is_sound) {
            salvaged[&name] = whole;
        } else if spare.is_none()
            && let Ok(entries) = serde_json::from_str::<Vec<&RawValue>>(part.get())
            && salvaged[&name].is_array()
        {
            let readable = entries.into_iter().filter_map(parse);
            salvaged[&name] = readable.filter(|entry| is_sound(&json!([entry]))).collect();
        }
    }
    decode(&salvaged.to_string()).ok()
}

fn parse(json: &RawValue) -> Option<Value> {
    serde_json::from_str(json.get()).ok()
}

fn blank_file(version: u64) -> Option<Value> {
    match version {
        1 => {
            let menu = json!({"mode": "numerical", "opponent": "human", "side": 1});
            Some(json!({"version": 1, "menu": menu, "scores": [], "games": []}))
        }
        VERSION => serde_json::to_value(SaveFile::encode(&Progress::default())).ok(),
        _ => None,
    }
}

pub fn encode(progress: &Progress) -> serde_json::Result<String> {
    Ok(serde_json::to_string(&SaveFile::encode(progress))? + "\n")
}
