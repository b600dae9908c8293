//! Defines the parts of the save file that are about puzzles.

use std::collections::BTreeMap;

use anyhow::{Result, ensure};
use numtac::Mode;
use serde::{Deserialize, Serialize};

use super::values::date;
use crate::puzzle::{
    DailyResult, FIVE, MAX_RATING, MIN_RATING, MissedPuzzle, PlayedPuzzle, PuzzleHistory, Skill,
    SolveCount, Streak,
};

/// The JSON of what all kinds of puzzles share.
#[derive(Serialize, Deserialize)]
pub struct PuzzleTotals {
    learned: Vec<String>,
    played: Vec<PlayedRow>,
    pub solved: u32,
    pub failed: u32,
    /// The first and the last day of each streak.
    pub streaks: Vec<[String; 2]>,
    pub earlier_best_streak: u32,
    best_runs: Vec<BestRunRow>,
}

/// The JSON of the best run in one mode.
#[derive(Serialize, Deserialize)]
pub struct BestRunRow {
    pub mode: String,
    pub solved: u32,
}

/// The JSON of a recent puzzle.
#[derive(Serialize, Deserialize)]
struct PlayedRow {
    mode: String,
    code: String,
    orientation: usize,
    solved: bool,
}

/// The JSON of the rating in one mode.
#[derive(Serialize, Deserialize)]
pub struct RatingRow {
    mode: String,
    rating: u16,
    earlier: Vec<u16>,
    /// For each idea, how many were solved and how many failed.
    ideas: BTreeMap<String, [u32; 2]>,
    recent: Vec<String>,
    missed: Vec<MissedRow>,
}

/// The JSON of a failed puzzle that is to come back.
#[derive(Serialize, Deserialize)]
struct MissedRow {
    code: String,
    orientation: usize,
    due: u32,
}

/// The JSON of one day's five.
#[derive(Serialize, Deserialize)]
pub struct DailyRow {
    date: String,
    solved: Vec<bool>,
    other_puzzles: bool,
}

pub fn best_run_rows(puzzles: &PuzzleHistory) -> Vec<BestRunRow> {
    let row = |mode: &Mode| {
        Some(BestRunRow { mode: mode.to_string(), solved: *puzzles.best_runs.get(mode)? })
    };
    Mode::ALL.iter().filter_map(row).collect()
}

pub fn rating_rows(puzzles: &PuzzleHistory) -> Vec<RatingRow> {
    let row = |&mode: &Mode| Some(RatingRow::encode(mode, puzzles.skills.get(&mode)?));
    Mode::ALL.iter().filter_map(row).collect()
}

impl PuzzleTotals {
    pub fn encode(puzzles: &PuzzleHistory) -> Self {
        let PuzzleHistory { totals, dailies, played, learned, .. } = puzzles;
        let row = |PlayedPuzzle { mode, code, orientation, is_solved }| PlayedRow {
            mode: mode.to_string(),
            code,
            orientation,
            solved: is_solved,
        };
        Self {
            learned: learned.iter().cloned().collect(),
            played: played.iter().cloned().map(row).collect(),
            solved: totals.solved,
            failed: totals.failed,
            streaks: dailies
                .streak
                .spans()
                .map(|(first, last)| [first, last].map(|day| day.to_string()))
                .collect(),
            earlier_best_streak: dailies.streak.earlier_best,
            best_runs: best_run_rows(puzzles),
        }
    }

    pub fn decode_into(self, puzzles: &mut PuzzleHistory) -> Result<()> {
        puzzles.learned = self.learned.into_iter().collect();
        for PlayedRow { mode, code, orientation, solved } in self.played {
            puzzles.played.push(PlayedPuzzle {
                mode: mode.parse()?,
                code,
                orientation,
                is_solved: solved,
            });
        }
        for BestRunRow { mode, solved } in self.best_runs {
            puzzles.best_runs.insert(mode.parse()?, solved);
        }
        puzzles.totals = SolveCount { solved: self.solved, failed: self.failed };
        let mut streak = Streak::default();
        streak.earlier_best = self.earlier_best_streak;
        for [first, last] in &self.streaks {
            ensure!(date(first)? <= date(last)?, "a streak ends before it begins");
            streak.add_days(date(first)?, date(last)?);
        }
        puzzles.dailies.streak = streak;
        Ok(())
    }
}

impl RatingRow {
    pub fn encode(mode: Mode, skill: &Skill) -> Self {
        let Skill { rating, earlier, ideas, recent, missed } = skill.clone();
        let counts =
            |(idea, success): (String, SolveCount)| (idea, [success.solved, success.failed]);
        let row = |MissedPuzzle { code, orientation, due }| MissedRow { code, orientation, due };
        Self {
            mode: mode.to_string(),
            rating,
            earlier,
            ideas: ideas.into_iter().map(counts).collect(),
            recent,
            missed: missed.into_iter().map(row).collect(),
        }
    }

    pub fn decode(self) -> Result<(Mode, Skill)> {
        let Self { mode, rating, earlier, ideas, recent, missed } = self;
        ensure!((MIN_RATING..=MAX_RATING).contains(&rating), "there is no rating {rating}");
        let success =
            |(name, [solved, failed]): (String, [u32; 2])| (name, SolveCount { solved, failed });
        let ideas = ideas.into_iter().map(success).collect();
        let of_row = |MissedRow { code, orientation, due }| MissedPuzzle { code, orientation, due };
        let missed = missed.into_iter().map(of_row).collect();
        Ok((mode.parse()?, Skill { rating, earlier, ideas, recent, missed }))
    }
}

impl DailyRow {
    pub fn encode(result: &DailyResult) -> Self {
        Self {
            date: result.date.to_string(),
            solved: result.marks.clone(),
            other_puzzles: result.had_other_puzzles,
        }
    }

    pub fn decode(self) -> Result<DailyResult> {
        ensure!(self.solved.len() <= FIVE, "a day has more than five puzzles");
        Ok(DailyResult {
            date: date(&self.date)?,
            marks: self.solved,

            had_other_puzzles: self.other_puzzles,
        })
    }
}
