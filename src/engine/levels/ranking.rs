//! Narrows moves down to the best.

use crate::engine::rules::{Move, Position};
use crate::engine::solver::{ProofResult, Prover, Rating, Value};

/// The plies needed to see a line that can be completed, and one that would be handed over.
pub const LINE_HORIZON: u8 = 2;
/// The plies needed to see traps as well, one's own and the opponent's.
pub const TRAP_HORIZON: u8 = 4;

/// Returns the moves that tie for the highest rank, in their order.
pub fn best_by<R: Ord>(
    moves: &[Move],
    mut rank: impl FnMut(Move) -> ProofResult<R>,
) -> ProofResult<Vec<Move>> {
    let ranks: Vec<R> =
        moves.iter().map(|&candidate| rank(candidate)).collect::<ProofResult<_>>()?;
    let highest = ranks.iter().max();
    Ok(moves
        .iter()
        .zip(&ranks)
        .filter(|&(_, rank)| Some(rank) == highest)
        .map(|(&best, _)| best)
        .collect())
}

/// Returns the moves that look best when nothing is seen beyond `horizon` plies.
pub fn best_within(
    prover: &mut Prover,
    position: &Position,
    moves: &[Move],
    horizon: u8,
) -> ProofResult<Vec<Move>> {
    const UNDECIDED: Rating = Rating { value: Value::Draw, plies: None };
    best_by(moves, |candidate| {
        Ok(prover.rate_within(position, candidate, horizon)?.unwrap_or(UNDECIDED))
    })
}
