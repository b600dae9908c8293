//! What outlasts the program, and the events that change it.
//!
//! A window applies each [`Change`] to its own copy, and the saver applies it again to whatever the
//! file holds by then. That is how several windows share one file.

mod puzzles;
mod results;
mod scores;
mod shelf;

use std::collections::BTreeSet;

use chrono::{Local, NaiveDate};
use numtac::{Level, Mode, Player};
pub use puzzles::{Attempt, PuzzleTotals};
pub use results::{PastGame, Results};
pub use scores::{Scores, Series, Tally};
pub use shelf::Shelf;

use crate::game::{Game, Names};
use crate::puzzle::FIRST_LEVEL;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Progress {
    pub choices: Choices,
    pub shelf: Shelf,
    pub results: Results,
}

/// What the player has chosen.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Choices {
    pub mode: Mode,
    /// Whether the last game started from the menu was against the computer.
    pub against_computer: bool,
    pub level: Level,
    /// The person's side against the computer.
    pub side: Player,
    pub names: Option<Names>,
    /// Whether lines say what they need.
    pub shows_needs: bool,
    pub puzzle_level: u8,
    /// The levels whose lesson has been shown.
    pub lessons_seen: BTreeSet<u8>,
}

impl Default for Choices {
    fn default() -> Self {
        Self {
            mode: Mode::default(),
            against_computer: false,
            level: Level::Easy,
            side: Player::One,
            names: None,
            shows_needs: true,
            puzzle_level: FIRST_LEVEL,
            lessons_seen: BTreeSet::new(),
        }
    }
}

#[derive(Clone, Debug)]
pub enum Change {
    Choose(Choices),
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
    pub fn apply(&mut self, change: &Change) {
        match change {
            Change::Choose(choices) => self.choices = choices.clone(),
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

pub fn today() -> NaiveDate {
    Local::now().date_naive()
}
