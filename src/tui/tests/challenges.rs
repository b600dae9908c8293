//! Retries and puzzles.

use std::cmp::Reverse;
use std::collections::HashSet;

use numtac::{Mode, Move, Position, Solver};
use ratatui::style::{Color, Modifier};

use super::coaching::from;
use super::driver::{BEFORE_THE_WIN, Driver};
use crate::coach::completions;
use crate::puzzle::{Request, Skill};
use crate::tui::app::Opening;

/// The `index`th unrated puzzle that is a win in `plies`, and has a move that only draws.
fn puzzle(plies: u8, index: usize) -> Driver {
    let (mode, rating) = (Mode::Numerical, 200 * u16::from(plies) + 400);
    let fits = |&seed: &u64| {
        let position = Skill::anybodys_puzzle(mode, rating, seed).position;
        let rated = Solver::new().rate_moves(&position).unwrap();
        let has = |wanted: &str| rated.iter().any(|(_, it)| it.to_string() == wanted);
        has(&format!("win in {plies}")) && has("draw") && has("loss in 2")
    };
    let seed = (0..).filter(fits).nth(index);
    let mut driver = Driver::new();
    driver.open(Opening::Puzzle { request: Request::Near { mode, rating, seed }, teaches: false });
    driver
}

fn solution(driver: &Driver) -> Move {
    let rated = Solver::new().rate_moves(&driver.position().unwrap()).unwrap();
    rated.into_iter().min_by_key(|&(_, rating)| Reverse(rating)).unwrap().0
}

pub fn solve(driver: &mut Driver) -> &mut Driver {
    while !driver.has("next puzzle") && !driver.has("your result") {
        driver.play(solution(driver));
    }
    driver
}

/// Plays the worst move.
pub fn fail(driver: &mut Driver) -> &mut Driver {
    let rated = Solver::new().rate_moves(&driver.position().unwrap()).unwrap();
    driver.play(rated.into_iter().min_by_key(|&(_, rating)| rating).unwrap().0)
}

fn a_move_that(driver: &Driver, rating: &str) -> Move {
    let rated = Solver::new().rate_moves(&driver.position().unwrap()).unwrap();
    rated.iter().find(|(_, it)| it.to_string() == rating).unwrap().0
}

/// Solved and failed. A puzzle with a seed moves no rating.
fn totals(driver: &Driver) -> (u32, u32) {
    let puzzles = driver.app().shared.puzzles();
    assert!(puzzles.skills.is_empty());
    (puzzles.totals.solved, puzzles.totals.failed)
}

#[test]
fn a_retry_judges_each_try_and_returns_to_the_review() {
    let mut driver = Driver::after(&format!("{BEFORE_THE_WIN} 8 a"));
    let review = driver.screen();
    driver.press("Enter").shows("Player 1 to avoid losing");
    driver
        .press("Up 3")
        .says("Not that one")
        .says("No: 3 at 0,1 is a loss in 2. Now 8 at 1,2 completes row 1.");
    assert_eq!(driver.marks(), 4);
    assert_eq!(driver.press("Enter").marks(), 2);
    driver.press("Down Right 7").says("Solved").says("Right: 7 at 1,2 avoids losing.");
    assert_eq!(driver.press("Esc").screen(), review);
    driver.press("Esc").scores([0, 1]);
}

#[test]
fn a_slower_win_is_told_apart_from_the_quickest() {
    let mut driver = from("XX. / O.. / ..O");
    driver.press("5 3 8 a Enter").shows("X to win in 1");
    driver.press("5").says("X on 5 wins too, but more slowly. There is a win in 1.");
    driver.press("Enter 3").says("Solved");
}

#[test]
fn a_win_is_played_out_against_the_best_defence() {
    let mut driver = puzzle(5, 7);
    let first = solution(&driver);
    driver.shows("to win in 5").play(first).shows("Right.").shows("to win in 3");
    solve(&mut driver).shows("Solved.");
    assert_eq!(totals(&driver), (1, 0));
}

#[test]
fn a_wrong_try_is_refuted_on_the_board_and_counts_once() {
    let mut driver = puzzle(3, 7);
    let marks = driver.marks();
    let wrong = a_move_that(&driver, "draw");
    assert_eq!(driver.play(wrong).says("only draws").marks(), marks + 2);
    assert_eq!(driver.press("Right").marks(), marks + 3);
    solve(driver.press("Enter").play(wrong).press("Enter")).shows("counts as failed");
    assert_eq!(totals(&driver), (0, 1));
}

#[test]
fn hints_come_in_steps_and_only_the_last_fails_the_puzzle() {
    let mut driver = puzzle(3, 7);
    let solution = solution(&driver);
    driver.press("t").shows("Make").hides(&format!("at {}", solution.square()));
    driver.press("t").shows(&format!("Play at {}.", solution.square()));
    assert_eq!(totals(&driver), (0, 0));
    driver.press("t").shows(&solution.to_string()).press("Enter").shows("Right.");
    assert_eq!(totals(&driver), (0, 1));
    solve(puzzle(3, 7).press("t")).shows("Solved.");
}

#[test]
fn a_retry_is_played_on_to_the_end_as_practice_under_the_games_names() {
    let mut driver = Driver::after(&format!("e A n n Enter B o b Enter {BEFORE_THE_WIN} 8 a"));
    let review = driver.screen();
    let saved = driver.app().shared.progress().clone();
    driver.press("Enter").shows("Ann to avoid losing").says("Bob: 4 6 8").hides("Player");
    driver.press("Right 7").says("Solved").press("o").shows("Practice").shows("Ann to play on");
    let marks = driver.marks();
    driver.press("t t t Enter u");
    assert_eq!(driver.marks(), marks);
    while driver.position().unwrap().turn().is_some() {
        driver.press("t t t Enter");
    }
    driver.says("Draw").shows("That was practice");
    assert_eq!(driver.press("Enter").screen(), review);
    assert_eq!(driver.app().shared.progress(), &saved);
}

#[test]
fn playing_on_from_a_wrong_try_meets_the_best_defence() {
    let mut driver = Driver::after("m Enter 5 2 1 9 7 3 4 a Enter");
    driver.press("8").says("Not that one").press("o");
    while let Some(next) = driver.position().unwrap().legal_moves().next() {
        driver.play(next);
    }
    assert_ne!(driver.says("X wins").cell("┃").fg, Color::Green);
    driver.press("u u u u").shows("Retry");
}

#[test]
fn a_puzzles_advice_is_about_its_own_solution() {
    let mut kinds = HashSet::new();
    for (plies, seed) in [3, 5].into_iter().flat_map(|plies| (0..20).map(move |seed| (plies, seed)))
    {
        let mut driver = puzzle(plies, seed);
        let start = driver.position().unwrap();
        let mut hinted = puzzle(plies, seed);
        hinted.press("t t t Enter");
        let record = hinted.challenge().record().clone();
        let mover = start.turn().unwrap();
        let squares_that_win = |position: &Position, player| {
            completions(position, player)
                .iter()
                .map(|it| it.winning.square())
                .collect::<HashSet<_>>()
        };
        let threats = squares_that_win(&record.positions()[1], mover).len();
        let blocks = !squares_that_win(&start, mover.other()).is_empty();
        let advice = match (threats, plies, blocks) {
            (2.., ..) => "Make two threats",
            (1, 3, _) => "One threat is enough",
            (0, 3, _) => "Nobody may pass",
            (_, _, true) => "Your opponent has a threat",
            (1, ..) => "A threat leaves the opponent one square",
            _ => "Look for a quiet move",
        };
        driver.says(advice);
        kinds.insert(advice);
    }
    assert!(kinds.len() >= 5, "{kinds:?}");
    let mut driver = (0..).map(|index| puzzle(3, index)).find(|it| it.has("Nobody may")).unwrap();
    assert!(!driver.cell("Nobody may pass").modifier.contains(Modifier::DIM));
    driver.press("t").shows("Make no threat").press("i").says("No safe move");
}

#[test]
fn a_failed_puzzle_ends_without_green() {
    let has_green =
        |driver: &Driver| driver.buffer().content.iter().any(|cell| cell.fg == Color::Green);
    let mut driver = puzzle(3, 7);
    let wrong = a_move_that(&driver, "loss in 2");
    assert!(!has_green(driver.play(wrong).says("completes")));
    assert!(!has_green(solve(driver.press("Enter")).says("The solution")));
    assert!(has_green(solve(&mut puzzle(3, 7))));
}

#[test]
fn enter_alone_plays_no_move_in_the_next_puzzle_or_the_next_try() {
    for seed in 0..10 {
        let mut driver = puzzle(3, seed);
        solve(&mut driver).press("Enter Enter Enter Enter").shows("Choose your move first");
        assert!(driver.challenge().record().moves().is_empty());
        assert_eq!(totals(&driver), (1, 0));
    }
    let mut driver = puzzle(3, 7);
    let wrong = a_move_that(&driver, "loss in 2");
    assert!(driver.play(wrong).press("Enter Enter").challenge().record().moves().is_empty());
}

#[test]
fn undo_after_playing_on_takes_back_only_the_players_own_tries() {
    let mut driver = Driver::after("m Enter 5 2 1 9 7 3 4 a Enter");
    let asked = driver.position();
    driver.press("2 Right Right o t t t Enter u u");
    assert_eq!(driver.position(), asked);
}

#[test]
fn a_hint_promises_no_defence_in_a_lost_position() {
    let mut driver = Driver::after("m Enter 5 2 1 9 7 3 4 a Enter 2 o t");
    driver.hides("quiet move").press("t t Enter t").shows("Every move gives a line away.");
}
