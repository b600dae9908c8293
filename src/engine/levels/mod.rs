//! The computer's four levels.

mod perfect;
mod ranking;

use std::fmt;

use ranking::{LINE_HORIZON, TRAP_HORIZON, best_within};

use crate::engine::random::Random;
use crate::engine::rules::{Move, Position};
use crate::engine::solver::{Prover, SolveError, Solver, empty_squares};

/// How well the computer plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Level {
    /// Plays at random, though it notices its own win half of the time.
    Easy,
    /// Takes a win, and avoids losing at once.
    Medium,
    /// Also sets and avoids traps, but sees no further than four moves.
    Hard,
    /// Never gives up value. Where it cannot win, it leaves the most ways to go wrong.
    Perfect,
}

impl Level {
    /// Every level, from the weakest. Later releases may add more.
    pub const ALL: &'static [Self] = &[Self::Easy, Self::Medium, Self::Hard, Self::Perfect];
}

/// The name used on the command line.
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
    /// The move that the computer plays at `level`. The same position and seed give the same move.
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
        let horizon = match level {
            // One bit: it sees its own win, or nothing.
            Level::Easy => u8::from((random.bits() as i32).is_negative()),
            Level::Medium => LINE_HORIZON,
            Level::Hard => TRAP_HORIZON,
            Level::Perfect => return Ok(perfect::choose(position, &moves, limit)?),
        };
        Ok(best_within(&mut Prover::new(position, limit), position, &moves, horizon)?[0])
    }
}
