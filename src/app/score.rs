use std::collections::HashMap;

use numtac::{Mode, Outcome, Player};

use super::{Game, Setup};

/// Results as Player 1 sees them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub wins: i64,
    pub losses: i64,
    pub draws: i64,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Scores {
    tallies: HashMap<Mode, Tally>,
}

impl Scores {
    pub fn get(&self, setup: Setup) -> Tally {
        self.tallies.get(&setup.mode).copied().unwrap_or_default()
    }

    /// Counts a finished game `times` times: 1 to score it, -1 to take that back.
    pub fn count(&mut self, game: &Game, times: i64) {
        let Some(outcome) = game.position().outcome().filter(|_| !game.is_practice()) else {
            return;
        };
        let tally = self.tallies.entry(game.setup().mode).or_default();
        match outcome {
            Outcome::Win(Player::One) => tally.wins += times,
            Outcome::Win(Player::Two) => tally.losses += times,
            Outcome::Draw => tally.draws += times,
        }
    }
}
