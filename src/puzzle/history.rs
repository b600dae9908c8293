//! Records what the player has done in puzzles and lessons.

use std::collections::{BTreeSet, HashMap};
use std::sync::LazyLock;

use chrono::NaiveDate;
use numtac::Mode;

use super::catalogue::{CatalogueEntry, RatedPuzzle, entries};
use super::course::{COURSE, Lesson};
use super::dailies::Dailies;
use super::skill::{Skill, SolveCount, push_bounded};

const PLAYED_KEPT: usize = 30;

/// All that is saved about puzzles.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct PuzzleHistory {
    /// The totals of every kind of puzzle, rated or not.
    pub totals: SolveCount,
    pub skills: HashMap<Mode, Skill>,
    pub dailies: Dailies,
    /// The latest puzzles, with the oldest first.
    pub played: Vec<PlayedPuzzle>,
    /// The names of the lessons that are finished.
    pub learned: BTreeSet<String>,
    /// The most puzzles solved in one run, for each mode that has had one.
    pub best_runs: HashMap<Mode, u32>,
}

/// A puzzle that has been solved or failed, as the list of recent ones has it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PlayedPuzzle {
    pub mode: Mode,
    pub code: String,
    pub orientation: usize,
    pub is_solved: bool,
}

/// One change to the [`PuzzleHistory`].
#[derive(Clone, Copy, Debug)]
pub enum PuzzleChange {
    Shown(CatalogueEntry),
    Learned(&'static Lesson),
    /// A puzzle goes into the totals, and among those that were played.
    Counted {
        puzzle: RatedPuzzle,
        is_solved: bool,
    },
    Rated {
        puzzle: RatedPuzzle,
        is_solved: bool,
    },

    /// A puzzle of the five has had its one try. It is also counted and rated.
    DailyTried {
        date: NaiveDate,
        index: usize,
        puzzle: RatedPuzzle,
        is_solved: bool,
    },
    /// The five of this day have been finished in time for the streak.
    DailyFinished(NaiveDate),
    /// A run has come to this score. It is noted after each try, so that no way of quitting loses it.
    RunScored {
        mode: Mode,
        solved: u32,
    },
}

impl PuzzleHistory {
    pub fn apply(&mut self, change: PuzzleChange) {
        match change {
            PuzzleChange::Shown(entry) => self.skill_mut(entry.mode).note_shown(entry),
            PuzzleChange::Learned(lesson) => _ = self.learned.insert(lesson.name.into()),
            PuzzleChange::Counted { puzzle, is_solved } => self.count(&puzzle, is_solved),
            PuzzleChange::Rated { puzzle, is_solved } => {
                self.skill_mut(puzzle.entry.mode).rate(&puzzle, is_solved)
            }

            PuzzleChange::DailyTried { date, index, puzzle, is_solved } => {
                if self.dailies.mark(date, index, is_solved) {
                    self.count(&puzzle, is_solved);
                    self.apply(PuzzleChange::Rated { puzzle, is_solved });
                }
            }
            PuzzleChange::DailyFinished(date) => self.dailies.streak.add_days(date, date),
            PuzzleChange::RunScored { mode, solved } => {
                self.best_runs.insert(mode, solved.max(self.best_run(mode)));
            }
        }
    }

    pub fn skill(&self, mode: Mode) -> &Skill {
        static BEGINNER: LazyLock<Skill> = LazyLock::new(Skill::default);
        self.skills.get(&mode).unwrap_or(&BEGINNER)
    }

    pub fn rating(&self, mode: Mode) -> u16 {
        self.skill(mode).rating
    }

    pub fn best_run(&self, mode: Mode) -> u32 {
        self.best_runs.get(&mode).copied().unwrap_or_default()
    }

    pub fn has_learned(&self, lesson: &Lesson) -> bool {
        self.learned.contains(lesson.name)
    }

    pub fn lessons_finished(&self) -> usize {
        COURSE.iter().filter(|lesson| self.has_learned(lesson)).count()
    }

    /// Returns the index of the first lesson that is not finished.
    pub fn next_lesson(&self) -> Option<usize> {
        COURSE.iter().position(|lesson| !self.has_learned(lesson))
    }

    /// Returns the recent puzzles of `mode`, the latest first, each with whether it was solved.
    pub fn recent(&self, mode: Mode) -> Vec<(RatedPuzzle, bool)> {
        let played = || self.played.iter().rev().filter(|played| played.mode == mode);
        let known: Vec<CatalogueEntry> =
            entries(mode).filter(|entry| played().any(|it| it.code == entry.code)).collect();
        let puzzle = |played: &PlayedPuzzle| {
            let entry = known.iter().find(|entry| entry.code == played.code)?;
            Some((entry.oriented(|_| played.orientation), played.is_solved))
        };
        played().filter_map(puzzle).collect()
    }

    fn count(&mut self, &RatedPuzzle { entry, orientation, .. }: &RatedPuzzle, is_solved: bool) {
        self.totals.count(is_solved);
        let played =
            PlayedPuzzle { mode: entry.mode, code: entry.code.into(), orientation, is_solved };
        push_bounded(&mut self.played, played, PLAYED_KEPT);
    }

    fn skill_mut(&mut self, mode: Mode) -> &mut Skill {
        self.skills.entry(mode).or_default()
    }
}
