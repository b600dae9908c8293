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
    is_counted: bool,
    /// Up, down or neither, once it is counted.
    steps: i8,
}

impl Attempt {
    pub fn new(recipe: Recipe, daily: Option<NaiveDate>) -> Self {
        Self { recipe, daily, had_hint: false, is_counted: false, steps: 0 }
    }

    pub fn next_level(&self, choices: &Choices) -> u8 {
        match self.daily {
            Some(_) => choices.puzzle_level,
            None => {
                nearest_level(self.recipe.mode, self.recipe.level.saturating_add_signed(self.steps))
            }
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
            None if self.steps < 0 => FAILED.into(),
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
        if !self.is_counted && (is_solved || has_failed) {
            self.is_counted = true;
            self.steps = if is_solved { i8::from(!self.had_hint) } else { -1 };
            changes.push(Change::Puzzle { is_solved });
            // Failing a puzzle above your level must not lift you towards it.
            let ceiling = if is_solved { u8::MAX } else { choices.puzzle_level };
            let level = Choice::PuzzleLevel(self.next_level(choices).min(ceiling));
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
