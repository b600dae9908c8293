//! The first launch, and the course.

use numtac::{Mode, Solver};

use super::driver::Driver;
use super::puzzles::{fail, solve};
use crate::coach::{Judgement, MoveDescriber, SuccessCriterion};
use crate::puzzle::COURSE;

#[test]
fn a_first_launch_points_to_the_course_and_enter_still_starts_a_game() {
    let mut driver = Driver::new();
    driver.shows("Learn new here? start with this").press("?").shows("[Rules]").press("Esc");
    driver.press("Enter").shows("Player 1: place").press("5");
    driver.relaunched().hides("new here").shows("Learn 0 of 13");
}

#[test]
fn enter_leads_through_the_whole_course_and_on_to_a_real_game() {
    let mut driver = Driver::new();
    driver.press("m").click("Learn").press("Enter");
    for lesson in &COURSE {
        for (_, sentence) in lesson.positions {
            driver.resize(40, 14).shows(sentence).resize(80, 24).shows(sentence);
            assert_eq!(driver.has("Arrows choose"), lesson.criterion == SuccessCriterion::Any);
            let start = driver.position();
            if !matches!(lesson.criterion, SuccessCriterion::Any | SuccessCriterion::WholeGame) {
                assert_eq!(fail(&mut driver).says("Not that one").press("Enter").position(), start);
            }
            solve(&mut driver).press("Enter");
        }
    }
    driver.shows("[Numerical]").shows("vs easy").shows("Your turn");
    assert_eq!(driver.app.shared.puzzles().totals.tried(), 0);
    driver.relaunched().shows("Learn 13 of 13");
}

/// Calls `check` after each try that can be made at each position of the lessons with one answer.
fn after_every_try(mut check: impl FnMut(usize, &Driver, Judgement)) {
    let mut driver = Driver::new();
    driver.click("Learn").press("Enter");
    for (number, lesson) in (1..).zip(&COURSE[..COURSE.len() - 1]) {
        for _ in lesson.positions {
            let start = driver.position().unwrap();
            for played in start.legal_moves() {
                let tried = Judgement::new(&start, played, &driver.app.shared.cache).unwrap();
                check(number, driver.play(played), tried);
                driver.press("u");
            }
            solve(&mut driver).press("Enter");
        }
    }
}

#[test]
fn no_move_that_a_lesson_praises_gives_value_away() {
    let mut praised = 0;
    after_every_try(|lesson, driver, tried| {
        if driver.has("Right: ") && lesson > 1 {
            assert!(!tried.lowers_the_value(), "{}", driver.screen());
            praised += 1;
        }
    });
    assert!(praised > 50, "{praised}");
}

#[test]
fn a_wrong_try_is_answered_with_no_idea_that_comes_later() {
    let first_taught = [
        ("threat", 4),
        ("away", 4),
        ("block", 4),
        ("replies", 4),
        ("two threats", 6),
        ("safely", 7),
        ("later", 8),
        ("safe reply", 9),
        ("forces", 10),
        ("draws", 11),
    ];
    after_every_try(|lesson, driver, _| {
        let describer = MoveDescriber::addressing(Mode::Numerical, driver.judge().side());
        let verdict = driver.judge().verdict(&driver.app.shared.cache, &describer).unwrap().text;
        for (words, taught_in) in first_taught {
            assert!(lesson >= taught_in || !verdict.contains(words), "{lesson}: {verdict}");
        }
    });
}

#[test]
fn in_the_first_lessons_a_wrong_try_gets_its_sum_and_no_reply() {
    let mut driver = Driver::new();
    let marks = driver.click("Learn").click("A full line").marks();
    assert_eq!(driver.press("Up 7").says("1 + 7 + 9 = 17, not 15.").marks(), marks + 1);
    driver.press("Enter Down Down Right 7").says("fills no line");
}

#[test]
fn the_opening_is_played_out_to_the_win() {
    let mut driver = Driver::new();
    driver.click("Learn").click("The opening").press("5").says("only draws").press("Enter Up 7");
    driver.says("wins against every defence");
    for marks in 2..=9 {
        assert_eq!(driver.hides("Solved").press("Enter").marks(), marks);
    }
    driver.shows("= 15").shows("1, 3, 7 or 9 on the middle of an edge").shows("next lesson");
}

#[test]
fn in_the_whole_game_a_line_that_is_given_away_is_shown_and_taken_back() {
    let mut driver = Driver::new();
    let before = driver.click("Learn").click("A whole game").press("Up 1").position();
    driver.says("Your opponent replies").hides("Right");
    fail(&mut driver).says("gives a line away").says("which completes").shows("= 15");
    assert_eq!(driver.press("Enter").position(), before);
    solve(&mut driver).says("You win").press("Esc").shows("1 of 13 finished");
}

#[test]
fn a_lesson_that_is_left_half_way_is_not_finished() {
    let mut driver = Driver::new();
    solve(driver.click("Learn").click("A full line")).press("Enter Esc").shows("0 of 13 finished");
}

#[test]
fn giving_nothing_away_takes_any_move_that_does_not_lose_at_once() {
    let mut driver = Driver::new();
    let start = driver.click("Learn").click("Give nothing").position().unwrap();
    for (played, rating) in Solver::new().rate_moves(&start).unwrap() {
        let verdict = if rating.to_string() == "loss in 2" {
            "gives a line away"
        } else {
            "gives no line away"
        };
        driver.play(played).says(verdict).press("u");
    }
}

#[test]
fn a_missed_line_is_not_shown_and_the_solution_is_not_called_solved() {
    let mut driver = Driver::new();
    solve(driver.click("Learn").click("A full line")).press("Enter Up Right 1").hides("needs");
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
