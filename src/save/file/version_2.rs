//! Reads the save files of format version 2. They differ only in `puzzles`, and lack some lists.

use std::collections::{BTreeMap, BTreeSet};

use anyhow::{Context, Result, ensure};
use numtac::Mode;
use serde::Deserialize;
use serde_json::value::{RawValue, to_raw_value};

use super::format::VERSION;
use super::puzzle_format::{PuzzleTotals, RatingRow};
use crate::puzzle::Skill;

const FIRST_LEVEL: u8 = 1;
/// For each puzzle level: the rating that it stands for, and its lesson.
const LEVELS: [(u16, &str); 5] = [
    (650, "full-line"),
    (1000, "odd-or-even"),
    (1250, "two-threats"),
    (1500, "forced-reply"),
    (1750, "no-safe-move"),
];

/// The top-level fields of a file, unread.
pub type Parts = BTreeMap<String, Box<RawValue>>;

#[derive(Deserialize)]
struct OldPuzzles {
    #[serde(default = "first_level")]
    level: u8,
    /// The levels whose lesson has been shown.
    #[serde(default)]
    lessons: BTreeSet<u8>,
    solved: u32,
    failed: u32,
    streak: u32,
    last_daily: Option<String>,
}

fn first_level() -> u8 {
    FIRST_LEVEL
}

/// If `puzzles` is damaged, that fails and leaves it out. The other parts are upgraded even then.
pub fn upgrade(parts: &mut Parts) -> Result<()> {
    parts.insert("version".into(), to_raw_value(&VERSION)?);
    for list in ["ladder", "dailies"] {
        parts.insert(list.into(), RawValue::from_string("[]".into())?);
    }
    let old = parts.remove("puzzles").context("missing field `puzzles`")?;
    let old: OldPuzzles = serde_json::from_str(old.get())?;
    parts.insert("ratings".into(), to_raw_value(&old.ratings()?)?);
    parts.insert("puzzles".into(), to_raw_value(&old.totals())?);
    Ok(())
}

impl OldPuzzles {
    /// The one level held for every mode.
    fn ratings(&self) -> Result<Vec<RatingRow>> {
        let level = self.level;
        ensure!((1..=LEVELS.len()).contains(&level.into()), "there is no level {level}");
        let skill = Skill { rating: LEVELS[usize::from(level - 1)].0, ..Skill::default() };
        let modes = Mode::ALL.iter().filter(|_| level > FIRST_LEVEL);
        Ok(modes.map(|&mode| RatingRow::encode(mode, &skill)).collect())
    }

    fn totals(self) -> PuzzleTotals {
        let Self { lessons, solved, failed, streak, last_daily, .. } = self;
        let lesson = |level: u8| LEVELS[usize::from(level.clamp(1, 5) - 1)].1.into();
        let lessons = lessons.into_iter().map(lesson).collect();
        PuzzleTotals { lessons, solved, failed, streak, best_streak: streak, last_daily }
    }
}
