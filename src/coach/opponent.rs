//! The computer's four levels.

use std::fmt;
use std::time::Duration;

use fastrand::Rng;
use numtac::{Move, Position};

use crate::solver::{self, GaveUp, Limit, Search, Solver, Value, Worth};

/// Sees a line that it can complete, and one that it would hand over.
const MEDIUM_HORIZON: u8 = 2;
/// Also sees double threats, its own and yours.
const HARD_HORIZON: u8 = 4;
/// In an open position, `perfect` looks this far for the quickest win and the slowest loss.
const PERFECT_HORIZON: u8 = 6;
/// Budgets in an open position. Counting steps, not time, lets a seed repeat a game.
const STEPS_TO_WIN: u64 = 9_000_000;
const STEPS_TO_HOLD: u64 = 9_000_000;
const STEPS_PER_CANDIDATE: u64 = 3_000_000;
/// On a slow machine this cuts the budgets short, so that a reply still comes within two seconds.
const THINKING_TIME: Duration = Duration::from_millis(1800);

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
        let mut solver = Solver::new(position, limit);
        let ranked = match self {
            // It notices its own win half of the time, and nothing else.
            Self::Easy => by_glance(&mut solver, position, &moves, rng.u8(0..=1)),
            Self::Medium => by_glance(&mut solver, position, &moves, MEDIUM_HORIZON),
            Self::Hard => by_glance(&mut solver, position, &moves, HARD_HORIZON),
            Self::Perfect if solver::is_small(position) => by_proof(&mut solver, position, &moves),
            Self::Perfect => return in_open_position(position, &moves, &mut rng, limit).ok(),
        };
        ranked.ok()?.first().copied()
    }
}

/// The moves that tie for the highest rank, in their order.
fn best_by<R: Ord>(moves: &[Move], mut rank: impl FnMut(Move) -> Search<R>) -> Search<Vec<Move>> {
    let ranks: Vec<R> = moves.iter().map(|&candidate| rank(candidate)).collect::<Search<_>>()?;
    let highest = ranks.iter().max();
    Ok(moves
        .iter()
        .zip(&ranks)
        .filter(|&(_, rank)| Some(rank) == highest)
        .map(|(&best, _)| best)
        .collect())
}

fn by_glance(
    solver: &mut Solver,
    position: &Position,
    moves: &[Move],
    horizon: u8,
) -> Search<Vec<Move>> {
    const UNDECIDED: Worth = Worth { value: Value::Draw, plies: None };
    if horizon == 0 {
        return Ok(moves.to_vec());
    }
    best_by(moves, |candidate| {
        Ok(solver.glance(position, candidate, horizon)?.unwrap_or(UNDECIDED))
    })
}

fn by_proof(solver: &mut Solver, position: &Position, moves: &[Move]) -> Search<Vec<Move>> {
    // A move that loses at once leaves many ways to go wrong, but nobody would take them.
    let sensible = by_glance(solver, position, moves, MEDIUM_HORIZON)?;
    let best = best_by(&sensible, |candidate| {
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

/// Where not everything can be proved in time: a proved win, else a proved hold, else the most
/// testing move that has not been shown to lose.
fn in_open_position(
    position: &Position,
    moves: &[Move],
    rng: &mut Rng,
    limit: Limit,
) -> Search<Move> {
    let mut solver = Solver::new(position, limit.within(THINKING_TIME));
    solver.shuffle = rng.u16(..).into();
    let sensible = by_glance(&mut Solver::new(position, limit), position, moves, MEDIUM_HORIZON)?;
    let candidates =
        by_glance(&mut solver, position, &sensible, PERFECT_HORIZON).unwrap_or(sensible);
    let first = *candidates.first().ok_or(GaveUp)?;
    if !matches!(solver.glance(position, first, PERFECT_HORIZON), Ok(None)) {
        return Ok(first);
    }
    if let Ok(Some(winning)) = solver.spending(STEPS_TO_WIN, |solver| solver.winning_move(position))
    {
        return rng.choice(solver::twins(position, winning)).ok_or(GaveUp);
    }
    let candidates = most_testing_first(&mut solver, position, &candidates).unwrap_or(candidates);
    let mut unrefuted = None;
    let held = solver.spending(STEPS_TO_HOLD, |solver| {
        candidates.iter().copied().find(|&candidate| {
            let holds =
                solver.spending(STEPS_PER_CANDIDATE, |solver| solver.holds(position, candidate));
            unrefuted = unrefuted.or(holds.is_err().then_some(candidate));
            holds.unwrap_or(false)
        })
    });
    Ok(held.or(unrefuted).unwrap_or(candidates[0]))
}

fn most_testing_first(
    solver: &mut Solver,
    position: &Position,
    moves: &[Move],
) -> Search<Vec<Move>> {
    let mut counted = Vec::new();
    for &candidate in moves {
        let loses_soon =
            |next: &Position, reply| Ok(solver.glance(next, reply, HARD_HORIZON)?.is_some());
        counted.push((count_replies(position, candidate, loses_soon)?, candidate));
    }
    counted.sort_by_key(|&(count, _)| std::cmp::Reverse(count));
    Ok(counted.into_iter().map(|(_, candidate)| candidate).collect())
}
