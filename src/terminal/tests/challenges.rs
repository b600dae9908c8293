//! Retries and puzzles.

use chrono::NaiveDate;
use numtac::{Mode, Move, Solver, Value};
use ratatui::style::Color;

use super::coaching::from;
use super::driver::{BEFORE_THE_WIN, Driver, TODAY};
use crate::app::Opening;
use crate::progress::{Attempt, PuzzleTotals};
use crate::puzzle::{FIRST_LEVEL, Idea, Recipe, last_level};

fn puzzle(level: u8, seed: u64) -> (Driver, Recipe) {
    let mut driver = Driver::new();
    let recipe = Recipe::new(Mode::Numerical, level, seed);
    driver.open(Opening::Puzzle { attempt: Attempt::new(recipe, None), teaches: false });
    (driver, recipe)
}

pub fn solve(driver: &mut Driver) -> &mut Driver {
    while !driver.has("Solved") {
        let best = Solver::new().solve(&driver.position().unwrap()).unwrap().best();
        driver.play(best);
    }
    driver
}

fn a_move_that(driver: &Driver, rating: &str) -> Move {
    let rated = Solver::new().rate_moves(&driver.position().unwrap()).unwrap();
    rated.iter().find(|(_, it)| it.to_string() == rating).unwrap().0
}

fn totals(driver: &Driver) -> (u8, u32, u32) {
    let progress = driver.app().shared.progress();
    (
        progress.choices.puzzle_level,
        progress.results.puzzles.solved,
        progress.results.puzzles.failed,
    )
}

#[test]
fn a_retry_judges_each_try_and_returns_to_the_review() {
    let mut driver = Driver::after(&format!("{BEFORE_THE_WIN} 8 a"));
    let review = driver.screen();
    driver.press("Enter").shows("Player 1 to hold the draw");
    driver
        .press("Up 3")
        .says("Not that one")
        .says("No: 3 at 0,1 is a loss in 2. Now 8 at 1,2 completes row 1.");
    assert_eq!(driver.marks(), 4);
    assert_eq!(driver.press("Enter").marks(), 2);
    driver.press("Down Right 7").says("Solved").says("Right: 7 at 1,2 holds the draw.");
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
fn a_win_is_played_out_against_the_best_defence_and_moves_you_up() {
    let (mut driver, recipe) = puzzle(4, 7);
    let first = recipe.make(&Solver::new()).unwrap().solutions[0];
    driver.shows("to win in 5").play(first).shows("Right.").shows("to win in 3");
    solve(&mut driver).shows("Up to level 5");
    assert_eq!(totals(&driver), (5, 1, 0));
    driver.press("Enter").says("No safe move").press("Enter").shows("Level 5").shows("to win in 7");
}

#[test]
fn a_wrong_try_is_refuted_on_the_board_and_counts_once() {
    let (mut driver, _) = puzzle(3, 7);
    let marks = driver.marks();
    let wrong = a_move_that(&driver, "draw");
    assert_eq!(driver.play(wrong).says("only draws").marks(), marks + 2);
    assert_eq!(driver.press("Right").marks(), marks + 3);
    solve(driver.press("Enter").play(wrong).press("Enter"))
        .shows("counts as failed. Back to level 2");
    // Failing a puzzle above your level does not lift you to it.
    assert_eq!(totals(&driver), (1, 0, 1));
}

#[test]
fn hints_come_in_steps_and_only_the_last_fails_the_puzzle() {
    let (mut driver, recipe) = puzzle(3, 7);
    let solution = recipe.make(&Solver::new()).unwrap().solutions[0];
    driver.press("t").shows("Make").hides(&format!("at {}", solution.square()));
    driver.press("t").shows(&format!("Play at {}.", solution.square()));
    assert_eq!(totals(&driver), (1, 0, 0));
    driver.press("t").shows(&solution.to_string()).press("Enter").shows("Right.");
    assert_eq!(totals(&driver), (1, 0, 1));
    solve(puzzle(3, 7).0.press("t")).shows("You stay at level 3");
}

#[test]
fn a_level_can_be_chosen_and_opens_once_with_its_lesson() {
    let mut driver = Driver::after("Down Down Right Enter");
    driver
        .says("An odd and an even number make a line that only Player 2 can finish")
        .shows("Here Player 1 owns");
    driver.press("Enter").shows("to hold the draw").press("n").shows("to hold the draw");
    driver.press("i").says("Odd or even").press("Esc - Enter -").shows("There is no level 0");
    driver
        .relaunched()
        .shows("◂ level 1 ▸")
        .press("Down Down Enter")
        .shows("to win in 1")
        .hides(" wins");
}

#[test]
fn every_lesson_has_an_example_and_fits_the_smallest_window() {
    for (index, &mode) in Mode::ALL.iter().enumerate() {
        for level in FIRST_LEVEL..=last_level(mode) {
            let keys = format!(
                "{} Down Down {} Enter",
                "m ".repeat(index),
                "l ".repeat(usize::from(level) - 1)
            );
            let mut driver = Driver::after(&keys);
            let text = Idea::of(mode, level).text(mode);
            driver.says(text).shows("Here ").resize(40, 14);
            let screen = driver.screen();
            assert!(text.split(' ').all(|word| screen.contains(word)), "{screen}");
        }
    }
}

#[test]
fn classic_has_no_win_that_takes_seven_moves() {
    // It would have to start with seven squares or more to go.
    let mut positions = vec![numtac::Position::new(Mode::Classic)];
    for _ in 0..=2 {
        for position in &positions {
            let rating = Solver::new().solve(position).unwrap().rating();
            assert!(rating.value() != Value::Win || rating.plies() < Some(7));
        }
        positions = positions
            .iter()
            .flat_map(|at| at.legal_moves().map(|next| at.play(next).unwrap()))
            .collect();
    }
}

#[test]
fn the_daily_puzzle_makes_a_streak_and_touches_no_game() {
    let mut driver = Driver::after(&format!("{BEFORE_THE_WIN} Esc"));
    let before = driver.app().shared.progress().clone();
    solve(driver.click("Daily puzzle"))
        .shows("Your streak is 1")
        .press("Esc")
        .shows("solved, streak 1");
    solve(driver.click("Daily puzzle")).shows("Your streak is 1");
    let after = driver.app().shared.progress();
    assert_eq!(
        (&after.shelf, &after.results.scores, after.choices.puzzle_level),
        (&before.shelf, &before.results.scores, 1)
    );
    assert_eq!(after.results.puzzles.last_daily, Some(TODAY));
}

#[test]
fn a_streak_ends_when_a_day_is_missed() {
    let day = |day| NaiveDate::from_ymd_opt(2027, 1, day).unwrap();
    let mut totals = PuzzleTotals::default();
    [1, 2, 2, 3].into_iter().for_each(|date| totals.count_daily(day(date)));
    assert_eq!([3, 4, 5].map(|date| totals.streak_on(day(date))), [3, 3, 0]);
    totals.count_daily(day(5));
    assert_eq!(totals.streak, 1);
}

#[test]
fn the_daily_puzzle_is_that_of_the_date_that_is_passed_in() {
    let mut driver = Driver::new();
    let first = driver.click("Daily puzzle").position();
    solve(&mut driver).date = TODAY.succ_opt().unwrap();
    assert_ne!(driver.press("Esc").hides("solved").click("Daily puzzle").position(), first);
    solve(&mut driver).shows("Your streak is 2");
}

#[test]
fn solving_an_easier_puzzle_does_not_lower_your_level() {
    let mut driver = Driver::after("Down Down Left");
    let attempt = Attempt::new(Recipe::new(Mode::Numerical, 1, 7), None);
    solve(driver.open(Opening::Puzzle { attempt, teaches: false }));
    assert_eq!(totals(&driver), (5, 1, 0));
}

#[test]
fn a_retry_is_played_on_to_the_end_as_practice_under_the_games_names() {
    let mut driver = Driver::after(&format!("s A n n Enter B o b Enter {BEFORE_THE_WIN} 8 a"));
    let review = driver.screen();
    let saved = driver.app().shared.progress().clone();
    driver.press("Enter").shows("Ann to hold the draw").says("Bob: 4 6 8").hides("Player");
    driver.press("Right 7").says("Solved").press("p").shows("Practice").shows("Ann to play on");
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
    driver.press("8").says("Not that one").press("p");
    while let Some(next) = driver.position().unwrap().legal_moves().next() {
        driver.play(next);
    }
    assert_ne!(driver.says("X wins").cell("┃").fg, Color::Green);
    driver.press("u u u u").shows("Retry");
}
