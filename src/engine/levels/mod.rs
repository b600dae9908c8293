//! Chooses the computer's moves, at four levels.

mod foresight;
mod perfect;
mod ranking;

use std::fmt;

use foresight::Foresight;

use crate::engine::random::Random;
use crate::engine::rules::{Move, Position};
use crate::engine::solver::{Prover, SolveError, Solver, empty_squares};

/// How well the computer plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Level {
    /// Plays at random, though it notices its own win half of the time.
    Easy,
    /// Takes a win, but half of the time overlooks a diagonal or what its own number gives away.
    Medium,
    /// Mostly sets and avoids traps, and seldom gives a line away.
    Hard,
    /// Never gives up value. Where it cannot win, it leaves the most ways to go wrong.
    Perfect,
}

impl Level {
    /// Every level, from the weakest. Later releases may add more.
    pub const ALL: &'static [Self] = &[Self::Easy, Self::Medium, Self::Hard, Self::Perfect];
}

/// Writes the name used on the command line.
impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
            Self::Perfect => "perfect",
        })
    }
}

impl Solver {
    /// Returns the move that the computer plays at `level`. The same position and seed give the
    /// same move.
    ///
    /// # Errors
    ///
    /// As for [`Solver::solve`].
    pub fn choose(&self, position: &Position, level: Level, seed: u64) -> Result<Move, SolveError> {
        let limit = self.limit_for(position)?;
        let mut random = Random::new(seed, empty_squares(position).into());
        // Whatever ranks first among shuffled moves is a random one of the best.
        let mut moves: Vec<Move> = position.legal_moves().collect();
        random.shuffle(&mut moves);
        let foresight = match level {
            Level::Easy => Foresight::pick_weighted(foresight::EASY, &mut random),
            Level::Medium => Foresight::pick_weighted(foresight::MEDIUM, &mut random),
            Level::Hard => Foresight::pick_weighted(foresight::HARD, &mut random),
            Level::Perfect => return Ok(perfect::choose(position, &moves, limit)?),
        };
        Ok(foresight.best(&mut Prover::new(position, limit), position, &moves)?[0])
    }
}
