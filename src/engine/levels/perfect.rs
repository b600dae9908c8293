//! Chooses the moves of the level `perfect`. Every move is proved first, however long that takes.

use std::cmp::Reverse;

use super::ranking::{LINE_HORIZON, TRAP_HORIZON, best_by, best_within};
use crate::engine::rules::{Move, Position};
use crate::engine::solver::{self, Limit, ProofResult, Prover, Rating, SearchAborted, Value};

/// How many plies a loss is put off in an open position, if it can be.
const OPEN_HORIZON: u8 = 6;

/// Chooses the best of `moves`. Of equal moves, it takes the first.
pub fn choose(position: &Position, moves: &[Move], limit: Limit) -> ProofResult<Move> {
    let mut prover = Prover::new(position, limit);
    // A move that loses at once leaves many ways to go wrong, but nobody would take them.
    let sensible = best_within(&mut prover, position, moves, LINE_HORIZON)?;
    if solver::is_small(position) {
        return Ok(in_small_position(&mut prover, position, &sensible)?[0]);
    }
    let Rating { value, plies } = solver::rate_roughly(position, limit)?;
    let chosen = if value == Value::Win {
        solver::first_quickest_win(
            position,
            &sensible,
            plies.ok_or(SearchAborted::OutOfTime)?,
            limit,
        )?
    } else {
        let lasting = best_within(&mut prover, position, &sensible, OPEN_HORIZON)?;
        let candidates = most_testing_first(&mut prover, position, &lasting)?;
        solver::first_to_achieve(position, &candidates, value, limit)?
    };
    Ok(chosen.expect("only moves that lose have been left out"))
}

/// Returns the quickest wins, or else the best moves that leave the most ways to go wrong.
fn in_small_position(
    prover: &mut Prover,
    position: &Position,
    moves: &[Move],
) -> ProofResult<Vec<Move>> {
    let best = best_by(moves, |candidate| {
        let rating = prover.rate(position, candidate)?;
        Ok((rating.value, (rating.value == Value::Win).then_some(rating)))
    })?;
    best_by(&best, |candidate| {
        let rating = prover.rate(position, candidate)?;
        let is_wrong = |next: &Position, reply| {
            Ok(prover.rate(next, reply)?.value < rating.value.for_opponent())
        };
        Ok((count_replies(position, candidate, is_wrong)?, rating))
    })
}

/// Sorts `moves` by how many of the replies walk into a trap, the most first.
fn most_testing_first(
    prover: &mut Prover,
    position: &Position,
    moves: &[Move],
) -> ProofResult<Vec<Move>> {
    let mut counted = Vec::new();
    for &candidate in moves {
        let loses_soon =
            |next: &Position, reply| Ok(prover.rate_within(next, reply, TRAP_HORIZON)?.is_some());
        counted.push((count_replies(position, candidate, loses_soon)?, candidate));
    }
    counted.sort_by_key(|&(count, _)| Reverse(count));
    Ok(counted.into_iter().map(|(_, candidate)| candidate).collect())
}

fn count_replies(
    position: &Position,
    played: Move,
    mut test: impl FnMut(&Position, Move) -> ProofResult<bool>,
) -> ProofResult<usize> {
    let next = position.play(played).expect("only legal moves are ranked");
    next.legal_moves().map(|reply| test(&next, reply).map(usize::from)).sum()
}
