//! Solving on every core: the moves of a position are shared out between threads.

use std::collections::HashMap;
use std::num::NonZero;
use std::ops::ControlFlow;
use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;

use numtac::{Move, Position};

use super::limit::{Limit, Search};
use super::questions::{Solver, gaps, is_small, twins};
use super::value::{Solution, Worth};

/// With fewer squares left, a proof is over before threads would pay.
const SHARED_FROM_GAPS: u8 = 12;
/// Keeps the threads' trees under 512 MB together.
const MOST_THREADS: usize = 4;
/// Each round gives a move eight times as much, so that easy moves never wait for hard ones.
const STEPS_BY_ROUND: [u64; 4] = [200_000, 1_600_000, 12_800_000, u64::MAX];

/// `progress` hears how many of how many moves have been shown to lose.
pub fn solve(
    position: &Position,
    limit: Limit,
    progress: impl Fn(usize, usize) + Sync,
) -> Search<Solution> {
    let mut solver = Solver::new(position, limit);
    if gaps(position) < SHARED_FROM_GAPS {
        return solver.solve(position);
    }
    solver.solve_with(position, |_, position| {
        let (moves, lost, found) =
            (distinct_moves(position), AtomicUsize::new(0), Mutex::new(None));
        progress(0, moves.len());
        share(position, limit, &moves, |solver, index| {
            match solver.holds(position, moves[index]) {
                Ok(false) => {
                    progress(lost.fetch_add(1, Ordering::Relaxed) + 1, moves.len());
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
            None => Err(super::GaveUp),
        }
    })
}

/// The worth of every legal move that is proved within the limit. `report` hears each as it comes.
pub fn solve_moves(
    position: &Position,
    limit: Limit,
    report: impl Fn(Move, Worth) + Sync,
) -> HashMap<Move, Worth> {
    let (mut open, proved) = (distinct_moves(position), Mutex::new(HashMap::new()));
    for steps in STEPS_BY_ROUND {
        let postponed = Mutex::new(Vec::new());
        share(position, limit, &open, |solver, index| {
            match solver.spending(steps, |solver| solver.worth_of(position, open[index])) {
                Ok(worth) => twins(position, open[index]).into_iter().for_each(|twin| {
                    proved.lock().unwrap().insert(twin, worth);
                    report(twin, worth);
                }),
                Err(_) if limit.check().is_ok() => postponed.lock().unwrap().push(open[index]),
                Err(_) => return ControlFlow::Break(()),
            }
            ControlFlow::Continue(())
        });
        open = postponed.into_inner().unwrap();
    }
    proved.into_inner().unwrap()
}

fn distinct_moves(position: &Position) -> Vec<Move> {
    position.legal_moves().filter(|&played| twins(position, played)[0] == played).collect()
}

/// Hands the index of each move to `work`, in order, until it breaks.
fn share(
    position: &Position,
    limit: Limit,
    moves: &[Move],
    work: impl Fn(&mut Solver, usize) -> ControlFlow<()> + Sync,
) {
    let next = AtomicUsize::new(0);
    let worker = || {
        let mut solver = Solver::new(position, limit);
        let mut indices = std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed))
            .take_while(|&index| index < moves.len());
        let each = |index| {
            // A fresh table, or what a step budget proves would depend on which thread took the move.
            if !is_small(position) {
                solver = Solver::new(position, limit);
            }
            work(&mut solver, index)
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
