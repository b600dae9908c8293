//! What solving and failing a puzzle count for.

use chrono::NaiveDate;

use super::{Change, Choice, Choices, Progress};
use crate::coach::{Challenge, Hint, Knowledge, Stage};
use crate::puzzle::{Recipe, nearest_level};

const FAILED: &str = "Not on your own at the first try, so it counts as failed.";

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct PuzzleTotals {
    pub solved: u32,
    pub failed: u32,
    /// The days in a row up to `last_daily`.
    pub streak: u32,
    pub last_daily: Option<NaiveDate>,
}

impl PuzzleTotals {
    /// A streak stands until a whole day has gone by without the daily puzzle.
    pub fn streak_on(&self, date: NaiveDate) -> u32 {
        if self.last_daily >= date.pred_opt() { self.streak } else { 0 }
    }

    pub fn count(&mut self, is_solved: bool) {
        let total = if is_solved { &mut self.solved } else { &mut self.failed };
        *total = total.saturating_add(1);
    }

    pub fn count_daily(&mut self, date: NaiveDate) {
        if self.last_daily < Some(date) {
            self.streak = self.streak_on(date).saturating_add(1);
            self.last_daily = Some(date);
        }
    }
}

/// One go at a puzzle. The first wrong move, or the hint that gives the move, fails it.
#[derive(Clone, Copy, Debug)]
pub struct Attempt {
    pub recipe: Recipe,
    /// The date, if this is a daily puzzle. It does not move the level.
    pub daily: Option<NaiveDate>,
    had_hint: bool,
    /// Once it is counted.
    outcome: Option<Outcome>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Outcome {
    Solved,
    SolvedWithHints,
    Failed,
}

impl Attempt {
    pub fn new(recipe: Recipe, daily: Option<NaiveDate>) -> Self {
        Self { recipe, daily, had_hint: false, outcome: None }
    }

    pub fn is_failed(&self) -> bool {
        self.outcome == Some(Outcome::Failed)
    }

    pub fn next_level(&self, choices: &Choices) -> u8 {
        let Recipe { mode, level, .. } = self.recipe;
        match self.outcome {
            _ if self.daily.is_some() => choices.puzzle_level,
            Some(Outcome::Solved) => nearest_level(mode, level + 1),
            Some(Outcome::Failed) => nearest_level(mode, level - 1),
            Some(Outcome::SolvedWithHints) | None => level,
        }
    }

    /// What solving it has brought.
    pub fn reward(&self, progress: &Progress, today: NaiveDate) -> String {
        let level = self.next_level(&progress.choices);
        let streak = progress.results.puzzles.streak_on(today);
        match self.daily {
            Some(date) if date == today => {
                format!("Today's puzzle is solved. Your streak is {streak}.")
            }
            Some(date) => format!("The puzzle of {date} is solved."),
            None if level > self.recipe.level => format!("Solved. Up to level {level}."),
            None if level < self.recipe.level => {
                format!("{FAILED} Back to level {level}.")
            }
            None if self.is_failed() => FAILED.into(),
            None => format!("Solved. You stay at level {level}."),
        }
    }

    /// To be called whenever the challenge may have moved on. Returns what that changes.
    pub fn follow(
        &mut self,
        challenge: &Challenge,
        knowledge: &Knowledge,
        choices: &Choices,
        today: NaiveDate,
    ) -> Vec<Change> {
        self.had_hint |= challenge.hint.is_some();
        let is_solved = challenge.stage(knowledge) == Stage::Solved;
        let has_failed = challenge.has_failed(knowledge) || challenge.hint == Some(Hint::Move);
        let mut changes = Vec::new();
        if self.outcome.is_none() && (is_solved || has_failed) {
            self.outcome = Some(match (is_solved, self.had_hint) {
                (true, false) => Outcome::Solved,
                (true, true) => Outcome::SolvedWithHints,
                (false, _) => Outcome::Failed,
            });
            changes.push(Change::Puzzle { is_solved });
            // The puzzle may be of another level than yours. Solving never lowers that, nor failing lifts it.
            let next = self.next_level(choices);
            let saved = choices.puzzle_level;
            let level =
                Choice::PuzzleLevel(if is_solved { next.max(saved) } else { next.min(saved) });
            if !choices.include(&level) {
                changes.push(Change::Choose(level));
            }
        }
        if is_solved && self.daily == Some(today) {
            changes.push(Change::Daily(today));
        }
        changes
    }
}
