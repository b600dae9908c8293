//! Rated puzzles.

use numtac::Mode;

use super::challenges::{fail, solve};
use super::driver::Driver;
use crate::puzzle::Request;
use crate::tui::app::Opening;
use crate::tui::screens::lesson::Lesson;

/// Closes the lesson, if one has opened.
pub fn past_the_lesson(driver: &mut Driver) -> &mut Driver {
    if driver.is_on::<Lesson>() { driver.press("Enter") } else { driver }
}

pub fn rated(driver: &mut Driver) -> &mut Driver {
    past_the_lesson(driver.click("Puzzles"))
}

fn rating(driver: &Driver, mode: Mode) -> u16 {
    driver.app().shared.puzzles().rating(mode)
}

fn puzzles_rating(driver: &Driver) -> u16 {
    driver
        .screen()
        .split_once("Rated ")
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
    fail(past_the_lesson(driver.press("Enter")));
    let low = rating(&driver, Mode::Numerical);
    driver.shows(&format!("Your rating is {low}, down {}.", high - low));
    solve(driver.press("Enter")).shows("counts as failed");
    driver.relaunched().shows(&format!("rating {low}")).press("m").shows("rating 650");
}

#[test]
fn a_hint_leaves_the_rating_alone() {
    solve(rated(&mut Driver::new()).press("t")).shows("With a hint, your rating stays at 650.");
}

#[test]
fn an_idea_opens_once_with_its_lesson() {
    let mut driver = Driver::new();
    let mut titles = Vec::new();
    driver.click("Puzzles");
    for _ in 0..12 {
        if let Some(lesson) = driver.app().on_show::<Lesson>() {
            assert!(!titles.contains(&lesson.idea.title()));
            titles.push(lesson.idea.title());
        }
        solve(past_the_lesson(&mut driver)).press("Enter");
    }
    assert!(titles.len() >= 4, "{titles:?}");
}

#[test]
fn a_skipped_puzzle_costs_nothing_and_does_not_return() {
    let mut driver = Driver::after("m");
    let mut seen = vec![rated(&mut driver).position()];
    for _ in 0..12 {
        let next = past_the_lesson(driver.press("n")).position();
        assert!(!seen.contains(&next));
        seen.push(next);
    }
    assert_eq!(driver.app().shared.puzzles().totals.tried(), 0);
}

#[test]
fn plus_and_minus_go_through_the_catalogue_to_its_ends() {
    let mut driver = Driver::new();
    rated(&mut driver);
    for (key, end, beyond) in [("+", "the hardest", 1700), ("-", "the easiest", 700)] {
        let is_at_the_end = (0..40).any(|_| past_the_lesson(driver.press(key)).has(end));
        assert!(is_at_the_end && (puzzles_rating(&driver) > beyond) == (key == "+"));
    }
}

#[test]
fn a_rating_with_a_seed_is_the_same_for_everybody_and_is_not_rated() {
    let request = Request::Near { mode: Mode::Numerical, rating: 1200, seed: Some(5) };
    let mut driver = Driver::new();
    let first = driver.open(Opening::Puzzle { request, teaches: false }).position();
    assert!(puzzles_rating(&driver).abs_diff(1200) <= 150);
    assert_eq!(rating(solve(&mut driver), Mode::Numerical), 650);
    let mut later = driver.relaunched();
    assert_eq!(later.open(Opening::Puzzle { request, teaches: false }).position(), first);
}
