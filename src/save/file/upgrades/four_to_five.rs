//! Upgrades version 4 to 5: the best runs begin.

use anyhow::{Context, Result};
use serde_json::{Value, json};

use super::Fields;

pub fn upgrade(file: &mut Fields) -> Result<()> {
    let puzzles = file.get_mut("puzzles").and_then(Value::as_object_mut);
    puzzles.context("missing field `puzzles`")?.insert("best_runs".into(), json!([]));
    Ok(())
}
