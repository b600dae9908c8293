//! The solver beside plain search.

use numtac::{Board, Mode, Position, Solver};

use super::timing::compare;
use crate::support::plain_search::PlainSearch;
use crate::support::sandbox::Sandbox;

/// Draws with 8, 9 and 10 empty squares: late enough for plain search to finish.
const LATE_4X4: [&str; 3] = [
    "14 . . . / . 11 . . / 15 . 4 8 / 2 . 3 7",
    "16 . 9 . / 7 11 . . / . . . 2 / 8 . . 13",
    ". 4 . . / . 10 . 7 / 9 3 . . / 2 . . .",
];
const EARLY_4X4: &str = "1 4 3 . / . . 14 . / . . . . / . . . .";

pub fn run() {
    three_by_three();
    four_by_four();
}

fn four_by_four() {
    let position = |board: &str| Position::try_from(board.parse::<Board>().unwrap()).unwrap();
    let solve = |position| Solver::new().solve(&position).unwrap();
    for board in LATE_4X4 {
        compare(
            &format!("{board} / plain"),
            3,
            || solve(position(board)),
            || PlainSearch::sign(&position(board)),
        );
    }
    // Plain search cannot finish these, so it runs on the last late position as a yardstick.
    let yardstick = || PlainSearch::sign(&position(LATE_4X4[2]));
    compare(&format!("{EARLY_4X4} / yardstick"), 9, || solve(position(EARLY_4X4)), yardstick);
    compare(
        "the empty 4×4 board / yardstick",
        9,
        || solve(Position::new(Mode::Numerical4)),
        yardstick,
    );
    #[cfg(target_os = "linux")]
    super::timing::report(
        "peak memory / the 512 MB allowed",
        super::start_up::megabytes("self", "VmHWM:"),
        512.0,
        "MB",
    );
}

fn three_by_three() {
    let sandbox = Sandbox::new();
    let command = |args| sandbox.numtac(args).output().unwrap();
    compare(
        "numtac solve --all / numtac --version",
        301,
        || command("solve --all"),
        || command("--version"),
    );

    let start = Position::new(Mode::Numerical);
    compare(
        "45 openings / plain alpha-beta",
        5,
        || Solver::new().rate_moves(&start),
        || {
            start
                .legal_moves()
                .map(|opening| PlainSearch::score_of(&start, opening))
                .collect::<Vec<_>>()
        },
    );
}
