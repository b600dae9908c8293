//! How `perfect` chooses.

use std::cmp::Reverse;
use std::thread;
use std::time::{Duration, Instant};

use super::ranking::{LINE_HORIZON, TRAP_HORIZON, best_by, best_within};
use crate::random::Random;
use crate::solver::{self, GaveUp, Limit, Prover, Search, Value};
use crate::{Move, Position};

/// In an open position, the quickest win and the slowest loss are looked for this far ahead.
const OPEN_HORIZON: u8 = 6;
// Budgets in an open position. Counting steps, not time, lets a seed repeat a game.
const STEPS_FOR_A_FIRST_LOOK: u64 = 4_000_000;
const STEPS_PER_THREAD: u64 = 22_000_000;
const STEPS_FOR_TESTING_MOVES: u64 = 4_000_000;
/// On a slow machine this cuts the budgets short, so that a reply still comes within two seconds.
const THINKING_TIME: Duration = Duration::from_millis(1800);

/// Of equal moves, the first in `moves` is taken.
pub fn choose(
    position: &Position,
    moves: &[Move],
    random: &mut Random,
    limit: Limit,
) -> Search<Move> {
    let mut prover = Prover::new(position, limit);
    // A move that loses at once leaves many ways to go wrong, but nobody would take them.
    let sensible = best_within(&mut prover, position, moves, LINE_HORIZON)?;
    if solver::is_small(position) {
        Ok(by_proof(&mut prover, position, &sensible)?[0])
    } else {
        let deadline = Some(Instant::now() + THINKING_TIME);
        let chosen = in_open_position(position, sensible, random, Limit { deadline, ..limit });
        limit.check().and(chosen.ok_or(GaveUp::OutOfTime))
    }
}

/// The quickest wins, or else the best moves that leave the most ways to go wrong.
fn by_proof(prover: &mut Prover, position: &Position, moves: &[Move]) -> Search<Vec<Move>> {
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

fn count_replies(
    position: &Position,
    played: Move,
    mut test: impl FnMut(&Position, Move) -> Search<bool>,
) -> Search<usize> {
    let next = position.play(played).expect("only legal moves are ranked");
    next.legal_moves().map(|reply| test(&next, reply).map(usize::from)).sum()
}

/// Where not everything can be proved in time: a proved win, or else the best defence found.
fn in_open_position(
    position: &Position,
    moves: Vec<Move>,
    random: &mut Random,
    limit: Limit,
) -> Option<Move> {
    let mut prover = Prover::new(position, limit);
    prover.shuffle = random.below(u16::MAX.into());
    let candidates = best_within(&mut prover, position, &moves, OPEN_HORIZON).unwrap_or(moves);
    let first = *candidates.first()?;
    if !matches!(prover.rate_within(position, first, OPEN_HORIZON), Ok(None)) {
        return Some(first);
    }
    let mut win_within = |steps| prover.spending(steps, |prover| prover.winning_move(position));
    let defend = || {
        Prover::new(position, limit)
            .spending(STEPS_PER_THREAD, |prover| defence(prover, position, &candidates))
    };
    let (win, defence) = match win_within(STEPS_FOR_A_FIRST_LOOK) {
        Ok(Some(win)) => (Some(win), None),
        Ok(None) => (None, defend()),
        Err(_) => thread::scope(|scope| {
            let defending = thread::Builder::new().spawn_scoped(scope, defend);
            let win = win_within(STEPS_PER_THREAD).ok().flatten();
            (win, defending.ok().and_then(|thread| thread.join().ok()?))
        }),
    };
    let equal = win.map(|win| solver::equal_moves(position, win));
    equal.map(|equal| equal[random.below(equal.len())]).or(defence).or(Some(first))
}

/// A testing move that is proved to hold, or any that is, or the most testing that may.
fn defence(prover: &mut Prover, position: &Position, candidates: &[Move]) -> Option<Move> {
    let candidates = most_testing_first(prover, position, candidates).ok()?;
    let unrefuted = prover.spending(STEPS_FOR_TESTING_MOVES, |prover| {
        candidates.iter().find_map(|&candidate| match prover.holds(position, candidate) {
            Ok(false) => None,
            holds => Some((candidate, holds.is_ok())),
        })
    });
    match unrefuted {
        Some((candidate, true)) => Some(candidate),
        Some((candidate, false)) => {
            prover.holding_move(position).ok().flatten().or(Some(candidate))
        }
        None => candidates.first().copied(),
    }
}

fn most_testing_first(
    prover: &mut Prover,
    position: &Position,
    moves: &[Move],
) -> Search<Vec<Move>> {
    let mut counted = Vec::new();
    for &candidate in moves {
        let loses_soon =
            |next: &Position, reply| Ok(prover.rate_within(next, reply, TRAP_HORIZON)?.is_some());
        counted.push((count_replies(position, candidate, loses_soon)?, candidate));
    }
    counted.sort_by_key(|&(count, _)| Reverse(count));
    Ok(counted.into_iter().map(|(_, candidate)| candidate).collect())
}
