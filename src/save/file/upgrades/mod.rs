//! Brings a save file of a released version up to date. Each step knows only its two versions.

mod four_to_five;
mod one_to_two;
mod three_to_four;
mod two_to_three;

use anyhow::Result;
use serde_json::{Map, Value};

use super::format::VERSION;

/// The top-level fields of a file.
type Fields = Map<String, Value>;
/// A step from one version to the next.
type Upgrade = fn(&mut Fields) -> Result<()>;

const UPGRADES: [Upgrade; VERSION as usize - 1] =
    [one_to_two::upgrade, two_to_three::upgrade, three_to_four::upgrade, four_to_five::upgrade];

/// Upgrades the `json` of a file from its `version`, which is at least 1, to the current one.
pub fn upgrade(json: &str, version: u64) -> Result<Value> {
    let mut file: Fields = serde_json::from_str(json)?;
    for (step, next_version) in UPGRADES.iter().zip(2..).filter(|&(_, next)| next > version) {
        step(&mut file)?;
        file.insert("version".into(), next_version.into());
    }
    Ok(file.into())
}
