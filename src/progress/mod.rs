//! What outlasts the program, and the events that change it.
//!
//! A window applies each [`Change`] to its own copy, and the saver applies it again to whatever the
//! file holds by then. That is how several windows share one file.

mod choices;
mod puzzles;
mod results;
mod scores;
mod shelf;

pub use choices::{Choice, Choices};
use chrono::NaiveDate;
pub use puzzles::{Attempt, PuzzleTotals};
pub use results::{PastGame, Results};
pub use scores::{Scores, Series, Tally};
pub use shelf::Shelf;

use crate::game::Game;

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
    Puzzle {
        is_solved: bool,
    },
    /// The puzzle of this day has been solved on the day.
    Daily(NaiveDate),
}

impl Progress {
    /// Nothing has been played yet.
    pub fn is_fresh(&self) -> bool {
        self.results == Results::default() && self.shelf.games().is_empty()
    }

    pub fn apply(&mut self, change: &Change) {
        match change {
            Change::Choose(choice) => self.choices.set(choice.clone()),
            Change::Shelve(game) => self.shelf.put(game.clone()),
            Change::File(game, date) => {
                self.shelf.remove(game);
                self.results.file(game, *date);
            }
            Change::Unfile(game) => self.results.unfile(game),
            &Change::Puzzle { is_solved } => self.results.puzzles.count(is_solved),
            &Change::Daily(date) => self.results.puzzles.count_daily(date),
        }
    }
}
