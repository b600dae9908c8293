//! The solver against an independent plain search.

use std::collections::{HashMap, HashSet};
use std::sync::atomic::AtomicBool;

use fastrand::Rng;
use numtac::{Mode, Move, Outcome, Position};

use super::plain_search::{PlainSearch, WIN};
use crate::coach::best_outcome;
use crate::solver::{self, Limit, Solution, Value, Worth};

pub fn unfinished_classic_positions() -> HashSet<Position> {
    let (mut seen, mut waiting) = (HashSet::new(), vec![Position::new(Mode::Classic)]);
    while let Some(position) = waiting.pop() {
        if position.turn().is_some() && seen.insert(position) {
            waiting.extend(position.legal_moves().map(|next| position.play(next).unwrap()));
        }
    }
    seen
}

/// Random play that gives no line away where it can help it, since such positions are trivial.
pub fn sample(mode: Mode, marks: usize, rng: &mut Rng) -> Position {
    let can_win = |position: &Position| {
        position.legal_moves().any(|next| position.play(next).unwrap().board().has_winning_line())
    };
    (0..marks).fold(Position::new(mode), |position, _| {
        let mut children: Vec<Position> =
            position.legal_moves().map(|next| position.play(next).unwrap()).collect();
        children.retain(|child| child.turn().is_some());
        rng.shuffle(&mut children);
        children
            .iter()
            .find(|child| !can_win(child))
            .or(children.first())
            .copied()
            .unwrap_or(position)
    })
}

pub fn every_worth(position: &Position) -> HashMap<Move, Worth> {
    solver::solve_moves(position, Limit::default(), |_, _| ())
}

pub fn solve(position: &Position) -> Solution {
    solver::solve(position, Limit::default(), |_, _| ()).unwrap()
}

fn value(score: i32) -> Value {
    [Value::Loss, Value::Draw, Value::Win][(score.signum() + 1) as usize]
}

fn worth(score: i32, position: &Position) -> Worth {
    let plies = if score == 0 { solver::gaps(position) } else { (WIN - score.abs()) as u8 };
    Worth { value: value(score), plies: Some(plies) }
}

fn check_exactly(position: &Position) {
    let expected: HashMap<Move, Worth> = position
        .legal_moves()
        .map(|played| (played, worth(PlainSearch::score_of(position, played), position)))
        .collect();
    assert_eq!(every_worth(position), expected, "\n{}", position.board());
    let best = *expected.values().max().unwrap();
    for solution in [solve(position), Solution::among(position, &expected).unwrap()] {
        assert_eq!(
            (solution.worth, expected[&solution.best]),
            (best, best),
            "\n{}",
            position.board()
        );
    }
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
            solve(&position).worth.value,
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

#[test]
fn an_open_position_is_worth_its_best_move() {
    let mut rng = Rng::with_seed(34);
    for marks in [4, 5, 5, 6, 6, 6] {
        let position = sample(Mode::Numerical4, marks, &mut rng);
        let (solution, worths) = (solve(&position), every_worth(&position));
        let best = worths.values().max().unwrap().value;
        assert_eq!((solution.worth.value, worths[&solution.best].value), (best, best));
    }
}

#[test]
fn sixteen_of_the_45_openings_win_and_the_rest_draw() {
    let openings = every_worth(&Position::new(Mode::Numerical));
    assert_eq!(openings.len(), 45);
    for (opening, worth) in openings {
        let wins = (opening.square().row() + opening.square().col()) % 2 == 1
            && opening.mark().number() != Some(5);
        assert_eq!(
            worth,
            Worth { value: if wins { Value::Win } else { Value::Draw }, plies: Some(9) }
        );
    }
}

#[test]
fn the_menu_promises_what_the_solver_proves() {
    for &mode in Mode::ALL {
        let start = Position::new(mode);
        let promised = match best_outcome(mode) {
            Outcome::Draw => Value::Draw,
            Outcome::Win(winner) if Some(winner) == start.turn() => Value::Win,
            Outcome::Win(_) => Value::Loss,
        };
        assert_eq!(solve(&start).worth.value, promised);
    }
}

#[test]
fn a_cancelled_search_concludes_nothing() {
    let limit = Limit { deadline: None, cancelled: Some(&AtomicBool::new(true)) };
    assert!(solver::solve(&Position::new(Mode::Numerical), limit, |_, _| ()).is_err());
}
