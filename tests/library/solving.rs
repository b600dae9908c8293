//! The solver against an independent plain search.

use std::collections::{HashMap, HashSet};
use std::sync::atomic::AtomicBool;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use fastrand::Rng;
use numtac::{Level, Mode, Move, MoveError, Position, Rating, Solution, SolveError, Solver, Value};

use crate::support::plain_search::{PlainSearch, WIN};
use crate::support::referee;
use crate::support::samples::{sample, unfinished_classic_positions};

pub fn every_rating(position: &Position) -> HashMap<Move, Rating> {
    Solver::new().rate_moves(position).unwrap().into_iter().collect()
}

pub fn solve(position: &Position) -> Solution {
    Solver::new().solve(position).unwrap()
}

fn value(score: i32) -> Value {
    [Value::Loss, Value::Draw, Value::Win][(score.signum() + 1) as usize]
}

fn check_exactly(position: &Position) {
    let empty = position.mode().squares().count() - position.board().marks().count();
    let rated = Solver::new().rate_moves(position).unwrap();
    assert!(rated.iter().map(|&(played, _)| played).eq(position.legal_moves()));
    for &(played, rating) in &rated {
        let score = PlainSearch::score_of(position, played);
        let plies = if score == 0 { empty as u8 } else { (WIN - score.abs()) as u8 };
        let expected = (value(score), Some(plies));
        assert_eq!((rating.value(), rating.plies()), expected, "{position}: {played}");
    }
    let best = rated.iter().map(|&(_, rating)| rating).max();
    let solution = solve(position);
    assert_eq!(Some(solution.rating()), best, "{position}");
    assert_eq!(Solver::new().rate(position, solution.best()).ok(), best, "{position}");
}

#[test]
fn every_classic_position() {
    let positions = unfinished_classic_positions();
    assert_eq!(positions.len(), 5478 - 958);
    positions.iter().for_each(check_exactly);
}

#[test]
fn a_sample_of_numerical_positions() {
    let mut rng = Rng::with_seed(15);
    for marks in 1..=8 {
        (0..if marks < 3 { 4 } else { 150 })
            .for_each(|_| check_exactly(&sample(Mode::Numerical, marks, &mut rng)));
    }
}

#[test]
fn a_sample_of_late_4x4_positions() {
    let mut rng = Rng::with_seed(34);
    for (marks, count) in [(9, 6), (10, 40), (11, 200), (12, 200), (13, 100), (14, 50)] {
        (0..count).for_each(|_| check_exactly(&sample(Mode::Numerical4, marks, &mut rng)));
    }
}

/// With nine or more squares left, the proof-number search is at work.
fn check_open_4x4_positions(marks: usize, count: usize) {
    let mut rng = Rng::with_seed(34);
    for position in (0..count).map(|_| sample(Mode::Numerical4, marks, &mut rng)) {
        assert_eq!(
            solve(&position).rating().value(),
            value(PlainSearch::sign(&position)),
            "\n{}",
            position.board()
        );
    }
}

#[test]
fn a_sample_of_open_4x4_positions() {
    check_open_4x4_positions(7, 30);
    check_open_4x4_positions(6, 4);
}

#[test]
#[ignore = "slow: run with --release"]
fn a_larger_sample_of_open_4x4_positions() {
    check_open_4x4_positions(6, 100);
    check_open_4x4_positions(5, 10);
}

/// Checks some moves of each position as far as `horizon`. Returns the distances that it confirmed.
fn check_distances(marks: usize, count: usize, horizon: u8) -> HashSet<u8> {
    /// No hand has this size, so every number gets its turn.
    const STRIDE: usize = 11;
    let mut rng = Rng::with_seed(35);
    let mut distances = HashSet::new();
    for position in (0..count).map(|_| sample(Mode::Numerical4, marks, &mut rng)) {
        for (played, rating) in
            Solver::new().rate_moves(&position).unwrap().into_iter().step_by(STRIDE)
        {
            let plies = rating.plies().unwrap();
            let next = position.play(played).unwrap();
            if next.turn().is_none() {
                continue;
            }
            let score = -PlainSearch::score_within(&next, plies.min(horizon) - 1);
            let found = (score != 0).then(|| (value(score), (WIN - score.abs()) as u8 + 1));
            let is_in_reach = rating.value() != Value::Draw && plies <= horizon;
            assert_eq!(
                found,
                is_in_reach.then_some((rating.value(), plies)),
                "{position}: {played}"
            );
            distances.extend(found.map(|(_, plies)| plies));
        }
    }
    distances
}

#[test]
fn short_distances_in_open_4x4_positions() {
    assert!(check_distances(6, 8, 5).contains(&4));
}

#[test]
#[ignore = "slow: run with --release"]
fn longer_distances_in_open_4x4_positions() {
    let reached = [(3, 3, 6), (4, 3, 6), (5, 4, 7), (6, 4, 10)]
        .map(|(marks, count, horizon)| check_distances(marks, count, horizon));
    println!("{reached:?}");
    assert!(reached[3].iter().max() >= Some(&8));
}

#[test]
fn every_value_is_reported_before_any_long_distance() {
    let mut rng = Rng::with_seed(35);
    let mut first_distances = HashSet::new();
    let can_be_won = "numerical4 from 1 4 13 . / . . 14 . / . 3 . . / . . . .".parse().unwrap();
    for position in (0..4).map(|_| sample(Mode::Numerical4, 6, &mut rng)).chain([can_be_won]) {
        let reports = Mutex::new(Vec::new());
        let note = |played, rating| reports.lock().unwrap().push((played, rating));
        Solver::new().rate_in_steps(&position, note).unwrap();
        let reports = reports.into_inner().unwrap();
        let exact = every_rating(&position);
        for (played, first) in &reports[..exact.len()] {
            let last = exact[played];
            let is_plain = last.value() == Value::Draw || last.plies() <= Some(2);
            assert_eq!(first.value(), last.value());
            assert_eq!(first.plies(), last.plies().filter(|_| is_plain), "{position}: {played}");
            first_distances.insert(first.plies());
        }
        assert_eq!(HashMap::from_iter(reports), exact);
    }
    assert!(first_distances.is_superset(&HashSet::from([None, Some(1), Some(2), Some(10)])));
}

/// What [`referee::value`] said of positions with 12 and 13 empty squares. It takes seconds for each
/// of the first kind, and minutes for the second.
fn recorded_values() -> impl Iterator<Item = (Position, &'static str)> {
    let lines = include_str!("../fixtures/referee-values.txt").lines();
    lines.map(|line| line.split_once(": ").unwrap()).map(|(at, value)| (at.parse().unwrap(), value))
}

#[test]
fn the_solver_and_the_book_agree_with_the_referee() {
    for (position, value) in recorded_values() {
        for solver in [Solver::new(), Solver::new().without_book()] {
            assert_eq!(
                solver.solve(&position).unwrap().rating().value().to_string(),
                value,
                "{position}"
            );
        }
    }
}

#[test]
#[ignore = "slow: run with --release"]
fn the_referee_still_gives_its_recorded_values() {
    for (position, value) in recorded_values().take(8) {
        assert_eq!(referee::value(&position).to_string(), value, "{position}");
    }
}

#[test]
fn an_open_position_is_worth_its_best_move() {
    let mut rng = Rng::with_seed(34);
    for marks in [4, 5, 5, 6, 6, 6] {
        let position = sample(Mode::Numerical4, marks, &mut rng);
        let solution = solve(&position);
        let ratings = every_rating(&position);
        let best = *ratings.values().max().unwrap();
        assert_eq!((solution.rating(), ratings[&solution.best()]), (best, best));
    }
}

#[test]
fn sixteen_of_the_45_openings_win_and_the_rest_draw() {
    let openings = every_rating(&Position::new(Mode::Numerical));
    assert_eq!(openings.len(), 45);
    for (opening, rating) in openings {
        let wins = (opening.square().row() + opening.square().col()) % 2 == 1
            && opening.mark().number() != Some(5);
        assert_eq!(
            (rating.value(), rating.plies()),
            (if wins { Value::Win } else { Value::Draw }, Some(9))
        );
    }
}

#[test]
fn the_empty_boards() {
    let ratings = Mode::ALL.iter().map(|&mode| solve(&Position::new(mode)).rating().to_string());
    assert!(ratings.eq(["win in 9", "draw", "loss in 16"]));
}

#[test]
fn a_question_without_an_answer_is_an_error_that_says_why() {
    let open = "numerical4";
    let over = "classic from XXX / OO. / ...";
    for (solver, position, expected) in [
        (Solver::new(), over, SolveError::GameOver),
        (Solver::new().time_limit(Duration::ZERO), open, SolveError::OutOfTime),
        (Solver::new().cancel_flag(Arc::new(AtomicBool::new(true))), open, SolveError::Cancelled),
    ] {
        let position = position.parse().unwrap();
        let next = "1 at 2,2".parse().unwrap();
        let mut errors = vec![solver.solve(&position).err(), solver.rate(&position, next).err()];
        errors.push(solver.rate_moves(&position).err());
        errors.extend(Level::ALL.iter().map(|&level| solver.choose(&position, level, 0).err()));
        assert!(errors.iter().all(|error| error.as_ref() == Some(&expected)), "{errors:?}");
    }
    let taken = Solver::new()
        .rate(&"classic from X.. / ... / ...".parse().unwrap(), "O at 0,0".parse().unwrap());
    assert_eq!(taken, Err(SolveError::Illegal(MoveError::Taken)));
}

#[test]
fn a_running_search_can_be_cancelled() {
    let flag = Arc::new(AtomicBool::new(false));
    let position = "numerical4 from 1 4 3 . / . . 14 . / .... / ....".parse().unwrap();
    let cancel = |_, _| flag.store(true, std::sync::atomic::Ordering::Relaxed);
    let solver = Solver::new().cancel_flag(Arc::clone(&flag)).time_limit(Duration::MAX);
    assert_eq!(solver.rate_each(&position, cancel), Err(SolveError::Cancelled));
}
