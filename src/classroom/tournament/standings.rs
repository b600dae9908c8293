//! Adds up the games of a tournament.

use std::cmp::Reverse;
use std::collections::HashMap;

use numtac::{Move, Player};

use super::played::{PlayedGame, SIDES};
use crate::classroom::blunder::Blunder;
use crate::game::{ByPlayer, Cause};

/// The counts of a player's results.
#[derive(Clone, Copy, Default)]
pub struct WinDrawLoss {
    pub wins: u64,
    pub draws: u64,
    /// The games lost, including the forfeits.
    pub losses: u64,
}

/// One entrant's totals.
#[derive(Clone, Default)]
pub struct Standing {
    pub by_side: ByPlayer<WinDrawLoss>,
    /// The number of its forfeits, by their cause.
    forfeits: HashMap<Cause, u64>,
    pub moves: u64,
    pub blunders: u64,
    /// Its first blunder, with the number of that game.
    pub first_blunder: Option<(u64, Blunder)>,
}

impl Standing {
    pub fn total(&self) -> WinDrawLoss {
        let [first, second] = self.by_side.0;
        WinDrawLoss {
            wins: first.wins + second.wins,
            draws: first.draws + second.draws,
            losses: first.losses + second.losses,
        }
    }

    pub fn forfeits(&self) -> u64 {
        self.forfeits.values().sum()
    }

    pub fn commonest_cause(&self) -> Option<Cause> {
        let commonest = self.forfeits.iter().max_by_key(|&(&cause, count)| (count, cause as u8));
        commonest.map(|(&cause, _)| cause)
    }

    /// Returns the points, where a win is worth two draws.
    pub fn points(&self) -> u64 {
        2 * self.total().wins + self.total().draws
    }

    fn count(&mut self, game: &PlayedGame, side: Player) {
        let results = &mut self.by_side[side];
        match game.winner() {
            Some(winner) if winner == side => results.wins += 1,
            None if !game.has_a_failure() => results.draws += 1,
            _ => results.losses += 1,
        }
        if let Some(failure) = &game.failures[side] {
            *self.forfeits.entry(failure.cause()).or_default() += 1;
        }
        self.moves += game.moves_by(side) as u64;
        for blunder in game.blunders_by(side) {
            self.blunders += 1;
            self.first_blunder.get_or_insert((game.fixture.number, blunder));
        }
    }
}

/// The totals of all entrants.
pub struct Standings {
    /// The standings, in the order of the entrants.
    pub each: Vec<Standing>,
    pub games: u64,
    pairs: HashMap<[usize; 2], Variety>,
}

impl Standings {
    pub fn new(entrants: usize) -> Self {
        Self { each: vec![Standing::default(); entrants], games: 0, pairs: HashMap::new() }
    }

    /// Returns the places of the entrants, the best first.
    pub fn ranking(&self) -> Vec<usize> {
        let mut places: Vec<usize> = (0..self.each.len()).collect();
        places.sort_by_key(|&place| Reverse(self.each[place].points()));
        places
    }

    /// Returns whether every game was forfeited by both.
    pub fn has_no_result(&self) -> bool {
        self.games > 0 && self.each.iter().all(|standing| standing.points() == 0)
    }

    /// Returns the number of pairs whose further games were all copies of their first two.
    pub fn repetitive_pairs(&self) -> usize {
        self.pairs.values().filter(|pair| pair.has_repeated && !pair.has_varied).count()
    }

    pub(super) fn count(&mut self, game: &PlayedGame) {
        self.games += 1;
        for side in SIDES {
            self.each[game.fixture.players[side]].count(game, side);
        }
        let [one, other] = game.fixture.players.0;
        self.pairs.entry([one.min(other), one.max(other)]).or_default().count(game);
    }
}

/// A record of how much the games of one pair differ.
#[derive(Default)]
struct Variety {
    first_two: [Option<Vec<Move>>; 2],
    has_repeated: bool,
    has_varied: bool,
}

impl Variety {
    fn count(&mut self, game: &PlayedGame) {
        match &mut self.first_two[game.fixture.round as usize % 2] {
            first @ None => *first = Some(game.record.moves().into()),
            Some(first) if first == game.record.moves() && !game.has_a_failure() => {
                self.has_repeated = true
            }
            Some(_) => self.has_varied = true,
        }
    }
}
