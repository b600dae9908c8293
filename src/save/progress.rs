//! All that is saved, and each change to it.

use chrono::NaiveDate;

use super::choices::{Choice, Choices};
use super::ladder::Rung;
use super::results::Results;
use super::shelf::Shelf;
use crate::game::Game;
use crate::puzzle::PuzzleChange;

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
    Puzzle(PuzzleChange),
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
            &Change::Tick(rung) => _ = self.results.ladder.insert(rung),
            &Change::Puzzle(change) => self.results.puzzles.apply(change),
        }
    }
}
