//! How `perfect` chooses.

use std::cmp::Reverse;
use std::thread;
use std::time::Duration;

use fastrand::Rng;
use numtac::{Move, Position};

use super::ranking::{LINE_HORIZON, TRAP_HORIZON, best_by, by_glance};
use crate::solver::{self, GaveUp, Limit, Search, Solver, Value};

/// In an open position, the quickest win and the slowest loss are looked for this far ahead.
const OPEN_HORIZON: u8 = 6;
// Budgets in an open position. Counting steps, not time, lets a seed repeat a game.
const STEPS_FOR_A_FIRST_LOOK: u64 = 4_000_000;
const STEPS_PER_THREAD: u64 = 22_000_000;
const STEPS_FOR_TESTING_MOVES: u64 = 4_000_000;
/// On a slow machine this cuts the budgets short, so that a reply still comes within two seconds.
const THINKING_TIME: Duration = Duration::from_millis(1800);

/// Of equal moves, the first in `moves` is taken.
pub fn choose(position: &Position, moves: &[Move], rng: &mut Rng, limit: Limit) -> Search<Move> {
    let mut solver = Solver::new(position, limit);
    // A move that loses at once leaves many ways to go wrong, but nobody would take them.
    let sensible = by_glance(&mut solver, position, moves, LINE_HORIZON)?;
    if solver::is_small(position) {
        by_proof(&mut solver, position, &sensible)?.first().copied().ok_or(GaveUp)
    } else {
        in_open_position(position, sensible, rng, limit.within(THINKING_TIME)).ok_or(GaveUp)
    }
}

/// The quickest wins, or else the best moves that leave the most ways to go wrong.
fn by_proof(solver: &mut Solver, position: &Position, moves: &[Move]) -> Search<Vec<Move>> {
    let best = best_by(moves, |candidate| {
        let worth = solver.worth_of(position, candidate)?;
        Ok((worth.value, (worth.value == Value::Win).then_some(worth)))
    })?;
    best_by(&best, |candidate| {
        let worth = solver.worth_of(position, candidate)?;
        let is_wrong = |next: &Position, reply| {
            Ok(solver.worth_of(next, reply)?.value < worth.value.for_opponent())
        };
        Ok((count_replies(position, candidate, is_wrong)?, worth))
    })
}

fn count_replies(
    position: &Position,
    played: Move,
    mut test: impl FnMut(&Position, Move) -> Search<bool>,
) -> Search<usize> {
    let next = position.play(played).map_err(|_| GaveUp)?;
    next.legal_moves().map(|reply| test(&next, reply).map(usize::from)).sum()
}

/// Where not everything can be proved in time: a proved win, or else the best defence found.
fn in_open_position(
    position: &Position,
    moves: Vec<Move>,
    rng: &mut Rng,
    limit: Limit,
) -> Option<Move> {
    let mut solver = Solver::new(position, limit);
    solver.shuffle = rng.u16(..).into();
    let candidates = by_glance(&mut solver, position, &moves, OPEN_HORIZON).unwrap_or(moves);
    let first = *candidates.first()?;
    if !matches!(solver.glance(position, first, OPEN_HORIZON), Ok(None)) {
        return Some(first);
    }
    let mut win_within = |steps| solver.spending(steps, |solver| solver.winning_move(position));
    let defend = || {
        Solver::new(position, limit)
            .spending(STEPS_PER_THREAD, |solver| defence(solver, position, &candidates))
    };
    let (win, defence) = match win_within(STEPS_FOR_A_FIRST_LOOK) {
        Ok(Some(win)) => (Some(win), None),
        Ok(None) => (None, defend()),
        Err(GaveUp) => thread::scope(|scope| {
            let defending = thread::Builder::new().spawn_scoped(scope, defend);
            let win = win_within(STEPS_PER_THREAD).ok().flatten();
            (win, defending.ok().and_then(|thread| thread.join().ok()?))
        }),
    };
    win.and_then(|win| rng.choice(solver::twins(position, win))).or(defence).or(Some(first))
}

/// A testing move that is proved to hold, or any that is, or the most testing that may.
fn defence(solver: &mut Solver, position: &Position, candidates: &[Move]) -> Option<Move> {
    let candidates = most_testing_first(solver, position, candidates).ok()?;
    let unrefuted = solver.spending(STEPS_FOR_TESTING_MOVES, |solver| {
        candidates.iter().find_map(|&candidate| match solver.holds(position, candidate) {
            Ok(false) => None,
            holds => Some((candidate, holds.is_ok())),
        })
    });
    match unrefuted {
        Some((candidate, true)) => Some(candidate),
        Some((candidate, false)) => {
            solver.holding_move(position).ok().flatten().or(Some(candidate))
        }
        None => candidates.first().copied(),
    }
}

fn most_testing_first(
    solver: &mut Solver,
    position: &Position,
    moves: &[Move],
) -> Search<Vec<Move>> {
    let mut counted = Vec::new();
    for &candidate in moves {
        let loses_soon =
            |next: &Position, reply| Ok(solver.glance(next, reply, TRAP_HORIZON)?.is_some());
        counted.push((count_replies(position, candidate, loses_soon)?, candidate));
    }
    counted.sort_by_key(|&(count, _)| Reverse(count));
    Ok(counted.into_iter().map(|(_, candidate)| candidate).collect())
}
