//! Upgrades version 2 to 3: the one puzzle level becomes a rating in each mode, and the ladder and
//! the daily five begin.

use std::collections::BTreeSet;

use anyhow::{Context, Result};
use serde::Deserialize;
use serde_json::{Value, json};

use super::Fields;

const MODES: [&str; 3] = ["numerical", "classic", "numerical4"];
const FIRST_LEVEL: usize = 1;
/// The rating that each level stands for, and its lesson.
const LEVELS: [(u16, &str); 5] = [
    (650, "full-line"),
    (1000, "odd-or-even"),
    (1250, "two-threats"),
    (1500, "forced-reply"),
    (1750, "no-safe-move"),
];

/// The part of a version 2 file that changes.
#[derive(Deserialize)]
struct V2File {
    puzzles: V2Puzzles,
}

/// The puzzle totals in version 2.
#[derive(Deserialize)]
struct V2Puzzles {
    level: Option<usize>,
    /// The levels whose lesson has been shown.
    #[serde(default)]
    lessons: BTreeSet<usize>,
    solved: u32,
    failed: u32,
    streak: u32,
    last_daily: Option<String>,
}

pub fn upgrade(file: &mut Fields) -> Result<()> {
    let old = V2File::deserialize(&*file)?.puzzles;
    let lessons: Vec<&str> =
        old.lessons.iter().map(|&shown| Ok(level(shown)?.1)).collect::<Result<_>>()?;
    let puzzles = json!({
        "lessons": lessons,
        "solved": old.solved,
        "failed": old.failed,
        "streak": old.streak,
        "best_streak": old.streak,
        "last_daily": old.last_daily,
    });
    file.insert("puzzles".into(), puzzles);
    file.insert("ratings".into(), ratings(old.level.unwrap_or(FIRST_LEVEL))?);
    file.insert("ladder".into(), json!([]));
    file.insert("dailies".into(), json!([]));
    Ok(())
}

fn ratings(reached: usize) -> Result<Value> {
    let (rating, _) = level(reached)?;
    let row = |mode| json!({"mode": mode, "rating": rating, "earlier": [], "ideas": {}, "recent": [], "missed": []});
    Ok(if reached == FIRST_LEVEL { json!([]) } else { MODES.into_iter().map(row).collect() })
}

fn level(number: usize) -> Result<(u16, &'static str)> {
    let found = number.checked_sub(FIRST_LEVEL).and_then(|index| LEVELS.get(index));
    found.copied().with_context(|| format!("there is no level {number}"))
}
