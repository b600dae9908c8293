//! The solver beside plain search.

use numtac::{Mode, Position};

use crate::plain_search::PlainSearch;
use crate::sandbox::Sandbox;
use crate::solver::{self, Limit};
use crate::timing::compare;

pub fn run() {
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
        || solver::solve_moves(&start, Limit::default(), |_, _| ()),
        || {
            start
                .legal_moves()
                .map(|opening| PlainSearch::score_of(&start, opening))
                .collect::<Vec<_>>()
        },
    );
}
