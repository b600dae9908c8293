//! Runs of ever harder puzzles, and the result screen that they share with the daily five.

use std::collections::HashSet;

use numtac::Mode;

use super::dailies::answer;
use super::driver::Driver;
use super::puzzles::{fail, solution, solve};
use crate::puzzle::PuzzleRequest;
use crate::tui::app::{Effect, StartScreen};

fn with_seed(seed: u64) -> Driver {
    let mut driver = Driver::new();
    driver.open(StartScreen::Puzzle(PuzzleRequest::NewRun {
        mode: Mode::Numerical,
        seed: Some(seed),
    }));
    driver
}

fn copied(driver: &mut Driver) -> String {
    let Some(Effect::Copy(text)) = driver.press("c").effect.clone() else { panic!("no copy") };
    text
}

#[test]
fn the_third_miss_ends_a_run_whose_score_is_the_best_and_moves_no_rating() {
    let mut driver = Driver::new();
    driver
        .click("Puzzle run")
        .shows("Solved 0, missed 0 of 3, best 0.")
        .press("t")
        .shows("one try");
    answer(&mut driver, "++-+-").shows("Run: puzzle 6").shows("Solved 3, missed 2 of 3, best 3.");
    fail(&mut driver).press("Enter").shows("3 solved").shows("your new best");
    answer(driver.press("r").shows("Solved 0, missed 0 of 3, best 3."), "+---")
        .shows("Your best is 3");
    driver.press("Esc").shows("Puzzle run best 3").shows("rating 650");
    driver.relaunched().click("Progress").shows("best run 3").press("m").shows("best run 0");
}

#[test]
fn leaving_ends_a_run_after_a_warning() {
    Driver::new().click("Puzzle run").press("Esc").shows("Two players");
    let mut driver = Driver::new();
    answer(driver.click("Puzzle run"), "++");
    assert_eq!(driver.press("q").shows("Leaving ends this run").effect, None);
    driver.relaunched().shows("best 2");
    driver
        .press("Esc")
        .shows("Leaving ends this run")
        .press("Esc")
        .shows("Your run")
        .shows("2 solved");
}

#[test]
fn the_copied_command_gives_the_same_run_which_sets_no_best() {
    let mut driver = Driver::new();
    let first = driver.click("Puzzle run").position();
    let text = copied(answer(&mut driver, "+-+--"));
    let seed =
        text.strip_prefix("numtac run 🟩🟥🟩🟥🟥 2 solved\nnumtac puzzle --run --seed ").unwrap();
    let mut friend = with_seed(seed.parse().unwrap());
    assert_eq!(friend.position(), first);
    friend.app.theme.ascii = true;
    answer(&mut friend, "+---").shows("sets no best");
    assert!(copied(&mut friend).starts_with("numtac run +xxx 1 solved"));
    assert!(friend.app.shared.puzzles().best_runs.is_empty());
}

#[test]
fn a_sets_result_plays_its_puzzles_again_for_nothing() {
    for item in ["Puzzle run", "Daily five"] {
        let mut driver = Driver::new();
        let second = answer(driver.click(item), "+").position();
        let third = answer(&mut driver, "-").position();
        let before = answer(&mut driver, "+--").app.shared.puzzles().clone();
        assert_eq!(driver.press("Enter").position(), second);
        assert_eq!(solve(&mut driver).press("Enter Down Enter").position(), third);
        assert_eq!(driver.press("Esc").click("□").position(), second);
        assert_eq!(*driver.app.shared.puzzles(), before);
    }
}

#[test]
fn no_solution_comes_twice_in_twenty_puzzles() {
    let mut rated = Driver::new();
    rated.click("Puzzles");
    // A player who fails stays among the wins in one, where there are the fewest solutions.
    for (mut driver, try_it) in
        [(rated, fail as fn(&mut Driver) -> &mut Driver), (with_seed(3), solve)]
    {
        let mut solutions = HashSet::new();
        for _ in 0..20 {
            assert!(solutions.insert(solution(&driver)));
            try_it(&mut driver).press("n");
        }
    }
}
