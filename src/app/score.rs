use std::collections::HashMap;

use numtac::{Mode, Outcome};

use super::Game;
use crate::coach::Opponent;

pub type Pairing = (Mode, Opponent);

/// Results as the human sees them, or Player 1 when two people play. Signed, because the
/// difference between two tallies is a tally too.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub wins: i64,
    pub losses: i64,
    pub draws: i64,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Scores {
    tallies: HashMap<Pairing, Tally>,
}

impl Scores {
    pub fn get(&self, pairing: Pairing) -> Tally {
        self.tallies.get(&pairing).copied().unwrap_or_default()
    }

    /// Counts a finished game `times` times: 1 to score it, -1 to take that back.
    pub fn count(&mut self, game: &Game, times: i64) {
        let (setup, none) = (game.setup(), Tally::default());
        let result = match game.position().outcome().filter(|_| !game.is_practice()) {
            Some(Outcome::Win(winner)) if winner == setup.viewpoint() => Tally { wins: 1, ..none },
            Some(Outcome::Win(_)) => Tally { losses: 1, ..none },
            Some(Outcome::Draw) => Tally { draws: 1, ..none },
            None => return,
        };
        self.add(setup.pairing(), result, times);
    }

    pub fn add(&mut self, pairing: Pairing, more: Tally, times: i64) {
        let tally = self.tallies.entry(pairing).or_default();
        tally.wins += more.wins * times;
        tally.losses += more.losses * times;
        tally.draws += more.draws * times;
    }

    pub fn add_all(&mut self, more: &Self, times: i64) {
        more.tallies.iter().for_each(|(&pairing, &tally)| self.add(pairing, tally, times));
    }

    pub fn drop_negatives(&mut self) {
        for Tally { wins, losses, draws } in self.tallies.values_mut() {
            [wins, losses, draws].into_iter().for_each(|count| *count = (*count).max(0));
        }
    }
}
