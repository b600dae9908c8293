//! All that is saved, and each change to it.

use chrono::NaiveDate;

use super::choices::{Choice, Choices};
use super::ladder::Matchup;
use super::results::Results;
use super::unfinished::UnfinishedGames;
use crate::game::Game;
use crate::puzzle::PuzzleChange;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Progress {
    pub choices: Choices,
    pub unfinished: UnfinishedGames,
    pub results: Results,
}

/// One fact. It leaves all the others as the file has them.
#[derive(Clone, Debug)]
pub enum Change {
    Choose(Choice),
    /// A move, an undo or a redo has left this game unfinished.
    GameUnfinished(Game),
    /// A move has ended this game.
    GameFinished(Game, NaiveDate),
    /// The end of this game has been taken back.
    GameTakenBack(Game),
    Tick(Matchup),
    Puzzle(PuzzleChange),
}

impl Progress {
    /// Nothing has been played yet.
    pub fn is_fresh(&self) -> bool {
        self.results == Results::default() && self.unfinished.games().is_empty()
    }

    pub fn apply(&mut self, change: &Change) {
        match change {
            Change::Choose(choice) => self.choices.set(choice.clone()),
            Change::GameUnfinished(game) => self.unfinished.put(game.clone()),
            Change::GameFinished(game, date) => {
                self.unfinished.remove(game);
                self.results.add_finished(game, *date);
            }
            Change::GameTakenBack(game) => self.results.take_back(game),
            &Change::Tick(matchup) => _ = self.results.ladder.insert(matchup),
            &Change::Puzzle(change) => self.results.puzzles.apply(change),
        }
    }
}
