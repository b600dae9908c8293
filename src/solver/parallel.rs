//! Solving on every core: the moves of a position are shared out between threads.

use std::num::NonZero;
use std::ops::ControlFlow;
use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;

use super::limit::{Limit, Search};
use super::prover::{Prover, empty_squares, is_small};
use super::rating::{Rating, Solution};
use super::symmetry::{distinct_moves, equal_moves};
use crate::{Move, Position};

/// With fewer squares left, a proof is over before threads would pay.
const SHARED_FROM_EMPTY: u8 = 12;
/// Keeps the threads' trees under 512 MB together.
const MOST_THREADS: usize = 4;
/// Each round gives a move eight times as much, so that easy moves never wait for hard ones.
const STEPS_BY_ROUND: [u64; 4] = [200_000, 1_600_000, 12_800_000, u64::MAX];

pub fn solve(position: &Position, limit: Limit) -> Search<Solution> {
    let mut prover = Prover::new(position, limit);
    if empty_squares(position) < SHARED_FROM_EMPTY {
        return prover.solve(position);
    }
    prover.solve_with(position, |_, position| {
        let (moves, lost, found) =
            (distinct_moves(position), AtomicUsize::new(0), Mutex::new(None));
        share(position, limit, &moves, |prover, index| {
            match prover.holds(position, moves[index]) {
                Ok(false) => {
                    lost.fetch_add(1, Ordering::Relaxed);
                    ControlFlow::Continue(())
                }
                Ok(true) => {
                    // The earliest is kept, so that the answer does not depend on the threads' timing.
                    let mut found = found.lock().unwrap();
                    *found = Some(found.map_or(index, |other| index.min(other)));
                    ControlFlow::Break(())
                }
                Err(_) => ControlFlow::Break(()),
            }
        });
        match found.into_inner().unwrap() {
            Some(index) => Ok(Some(moves[index])),
            None if lost.into_inner() == moves.len() => Ok(None),
            None => limit.check().map(|()| None),
        }
    })
}

/// The rating of every legal move that is proved within the limit. `report` hears each as it comes.
pub fn rate_moves(
    position: &Position,
    limit: Limit,
    report: impl Fn(Move, Rating) + Sync,
) -> Search<()> {
    let mut open = distinct_moves(position);
    for steps in STEPS_BY_ROUND {
        let postponed = Mutex::new(Vec::new());
        share(position, limit, &open, |prover, index| {
            match prover.spending(steps, |prover| prover.rate(position, open[index])) {
                Ok(rating) => equal_moves(position, open[index]).into_iter().for_each(|twin| {
                    report(twin, rating);
                }),
                Err(_) => postponed.lock().unwrap().push(open[index]),
            }
            ControlFlow::Continue(())
        });
        open = postponed.into_inner().unwrap();
    }
    if open.is_empty() { Ok(()) } else { limit.check() }
}

/// Hands the index of each move to `work`, in order, until it breaks.
fn share(
    position: &Position,
    limit: Limit,
    moves: &[Move],
    work: impl Fn(&mut Prover, usize) -> ControlFlow<()> + Sync,
) {
    let next = AtomicUsize::new(0);
    let worker = || {
        let mut prover = Prover::new(position, limit);
        let mut indices = std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed))
            .take_while(|&index| index < moves.len());
        let each = |index| {
            // A fresh table, or what a step budget proves would depend on which thread took the move.
            if !is_small(position) {
                prover = Prover::new(position, limit);
            }
            work(&mut prover, index)
        };
        if indices.try_for_each(each).is_break() {
            next.store(moves.len(), Ordering::Relaxed);
        }
    };
    let cores = || thread::available_parallelism().map_or(1, NonZero::get);
    let threads = if is_small(position) { 1 } else { cores().min(MOST_THREADS) };
    thread::scope(|scope| {
        for _ in 1..threads.min(moves.len()) {
            // If no thread can be had, this one does the work alone.
            let _ = thread::Builder::new().spawn_scoped(scope, worker);
        }
        if !moves.is_empty() {
            worker();
        }
    });
}
