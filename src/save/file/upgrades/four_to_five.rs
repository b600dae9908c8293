//! Upgrades version 4 to 5: the best runs and unconfirmed games begin, and it no longer matters when
//! a daily five was opened.

use anyhow::{Context, Result};
use serde_json::{Value, json};

use super::Fields;

pub fn upgrade(file: &mut Fields) -> Result<()> {
    let puzzles = file.get_mut("puzzles").and_then(Value::as_object_mut);
    puzzles.context("missing field `puzzles`")?.insert("best_runs".into(), json!([]));
    for friend in rows(file, "friends") {
        friend.insert("unconfirmed".into(), json!([]));
    }
    for day in rows(file, "dailies") {
        day.remove("on_time");
    }
    Ok(())
}

fn rows<'a>(file: &'a mut Fields, name: &str) -> impl Iterator<Item = &'a mut Fields> {
    let list = file.get_mut(name).and_then(Value::as_array_mut);
    list.into_iter().flatten().filter_map(Value::as_object_mut)
}
