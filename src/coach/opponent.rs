//! The computer's four levels.

use std::fmt;

use fastrand::Rng;
use numtac::{Move, Position};

use super::perfect;
use super::ranking::{LINE_HORIZON, TRAP_HORIZON, by_glance};
use crate::solver::{self, Limit, Solver};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Level {
    Easy,
    Medium,
    Hard,
    Perfect,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Opponent {
    Human,
    Computer(Level),
}

impl Opponent {
    pub const ALL: &[Self] = &[
        Self::Human,
        Self::Computer(Level::Easy),
        Self::Computer(Level::Medium),
        Self::Computer(Level::Hard),
        Self::Computer(Level::Perfect),
    ];
}

impl fmt::Display for Opponent {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Human => "human",
            Self::Computer(Level::Easy) => "easy",
            Self::Computer(Level::Medium) => "medium",
            Self::Computer(Level::Hard) => "hard",
            Self::Computer(Level::Perfect) => "perfect",
        })
    }
}

impl Level {
    /// The same position and seed give the same move. `None` if the game is over or cancelled.
    pub fn choose(self, position: &Position, seed: u64, limit: Limit) -> Option<Move> {
        let mut rng =
            Rng::with_seed(Rng::with_seed(seed).u64(..) ^ u64::from(solver::gaps(position)));
        // Whatever ranks first among shuffled moves is a random one of the best.
        let mut moves: Vec<Move> = position.legal_moves().collect();
        rng.shuffle(&mut moves);
        let horizon = match self {
            // It notices its own win half of the time, and nothing else.
            Self::Easy => rng.u8(0..=1),
            Self::Medium => LINE_HORIZON,
            Self::Hard => TRAP_HORIZON,
            Self::Perfect => return perfect::choose(position, &moves, &mut rng, limit).ok(),
        };
        by_glance(&mut Solver::new(position, limit), position, &moves, horizon)
            .ok()?
            .first()
            .copied()
    }
}
