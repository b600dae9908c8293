use std::collections::HashMap;

use numtac::{Mode, Outcome};

use super::{Game, Setup};
use crate::coach::Opponent;

/// Results as the human sees them, or Player 1 when two people play.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub wins: i64,
    pub losses: i64,
    pub draws: i64,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Scores {
    tallies: HashMap<(Mode, Opponent), Tally>,
}

impl Scores {
    pub fn get(&self, setup: Setup) -> Tally {
        self.tallies.get(&(setup.mode, setup.opponent)).copied().unwrap_or_default()
    }

    /// Counts a finished game `times` times: 1 to score it, -1 to take that back.
    pub fn count(&mut self, game: &Game, times: i64) {
        let Some(outcome) = game.position().outcome().filter(|_| !game.is_practice()) else {
            return;
        };
        let setup = game.setup();
        let tally = self.tallies.entry((setup.mode, setup.opponent)).or_default();
        match outcome {
            Outcome::Win(winner) if winner == setup.viewpoint() => tally.wins += times,
            Outcome::Win(_) => tally.losses += times,
            Outcome::Draw => tally.draws += times,
        }
    }
}
