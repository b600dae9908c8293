//! What the puzzles have come to.

use std::collections::HashMap;
use std::sync::LazyLock;

use chrono::NaiveDate;
use numtac::Mode;

use super::catalogue::{Entry, RatedPuzzle};
use super::dailies::Dailies;
use super::skill::{Skill, Success};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Puzzles {
    /// Of every kind of puzzle, rated or not.
    pub totals: Success,
    pub skills: HashMap<Mode, Skill>,
    pub dailies: Dailies,
}

/// One fact about puzzles.
#[derive(Clone, Copy, Debug)]
pub enum PuzzleChange {
    Shown(Entry),
    /// In the totals.
    Counted {
        is_solved: bool,
    },
    Rated {
        puzzle: RatedPuzzle,
        is_solved: bool,
    },
    /// The five of this day have been opened on the day.
    FiveOpened(NaiveDate),
    /// The one try at a puzzle of the five, which is also counted and rated.
    FiveTried {
        date: NaiveDate,
        index: usize,
        puzzle: RatedPuzzle,
        is_solved: bool,
    },
    /// The five of this day have been finished in time for the streak.
    FiveDone(NaiveDate),
}

impl Puzzles {
    pub fn apply(&mut self, change: PuzzleChange) {
        match change {
            PuzzleChange::Shown(entry) => self.skill_mut(entry.mode).note_shown(entry),
            PuzzleChange::Counted { is_solved } => self.totals.count(is_solved),
            PuzzleChange::Rated { puzzle, is_solved } => {
                self.skill_mut(puzzle.entry.mode).rate(&puzzle, is_solved)
            }
            PuzzleChange::FiveOpened(date) => self.dailies.note_on_time(date),
            PuzzleChange::FiveTried { date, index, puzzle, is_solved } => {
                if self.dailies.mark(date, index, is_solved) {
                    self.apply(PuzzleChange::Counted { is_solved });
                    self.apply(PuzzleChange::Rated { puzzle, is_solved });
                }
            }
            PuzzleChange::FiveDone(date) => self.dailies.streak.add_run(date, date),
        }
    }

    pub fn skill(&self, mode: Mode) -> &Skill {
        static BEGINNER: LazyLock<Skill> = LazyLock::new(Skill::default);
        self.skills.get(&mode).unwrap_or(&BEGINNER)
    }

    pub fn rating(&self, mode: Mode) -> u16 {
        self.skill(mode).rating
    }

    fn skill_mut(&mut self, mode: Mode) -> &mut Skill {
        self.skills.entry(mode).or_default()
    }
}
