//! What the games of a tournament add up to.

use std::cmp::Reverse;

use numtac::{Player, Record};

use super::played::{Played, SIDES};
use crate::classroom::blunder::Blunder;
use crate::game::ByPlayer;

#[derive(Clone, Copy, Default)]
pub struct Results {
    pub wins: u64,
    pub draws: u64,
    /// With the forfeits.
    pub losses: u64,
}

#[derive(Clone, Default)]
pub struct Standing {
    pub by_side: ByPlayer<Results>,
    pub forfeits: u64,
    pub moves: u64,
    pub blunders: u64,
    /// With the number of its game.
    pub first_blunder: Option<(u64, Blunder)>,
}

impl Standing {
    pub fn total(&self) -> Results {
        let [first, second] = self.by_side.0;
        Results {
            wins: first.wins + second.wins,
            draws: first.draws + second.draws,
            losses: first.losses + second.losses,
        }
    }

    /// A win is worth two draws.
    pub fn points(&self) -> u64 {
        2 * self.total().wins + self.total().draws
    }

    fn count(&mut self, game: &Played, side: Player) {
        let results = &mut self.by_side[side];
        match game.winner() {
            Some(winner) if winner == side => results.wins += 1,
            None if !game.has_a_failure() => results.draws += 1,
            _ => results.losses += 1,
        }
        self.forfeits += u64::from(game.failures[side].is_some());
        self.moves += game.moves_by(side) as u64;
        for blunder in game.blunders_by(side) {
            self.blunders += 1;
            self.first_blunder.get_or_insert((game.fixture.number, blunder));
        }
    }
}

pub struct Standings {
    /// In the order of the entrants.
    pub each: Vec<Standing>,
    pub games: u64,
    /// The pairs whose further games were all copies of their first two.
    pub repetitive_pairs: u64,
    /// Those two games of the pair that is being counted, until one is not repeated.
    first_games: Vec<Record>,
}

impl Standings {
    pub fn new(entrants: usize) -> Self {
        let each = vec![Standing::default(); entrants];
        Self { each, games: 0, repetitive_pairs: 0, first_games: Vec::new() }
    }

    /// The places of the entrants, the best first.
    pub fn ranking(&self) -> Vec<usize> {
        let mut places: Vec<usize> = (0..self.each.len()).collect();
        places.sort_by_key(|&place| Reverse(self.each[place].points()));
        places
    }

    pub(super) fn count(&mut self, game: &Played) {
        self.games += 1;
        for side in SIDES {
            self.each[game.fixture.players[side]].count(game, side);
        }
        self.look_for_repetition(game);
    }

    fn look_for_repetition(&mut self, game: &Played) {
        let round = game.fixture.round as usize;
        if round == 0 {
            self.first_games.clear();
        }
        if round < 2 {
            self.first_games.push(game.record.clone());
        } else if let Some(earlier) = self.first_games.get(round % 2) {
            self.repetitive_pairs += u64::from(round == 2);
            if *earlier != game.record || game.has_a_failure() {
                self.repetitive_pairs -= 1;
                self.first_games.clear();
            }
        }
    }
}
