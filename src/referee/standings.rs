//! What the games of a tournament add up to.

use std::collections::BTreeMap;

use numtac::{Player, Record};

use super::tournament::Played;
use super::values::Blunder;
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
            Some(_) => results.losses += 1,
            None => results.draws += 1,
        }
        if game.forfeit.as_ref().is_some_and(|forfeit| forfeit.player == side) {
            self.forfeits += 1;
        }
        let moves = game.record.moves().iter().filter(|played| played.mark().player() == side);
        self.moves += moves.count() as u64;
        for blunder in game.blunders_by(side) {
            self.blunders += 1;
            self.first_blunder.get_or_insert_with(|| (game.number, blunder.clone()));
        }
    }
}

/// The games of one pair in which the same contestant starts.
struct Variety {
    first: Record,
    games: u64,
    /// A game has differed from the first, or was forfeited.
    has_varied: bool,
}

pub struct Standings {
    /// In the order of the contestants.
    pub each: Vec<Standing>,
    varieties: BTreeMap<[usize; 2], Variety>,
}

impl Standings {
    pub fn new(contestants: usize) -> Self {
        Self { each: vec![Standing::default(); contestants], varieties: BTreeMap::new() }
    }

    pub fn count(&mut self, game: &Played) {
        for side in [Player::One, Player::Two] {
            self.each[game.players[side]].count(game, side);
        }
        let new = || Variety { first: game.record.clone(), games: 0, has_varied: false };
        let variety = self.varieties.entry(game.players.0).or_insert_with(new);
        variety.games += 1;
        variety.has_varied |= game.record != variety.first || game.forfeit.is_some();
    }

    /// The pairs that played one and the same game whenever the same one of them started.
    pub fn repetitive_pairs(&self) -> Vec<[usize; 2]> {
        let repeats = |pairing| {
            let variety = self.varieties.get(&pairing);
            variety.is_some_and(|variety| variety.games > 1 && !variety.has_varied)
        };
        let pairs = self.varieties.keys().copied().filter(|[one, other]| one < other);
        pairs.filter(|&[one, other]| repeats([one, other]) && repeats([other, one])).collect()
    }
}
