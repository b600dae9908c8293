//! Proves the catalogue and the course again.

use std::collections::HashSet;

use numtac::{Mode, Position, Rating, Solver, Value};

use crate::coach::lines::completions;
use crate::coach::{Idea, most_instructive_defence};
use crate::modes;
use crate::puzzle::COURSE;
use crate::puzzle::catalogue::{CatalogueEntry, decode, entries, orientations};

const MAX_BYTES: usize = 200_000;
const MAX_SOLUTIONS: usize = 3;
/// The quick tests' sampling interval: they take one entry in so many.
const QUICK_STRIDE: usize = 23;
/// The lowest rating of each band that the simulated players are compared on.
const BANDS: [u16; 5] = [0, 850, 1100, 1400, 1700];

/// Proves that `position` is a fair puzzle. Returns its goal and its number of solutions.
fn prove(position: &Position) -> (Rating, usize) {
    let rated = Solver::new().rate_moves(position).unwrap();
    let goal = rated.iter().map(|it| it.1).max().unwrap();
    assert_ne!(goal.value(), Value::Loss, "{position}");
    let (solutions, wrong): (Vec<_>, Vec<_>) = rated.into_iter().partition(|it| it.1 == goal);
    assert!(solutions.len() <= MAX_SOLUTIONS, "{position}");
    assert!(wrong.len() >= 2 * solutions.len(), "{position}");
    for (played, rating) in wrong {
        let is_refuted_soon = goal.value() == Value::Win || rating.plies().unwrap() <= 4;
        assert!(rating.value() < goal.value() && is_refuted_soon, "{position}: {played}");
    }
    (goal, solutions.len())
}

/// Proves every `stride`th puzzle, in each of the orientations that it is shown in.
fn prove_every(stride: usize) {
    for entry in Mode::ALL.iter().flat_map(|&mode| entries(mode).step_by(stride)) {
        let proofs: Vec<_> = orientations(&entry.position()).iter().map(prove).collect();
        assert!(proofs.iter().all(|&proof| proof == proofs[0]), "{entry:?}");
    }
}

#[test]
fn a_spread_of_puzzles_have_only_their_solutions_in_any_orientation() {
    prove_every(QUICK_STRIDE);
}

#[test]
#[ignore = "slow: .ci/proofs runs it"]
fn in_full_all_puzzles_have_only_their_solutions_in_any_orientation() {
    prove_every(1);
}

/// Checks that the answer to any solution blocks if there is a threat.
fn check_defences(stride: usize) {
    let mut threats = 0;
    for entry in Mode::ALL.iter().flat_map(|&mode| entries(mode).step_by(stride)) {
        let mut line = vec![entry.position()];
        while let Some(position) = line.pop().filter(|position| position.turn().is_some()) {
            let rated = Solver::new().rate_moves(&position).unwrap();
            let goal = rated.iter().map(|it| it.1).max().unwrap();
            for (solution, _) in
                rated.into_iter().filter(|it| it.1 == goal && goal.value() == Value::Win)
            {
                let after = position.play(solution).unwrap();
                let Ok(best) = Solver::new().solve(&after) else { continue };
                let defence = most_instructive_defence(&after, best.best(), best.rating());
                let open = completions(&after, solution.mark().player());
                assert!(
                    open.is_empty()
                        || open.iter().any(|it| it.winning.square() == defence.square()),
                    "{after}"
                );
                threats += open.len();
                line.push(after.play(defence).unwrap());
            }
        }
    }
    assert!(threats * stride > 5000, "{threats}");
}

#[test]
fn in_a_spread_of_puzzles_the_defence_blocks_every_threat_that_it_can() {
    check_defences(QUICK_STRIDE);
}

#[test]
#[ignore = "slow: .ci/proofs runs it"]
fn in_full_the_defence_blocks_every_threat_that_it_can() {
    check_defences(1);
}

#[test]
fn each_idea_has_a_lesson_whose_positions_are_solved_by_that_idea() {
    for &idea in Idea::all(Mode::Numerical) {
        let lesson = COURSE.iter().find(|lesson| lesson.name == idea.name()).unwrap();
        assert!((3..=5).contains(&lesson.positions.len()));
        for (code, _) in lesson.positions {
            let position = decode(Mode::Numerical, code);
            let rated = Solver::new().rate_moves(&position).unwrap();
            let goal = rated.iter().map(|it| it.1).max().unwrap();
            for (solution, _) in rated.into_iter().filter(|it| it.1 == goal) {
                assert_eq!(
                    Idea::of_move(&position, solution, goal.value()),
                    Some(idea),
                    "{position}"
                );
            }
        }
    }
}

#[test]
fn the_catalogue_is_small_and_has_thousands_that_differ_up_to_symmetry() {
    assert!(
        Mode::ALL.iter().map(|&mode| modes::info(mode).catalogue.len()).sum::<usize>() < MAX_BYTES
    );
    for (mode, least) in [(Mode::Numerical, 3000), (Mode::Numerical4, 3000), (Mode::Classic, 50)] {
        let mut seen = HashSet::new();
        for entry in entries(mode) {
            let is_new = orientations(&entry.position()).into_iter().all(|it| seen.insert(it));
            assert!(is_new, "{entry:?}");
        }
        let words = modes::info(mode).catalogue.split_whitespace().count();
        assert_eq!(entries(mode).count(), words - 2 * modes::info(mode).catalogue.lines().count());
        assert!(entries(mode).count() >= least, "{mode}");
    }
}

/// Returns the chance of finding the first move, for a player with each of these horizons in moves.
fn chance(entry: &CatalogueEntry, horizons: [u8; 3]) -> [f64; 3] {
    let rated = Solver::new().rate_moves(&entry.position()).unwrap();
    let goal = rated.iter().map(|it| it.1).max().unwrap();
    horizons.map(|horizon| {
        let seen = |rating: Rating| match rating.plies() {
            Some(plies) if plies <= horizon && rating.value() != Value::Draw => {
                (rating.value(), Some(rating))
            }
            _ => (Value::Draw, None),
        };
        let best = rated.iter().map(|it| seen(it.1)).max().unwrap();
        let candidates: Vec<Rating> =
            rated.iter().map(|it| it.1).filter(|&rating| seen(rating) == best).collect();
        candidates.iter().filter(|&&rating| rating == goal).count() as f64 / candidates.len() as f64
    })
}

/// Also prints the shares, for whoever changes the model of difficulty.
#[test]
#[ignore = "slow: the whole catalogue"]
fn players_of_limited_depth_solve_fewer_as_the_rating_rises() {
    const HORIZONS: [u8; 3] = [1, 2, 4];
    for mode in [Mode::Numerical, Mode::Numerical4] {
        let all: Vec<CatalogueEntry> = entries(mode).collect();
        let band = |entry: &CatalogueEntry| BANDS.partition_point(|&lowest| lowest <= entry.rating);
        let chances =
            |band: &[CatalogueEntry]| band.iter().map(|entry| chance(entry, HORIZONS)).collect();
        let bands: Vec<Vec<[f64; 3]>> =
            all.chunk_by(|one, next| band(one) == band(next)).map(chances).collect();
        assert_eq!(bands.len(), BANDS.len());
        for (player, horizon) in HORIZONS.into_iter().enumerate() {
            let mean = |band: &Vec<[f64; 3]>| {
                band.iter().map(|chances| chances[player]).sum::<f64>() / band.len() as f64
            };
            let shares: Vec<f64> = bands.iter().map(mean).collect();
            println!("{mode}, {horizon} ahead: {shares:.2?}");
            assert!(shares.is_sorted_by(|easier, harder| easier >= harder), "{mode}, {horizon}");
            assert!(shares[0] > 2.0 * shares[BANDS.len() - 1], "{mode}, {horizon}");
        }
    }
}
