//! The first launch, and the course.

use numtac::Solver;

use super::driver::Driver;
use super::puzzles::{fail, solve};
use crate::coach::SuccessCriterion;
use crate::puzzle::COURSE;

#[test]
fn a_first_launch_points_to_the_course_and_enter_still_starts_a_game() {
    let mut driver = Driver::new();
    driver.shows("Learn new here? start with this").press("?").shows("[Rules]").press("Esc");
    driver.press("Enter").shows("Player 1: place").press("5");
    driver.relaunched().hides("new here").shows("Learn 0 of 11");
}

#[test]
fn the_whole_course_is_played_with_enter_and_every_wrong_move_is_punished() {
    let mut driver = Driver::new();
    driver.click("Learn");
    for (finished, lesson) in COURSE.iter().enumerate() {
        driver.shows(&format!("{finished} of 11 finished")).shows(&format!(
            "▸ {} {} ·",
            finished + 1,
            lesson.title
        ));
        driver.press("Enter");
        for (_, sentence) in lesson.positions {
            driver.resize(40, 14).shows(sentence).resize(80, 24).shows(sentence);
            let (start, marks) = (driver.position().unwrap(), driver.marks());
            if lesson.criterion != SuccessCriterion::Any {
                assert_eq!(fail(&mut driver).says("Not that one").marks(), marks + 2, "{start}");
                assert_eq!(driver.press("Enter").position(), Some(start));
            }
            solve(&mut driver).shows(lesson.moral).press("Enter");
        }
    }
    driver.shows("11 of 11 finished").shows("You have finished the course");
    assert_eq!(driver.app.shared.puzzles().totals.tried(), 0);
    driver.relaunched().shows("Learn 11 of 11");
}

#[test]
fn a_lesson_that_is_left_half_way_is_not_finished() {
    let mut driver = Driver::new();
    solve(driver.click("Learn").click("A full line")).press("Enter Esc").shows("0 of 11 finished");
}

#[test]
fn giving_nothing_away_takes_any_move_that_does_not_lose_at_once() {
    let mut driver = Driver::new();
    let start = driver.click("Learn").click("Give nothing").position().unwrap();
    for (played, rating) in Solver::new().rate_moves(&start).unwrap() {
        let verdict =
            if rating.to_string() == "loss in 2" { "loses at once" } else { "gives no line away" };
        driver.play(played).says(verdict).press("u");
    }
}

#[test]
fn a_slower_win_does_not_show_the_quicker_one_and_the_solution_is_not_called_solved() {
    let mut driver = Driver::new();
    solve(driver.click("Learn").click("A full line"))
        .press("Enter Up Right 1")
        .says("Too slow")
        .hides("needs");
    driver.press("b").says("The solution").hides("Solved");
}

#[test]
fn the_smallest_window_says_why_the_first_move_is_right() {
    let mut driver = Driver::new();
    driver.click("Learn").click("Unsafe block").resize(40, 14).press("j j l l 6");
    driver.shows("leaves only blocks that give a line away").shows("Win in 1.");
}

#[test]
fn a_hint_answers_what_the_lesson_asks() {
    Driver::new().click("Learn").press("Enter t").shows("Any move will do");
    Driver::new()
        .click("Learn")
        .click("Give nothing")
        .press("t")
        .shows("gives no line away.")
        .says("Your number counts");
}

#[test]
fn a_lessons_first_hint_does_not_repeat_its_idea() {
    Driver::new().click("Learn").click("Two threats").press("t").shows("Play at middle left.");
}
