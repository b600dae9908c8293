//! Solves on every core, by sharing the moves of a position out between threads.

use std::cmp::Reverse;
use std::sync::Mutex;

use super::book;
use super::limit::{Limit, ProofResult};
use super::pool::ProverPool;
use super::prover::{Prover, best_value};
use super::rating::{Rating, Solution, Value};
use super::size::{empty_squares, is_small};
use super::symmetry::{distinct_moves, equal_moves};
use crate::engine::rules::{Move, Position};

/// The fewest empty squares at which threads are used. With fewer, a proof is over before they
/// would pay.
const SHARED_FROM_EMPTY: u8 = 12;

pub fn solve(position: &Position, limit: Limit) -> ProofResult<Solution> {
    if let Some(solution) = solution_from_the_book(position, limit) {
        return Ok(solution);
    }
    let mut prover = Prover::new(position, limit);
    let (value, proved) = prove_value(&mut prover, position, limit)?;
    prover.solution(position, value, proved)
}

/// Returns the rating that [`solve`] gives, but only a win is sure to have its distance.
pub fn rate_roughly(position: &Position, limit: Limit) -> ProofResult<Rating> {
    if let Some(solution) = solution_from_the_book(position, limit) {
        return Ok(solution.rating);
    }
    let mut prover = Prover::new(position, limit);
    match prove_value(&mut prover, position, limit)? {
        (Value::Win, proved) => Ok(prover.solution(position, Value::Win, proved)?.rating),
        (value, _) => Ok(Rating { value, plies: None }),
    }
}

fn prove_value(
    prover: &mut Prover,
    position: &Position,
    limit: Limit,
) -> ProofResult<(Value, Move)> {
    best_value(position, |value| {
        // Every move may have to be refuted before a draw is ruled out, and that divides well.
        if value == Value::Draw && empty_squares(position) >= SHARED_FROM_EMPTY {
            first_to_achieve(position, &distinct_moves(position), value, limit)
        } else {
            prover.move_for(position, value)
        }
    })
}

/// Returns the first of `moves` that achieves `value` or better.
pub fn first_to_achieve(
    position: &Position,
    moves: &[Move],
    value: Value,
    limit: Limit,
) -> ProofResult<Option<Move>> {
    let achieves = |prover: &mut Prover, &played: &Move| prover.achieves(position, played, value);
    Ok(ProverPool::new(position, limit).find_first(moves, achieves)?.copied())
}

/// Returns the first of `moves` that wins in `plies`, which is the least that `position` allows.
pub fn first_quickest_win(
    position: &Position,
    moves: &[Move],
    plies: u8,
    limit: Limit,
) -> ProofResult<Option<Move>> {
    if let Some(rated) = from_the_book(position, limit) {
        let wanted = Rating { value: Value::Win, plies: Some(plies) };
        return Ok(moves.iter().copied().find(|&played| rated.contains(&(played, wanted))));
    }
    let wins = |prover: &mut Prover, &played: &Move| prover.wins_within(position, played, plies);
    Ok(ProverPool::new(position, limit).find_first(moves, wins)?.copied())
}

/// Rates every legal move, and tells `report`. In an open position it tells the values first.
pub fn rate_moves(
    position: &Position,
    limit: Limit,
    report: &(dyn Fn(Move, Rating) + Sync),
) -> ProofResult<()> {
    if let Some(rated) = from_the_book(position, limit) {
        rated.into_iter().for_each(|(played, rating)| report(played, rating));
        return Ok(());
    }
    let report = |played, rating| {
        for equal in equal_moves(position, played) {
            report(equal, rating);
        }
    };
    let moves = distinct_moves(position);
    if is_small(position) {
        let mut prover = Prover::new(position, limit);
        return moves.into_iter().try_for_each(|played| {
            prover.rate(position, played).map(|rating| report(played, rating))
        });
    }
    let unmeasured = Mutex::new(Vec::new());
    let mut pool = ProverPool::new(position, limit);
    pool.for_each(&moves, |prover, &played| {
        let rating = prover.rate_without_distance(position, played)?;
        report(played, rating);
        if rating.plies.is_none() {
            unmeasured.lock().unwrap().push((played, rating.value));
        }
        Ok(())
    })?;
    pool.for_each(&unmeasured.into_inner().unwrap(), |prover, &(played, value)| {
        report(played, prover.rate_knowing(position, played, value)?);
        Ok(())
    })
}

fn from_the_book(position: &Position, limit: Limit) -> Option<Vec<(Move, Rating)>> {
    limit.allows_book.then(|| book::rated_moves(position)).flatten()
}

fn solution_from_the_book(position: &Position, limit: Limit) -> Option<Solution> {
    let rated = from_the_book(position, limit)?;
    let (best, rating) = rated.into_iter().min_by_key(|&(_, rating)| Reverse(rating))?;
    Some(Solution { rating, best })
}
