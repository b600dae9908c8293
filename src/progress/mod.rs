//! What outlasts the program, and the events that change it.
//!
//! A window applies each [`Change`] to its own copy, and the saver applies it again to whatever the
//! file holds by then. That is how several windows share one file.

mod results;
mod scores;
mod shelf;

use chrono::NaiveDate;
use numtac::{Level, Mode, Player};
pub use results::{PastGame, Results};
pub use scores::{Scores, Series, Tally};
pub use shelf::Shelf;

use crate::game::{Game, Names};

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
        }
    }
}
