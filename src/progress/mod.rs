//! What outlasts the program, and the events that change it.
//!
//! A window applies each [`Change`] to its own copy, and the saver applies it again to whatever the
//! file holds by then. That is how several windows share one file.

mod attempt;
mod choices;
mod choosing;
mod dailies;
mod ladder;
mod puzzles;
mod request;
mod results;
mod scores;
mod shelf;
mod skill;

pub use attempt::{Attempt, OutOfRange};
pub use choices::{Choice, Choices};
use chrono::NaiveDate;
pub use dailies::{Dailies, Sheet, Streak, square};
pub use ladder::{Ladder, Rung};
pub use puzzles::Puzzles;
pub use request::Request;
pub use results::{PastGame, Results};
pub use scores::{Scores, Series, Tally};
pub use shelf::Shelf;
pub use skill::{FIRST_RATING, HIGHEST_RATING, LOWEST_RATING, Missed, Skill, Success};

use crate::game::Game;
use crate::puzzle::{Entry, RatedPuzzle};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Progress {
    pub choices: Choices,
    pub shelf: Shelf,
    pub results: Results,
}

/// One fact. It leaves all the others as the file has them.
#[derive(Clone, Debug)]
pub enum Change {
    Choose(Choice),
    /// A move, an undo or a redo has left this game unfinished.
    Shelve(Game),
    /// A move has ended this game.
    File(Game, NaiveDate),
    /// The end of this game has been taken back.
    Unfile(Game),
    Tick(Rung),
    PuzzleShown(Entry),
    /// In the totals.
    PuzzleCounted {
        is_solved: bool,
    },
    PuzzleRated {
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
    /// A daily that was opened on its `date` has been finished `today`.
    DailyDone {
        date: NaiveDate,
        today: NaiveDate,
    },
}

impl Progress {
    /// Nothing has been played yet.
    pub fn is_fresh(&self) -> bool {
        self.results == Results::default() && self.shelf.games().is_empty()
    }

    pub fn apply(&mut self, change: &Change) {
        let puzzles = &mut self.results.puzzles;
        match change {
            Change::Choose(choice) => self.choices.set(choice.clone()),
            Change::Shelve(game) => self.shelf.put(game.clone()),
            Change::File(game, date) => {
                self.shelf.remove(game);
                self.results.file(game, *date);
            }
            Change::Unfile(game) => self.results.unfile(game),
            &Change::Tick(rung) => _ = self.results.ladder.insert(rung),
            &Change::PuzzleShown(entry) => puzzles.skill_mut(entry.mode).note_shown(entry),
            &Change::PuzzleCounted { is_solved } => puzzles.totals.count(is_solved),
            &Change::PuzzleRated { puzzle, is_solved } => {
                puzzles.skill_mut(puzzle.entry.mode).rate(&puzzle, is_solved)
            }
            &Change::FiveOpened(date) => puzzles.dailies.note_on_time(date),
            &Change::FiveTried { date, index, puzzle, is_solved } => {
                if puzzles.dailies.mark(date, index, is_solved) {
                    self.apply(&Change::PuzzleCounted { is_solved });
                    self.apply(&Change::PuzzleRated { puzzle, is_solved });
                }
            }
            &Change::DailyDone { date, today } => puzzles.dailies.streak.count(date, today),
        }
    }
}
