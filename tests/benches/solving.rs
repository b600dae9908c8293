//! The solver beside searches that do the same work without its methods.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Duration;

use fastrand::Rng;
use numtac::{Level, Mode, Position, Solver};

use super::timing::{compare, compare_on, spread};
use crate::support::plain_search::PlainSearch;
use crate::support::referee;
use crate::support::samples::sample;
use crate::support::sandbox::Sandbox;

const PATIENCE: Duration = Duration::from_secs(2);

pub fn run() {
    three_by_three();
    four_by_four();
    #[cfg(target_os = "linux")]
    println!(
        "peak memory before the referee: {:.1} MB",
        super::memory::megabytes("self", "VmHWM:")
    );
    for (marks, count) in [(4, 9), (5, 21), (6, 41), (8, 41)] {
        let what = format!("4×4, {marks} marks: the value / the referee");
        compare_on(&what, &positions(marks, count), |it| Solver::new().solve(it), referee::value);
    }
}

fn positions(marks: usize, count: usize) -> Vec<Position> {
    let mut rng = Rng::with_seed(marks as u64);
    (0..count).map(|_| sample(Mode::Numerical4, marks, &mut rng)).collect()
}

fn four_by_four() {
    let solver = Solver::new();
    let hurried = Solver::new().time_limit(PATIENCE);
    let live = Solver::new().without_book();
    let what = "4×4, empty: the value, from the book / live";
    compare_on(what, &positions(0, 9), |it| solver.solve(it), |it| live.solve(it));
    for marks in 0..=8 {
        let positions = positions(marks, if marks == 0 { 5 } else { 61 });
        let measured = AtomicUsize::new(0);
        let count = |_, _| _ = measured.fetch_add(1, Ordering::Relaxed);
        let rate = |position: &Position| hurried.rate_each(position, count);
        spread(&format!("4×4, {marks} marks: every move"), &positions, rate);
        let moves = positions.iter().flat_map(Position::legal_moves).count();
        println!(
            "  {} of {moves} moves have a distance within {PATIENCE:?}",
            measured.into_inner()
        );
        let reply = |position: &Position| solver.choose(position, Level::Perfect, 1);
        spread(&format!("4×4, {marks} marks: perfect's move"), &positions, reply);
    }
}

fn three_by_three() {
    let sandbox = Sandbox::new();
    let command = |args| sandbox.numtac(args).output().unwrap();
    let what = "3×3: numtac solve --all";
    spread(what, &[(); 301], |()| command("solve --all"));

    let start = Position::new(Mode::Numerical);
    let plain =
        || start.legal_moves().map(|it| PlainSearch::score_of(&start, it)).collect::<Vec<_>>();
    compare(
        "3×3: all 45 openings / plain alpha-beta",
        5,
        || Solver::new().rate_moves(&start),
        plain,
    );
}
