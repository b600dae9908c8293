//! Solving on every core: the moves of a position are shared out between threads.

use std::num::NonZero;
use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;

use super::limit::{Limit, Search};
use super::prover::{Prover, best_value, empty_squares, is_small};
use super::rating::{Rating, Solution, Value};
use super::symmetry::{distinct_moves, equal_moves};
use crate::engine::rules::{Move, Position};

/// With fewer squares left, a proof is over before threads would pay.
const SHARED_FROM_EMPTY: u8 = 12;
/// Leaves a large machine to its other work.
const MOST_THREADS: usize = 4;

pub fn solve(position: &Position, limit: Limit) -> Search<Solution> {
    let mut prover = Prover::new(position, limit);
    let (value, proved) = best_value(position, |value| {
        // Every move may have to be refuted before a draw is ruled out, and that divides well.
        if value == Value::Draw && empty_squares(position) >= SHARED_FROM_EMPTY {
            first_to_achieve(position, &distinct_moves(position), value, limit)
        } else {
            prover.move_for(position, value)
        }
    })?;
    prover.solution(position, value, proved)
}

/// The first of `moves` that achieves `value` or better.
pub fn first_to_achieve(
    position: &Position,
    moves: &[Move],
    value: Value,
    limit: Limit,
) -> Search<Option<Move>> {
    let achieves = |&played: &Move| Prover::new(position, limit).achieves(position, played, value);
    Ok(find_first(moves, threads(), achieves)?.copied())
}

/// `report` hears the rating of every legal move.
pub fn rate_moves(
    position: &Position,
    limit: Limit,
    report: impl Fn(Move, Rating) + Sync,
) -> Search<()> {
    let rate = |prover: &mut Prover, played| {
        let rating = prover.rate(position, played)?;
        for equal in equal_moves(position, played) {
            report(equal, rating);
        }
        Ok(())
    };
    let moves = distinct_moves(position);
    if is_small(position) {
        let mut prover = Prover::new(position, limit);
        return moves.into_iter().try_for_each(|played| rate(&mut prover, played));
    }
    // A table for each move, or the distances found would depend on which thread took which.
    for_each(&moves, threads(), |&played| rate(&mut Prover::new(position, limit), played))
}

pub fn cores() -> usize {
    thread::available_parallelism().map_or(1, NonZero::get)
}

fn threads() -> usize {
    cores().min(MOST_THREADS)
}

pub fn for_each<T: Sync>(
    items: &[T],
    threads: usize,
    work: impl Fn(&T) -> Search<()> + Sync,
) -> Search<()> {
    find_first(items, threads, |item| work(item).map(|()| false)).map(drop)
}

/// The first of `items` that passes `test`, whatever the timing of the threads.
fn find_first<T: Sync>(
    items: &[T],
    threads: usize,
    test: impl Fn(&T) -> Search<bool> + Sync,
) -> Search<Option<&T>> {
    let next = AtomicUsize::new(0);
    let stops = Mutex::new(Vec::new());
    let worker = || {
        let indices = std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed));
        for (index, item) in indices.map_while(|index| Some((index, items.get(index)?))) {
            let result = test(item);
            if result != Ok(false) {
                next.store(items.len(), Ordering::Relaxed);
                stops.lock().unwrap().push((index, result.map(|_| item)));
            }
        }
    };
    thread::scope(|scope| {
        for _ in 1..threads.min(items.len()) {
            // If no thread can be had, this one does the work alone.
            let _ = thread::Builder::new().spawn_scoped(scope, worker);
        }
        worker();
    });
    let first = stops.into_inner().unwrap().into_iter().min_by_key(|&(index, _)| index);
    first.map(|(_, found)| found).transpose()
}
