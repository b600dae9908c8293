//! Decides who plays whom, on which side and from which opening.

use std::collections::HashMap;

use numtac::{Mode, Move, Player, Position, Random, Record, symmetric_positions};

use crate::game::ByPlayer;

/// How many games one start of each bot plays. It does not depend on the number of jobs, or a bot
/// with a memory would make the results depend on that too.
const BATCH: u32 = 50;

/// The plan of a tournament's games.
pub struct Schedule {
    pub entrants: usize,
    pub games_per_pair: u32,
    /// The side of the one named first in each pair. Without it they take turns.
    pub side: Option<Player>,
    /// The first moves that games start from. Without any, all games start empty.
    pub openings: Vec<Move>,
}

/// A game that is to be played.
#[derive(Clone, Copy)]
pub struct Fixture {
    /// Its number in the tournament, from 1.
    pub number: u64,
    /// Its index among the games of its pair.
    pub round: u32,
    /// The players' places among the entrants.
    pub players: ByPlayer<usize>,
    /// How many games each of them has before this one.
    pub earlier_games: ByPlayer<u64>,
    pub opening: Option<Move>,
}

impl Fixture {
    pub fn start(&self, mode: Mode) -> Record {
        let mut start = Record::new(Position::new(mode));
        if let Some(opening) = self.opening {
            start.play(opening).expect("an opening is legal");
        }
        start
    }

    pub fn side_of(&self, place: usize) -> Player {
        if self.players[Player::One] == place { Player::One } else { Player::Two }
    }
}

impl Schedule {
    pub fn game_count(&self) -> u64 {
        self.pairs().count() as u64 * u64::from(self.games_per_pair)
    }

    /// Returns all the fixtures in batches, each of which has games of one pair only.
    pub fn batches(&self) -> impl Iterator<Item = Vec<Fixture>> {
        (0..).zip(self.pairs()).flat_map(move |(index, pair)| {
            (0..self.games_per_pair).step_by(BATCH as usize).map(move |first| {
                let rounds = (first..self.games_per_pair).take(BATCH as usize);
                rounds.map(|round| self.fixture(index, pair, round)).collect()
            })
        })
    }

    fn pairs(&self) -> impl Iterator<Item = [usize; 2]> + use<> {
        let count = self.entrants;
        (0..count).flat_map(move |one| (one + 1..count).map(move |other| [one, other]))
    }

    fn fixture(&self, pair_index: u64, [one, other]: [usize; 2], round: u32) -> Fixture {
        let one_starts = self.side.map_or(round.is_multiple_of(2), |side| side == Player::One);
        let players = ByPlayer(if one_starts { [one, other] } else { [other, one] });
        let after = |pairs: u64| pairs * u64::from(self.games_per_pair) + u64::from(round);
        // Each meets the others in the order in which they were named.
        let earlier_opponents = |place| if place == one { other - 1 } else { one };
        let earlier_openings = (round as usize / 2).checked_sub(1);
        Fixture {
            number: after(pair_index) + 1,
            round,
            players,
            earlier_games: ByPlayer(players.0.map(|place| after(earlier_opponents(place) as u64))),
            opening: earlier_openings.and_then(|count| self.opening(count)),
        }
    }

    fn opening(&self, index: usize) -> Option<Move> {
        Some(self.openings[index.checked_rem(self.openings.len())?])
    }
}

/// Returns every first move. A mirror image waits until the others have had their turn, so that a
/// short match already has a corner, an edge and the centre.
pub fn openings(mode: Mode, seed: u64) -> Vec<Move> {
    let empty = Position::new(mode);
    let mut moves: Vec<Move> = empty.legal_moves().collect();
    Random::new(seed, 0).shuffle(&mut moves);
    let mut images_so_far = HashMap::new();
    moves.sort_by_cached_key(|&opening| {
        let position = empty.play(opening).expect("it is one of the legal moves");
        let family = symmetric_positions(&position).map(|image| image.to_string()).min();
        *images_so_far.entry(family).and_modify(|count| *count += 1).or_insert(0)
    });
    moves
}
