//! Everybody plays everybody.

use numtac::{Mode, Outcome, Player, Position, Random, Record};

use super::contestant::Contestant;
use super::values::{Blunder, Values};
use crate::bot::Forfeit;
use crate::game::ByPlayer;

pub struct Tournament {
    pub contestants: Vec<Contestant>,
    pub mode: Mode,
    pub games_per_pair: u32,
    pub seed: u64,
}

/// One game of a tournament.
pub struct Played {
    /// From 1.
    pub number: u64,
    /// Places among the contestants.
    pub players: ByPlayer<usize>,
    pub record: Record,
    pub forfeit: Option<Forfeit>,
    pub blunders: Vec<Blunder>,
}

impl Played {
    pub fn winner(&self) -> Option<Player> {
        match &self.forfeit {
            Some(forfeit) => Some(forfeit.player.other()),
            None => self.record.position().outcome().and_then(Outcome::winner),
        }
    }

    pub fn blunders_by(&self, player: Player) -> impl Iterator<Item = &Blunder> {
        self.blunders.iter().filter(move |blunder| blunder.played().mark().player() == player)
    }
}

impl Tournament {
    pub fn game_count(&self) -> u64 {
        self.pairs().count() as u64 * u64::from(self.games_per_pair)
    }

    /// Each game is played when it is asked for.
    pub fn games(&self) -> impl Iterator<Item = Played> {
        let mut values = Values::default();
        let pairings = self.pairs().flat_map(|(one, other)| {
            let turns = [ByPlayer([one, other]), ByPlayer([other, one])];
            turns.into_iter().cycle().take(self.games_per_pair as usize)
        });
        (1..).zip(pairings).map(move |(number, players)| self.play(number, players, &mut values))
    }

    fn pairs(&self) -> impl Iterator<Item = (usize, usize)> + use<> {
        let count = self.contestants.len();
        (0..count).flat_map(move |one| (one + 1..count).map(move |other| (one, other)))
    }

    fn play(&self, number: u64, players: ByPlayer<usize>, values: &mut Values) -> Played {
        let seed = Random::new(self.seed, number).bits();
        let mut record = Record::new(Position::new(self.mode));
        let mut forfeit = None;
        while let Some(turn) = record.position().turn().filter(|_| forfeit.is_none()) {
            match self.contestants[players[turn]].choose(&record, seed) {
                Ok(next) => record.play(next).expect("a contestant's move is legal"),
                Err(failure) => forfeit = Some(*failure),
            }
        }
        let blunders = (0..record.moves().len())
            .filter(|&index| values.is_blunder(&record, index))
            .map(|index| Blunder { game: record.clone(), index })
            .collect();
        Played { number, players, record, forfeit, blunders }
    }
}
