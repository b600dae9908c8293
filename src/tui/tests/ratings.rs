//! Rated puzzles.

use numtac::Mode;

use super::driver::Driver;
use super::puzzles::{fail, posed, solution, solve};
use crate::puzzle::{PuzzleFilter, PuzzleRequest};
use crate::tui::app::StartScreen;

pub fn rated(driver: &mut Driver) -> &mut Driver {
    driver.click("Puzzles")
}

fn rating(driver: &Driver, mode: Mode) -> u16 {
    driver.app.shared.puzzles().rating(mode)
}

fn puzzles_rating(driver: &Driver) -> u16 {
    driver
        .screen()
        .split_once("ated ")
        .unwrap()
        .1
        .split_whitespace()
        .next()
        .unwrap()
        .parse()
        .unwrap()
}

#[test]
fn solving_lifts_the_rating_and_failing_lowers_it_in_that_mode_only() {
    let mut driver = Driver::new();
    solve(rated(driver.shows("rating 650")));
    let high = rating(&driver, Mode::Numerical);
    driver.shows(&format!("Solved. Your rating is {high}, up {}.", high - 650));
    fail(driver.press("Enter"));
    let low = rating(&driver, Mode::Numerical);
    driver.shows(&format!("Your rating is {low}, down {}.", high - low));
    solve(driver.press("Enter")).shows("counts as failed");
    driver.relaunched().shows(&format!("rating {low}")).press("m").shows("rating 650");
}

#[test]
fn a_hint_says_first_that_it_costs_the_gain() {
    let mut driver = Driver::new();
    solve(rated(&mut driver).press("t").shows("will not raise your rating").hides("Look at"))
        .shows(", up ");
    let before = rating(&driver, Mode::Numerical);
    solve(driver.press("Enter t t").shows("Press t for more"))
        .shows(&format!("With a hint, your rating stays at {before}."));
}

#[test]
fn a_warning_about_a_hint_lapses_with_a_move() {
    let mut driver = posed(PuzzleFilter { rating: Some(1150), ..PuzzleFilter::default() });
    while !driver.has("Win in 3") {
        driver.press("n");
    }
    let first = solution(driver.press("t"));
    driver.play(first).press("t").shows("will not raise your rating").press("t").shows("Play at");
}

#[test]
fn the_change_of_rating_is_told_once() {
    let mut driver = Driver::new();
    solve(rated(&mut driver)).shows("Your rating is");
    fail(driver.press("u")).says("Not that one").hides("Your rating is");
    solve(driver.press("Enter")).hides("Your rating is");
}

#[test]
fn a_skipped_puzzle_costs_nothing_and_does_not_return() {
    let mut driver = Driver::after("m");
    let mut seen = vec![rated(&mut driver).position()];
    for _ in 0..12 {
        let next = driver.press("n").position();
        assert!(!seen.contains(&next));
        seen.push(next);
    }
    assert_eq!(driver.app.shared.puzzles().totals.tried(), 0);
}

#[test]
fn plus_and_minus_go_through_the_catalogue_to_its_ends() {
    let mut driver = Driver::new();
    rated(&mut driver);
    for (key, end, beyond) in [("+", "the hardest", 1700), ("-", "the easiest", 700)] {
        let is_at_the_end = (0..40).any(|_| driver.press(key).has(end));
        assert!(is_at_the_end && (puzzles_rating(&driver) > beyond) == (key == "+"));
    }
}

#[test]
fn a_rating_with_a_seed_is_the_same_for_everybody_and_is_not_rated() {
    let request = PuzzleRequest::Catalogue(PuzzleFilter {
        rating: Some(1200),
        seed: Some(5),
        ..PuzzleFilter::default()
    });
    let mut driver = Driver::new();
    let first = driver.open(StartScreen::Puzzle(request)).position();
    assert!(puzzles_rating(&driver).abs_diff(1200) <= 150);
    assert_eq!(rating(solve(&mut driver), Mode::Numerical), 650);
    let mut later = driver.relaunched();
    assert_eq!(later.open(StartScreen::Puzzle(request)).position(), first);
}
