//! The daily five, and the streak.

use chrono::{Days, NaiveDate};
use numtac::Mode;

use super::driver::{BEFORE_THE_WIN, Driver, TODAY};
use super::puzzles::{fail, solve};
use crate::controller::Timestamp;
use crate::puzzle::{DailyResult, PuzzleRequest};
use crate::save::SaveData;
use crate::tui::app::{Effect, StartScreen};
use crate::tui::event::AppEvent;

const TOMORROW: NaiveDate = TODAY.succ_opt().unwrap();

/// Solves for each `+` and fails for each `-`, and goes on after each.
pub fn answer<'a>(driver: &'a mut Driver, marks: &str) -> &'a mut Driver {
    for mark in marks.chars() {
        if mark == '+' { solve(driver) } else { fail(driver) }.press("Enter");
    }
    driver
}

fn with_a_streak_of_ten() -> Driver {
    let mut saved = SaveData::default();
    saved.results.puzzles.dailies.streak.add_days(TODAY - Days::new(10), TODAY - Days::new(1));
    Driver::launched(Some(saved), 0)
}

#[test]
fn the_five_have_one_try_each_and_a_result_to_share() {
    let mut driver = with_a_streak_of_ten();
    driver.click("Daily five").shows("Daily 1 of 5").shows("You have one try.");
    for key in ["t", "n"] {
        driver.press(key).shows("one try, without hints").shows("Daily 1 of 5");
    }
    let taken = driver.position().unwrap().board().marks().next().unwrap();
    driver.press(&format!("{taken} Enter")).shows("Choose your move first");
    answer(&mut driver, "+++-+").shows("4 of 5 solved").shows("Your streak is 11");
    let result = "numtac 2027-01-11 🟩🟩🟩🟥🟩 4/5, streak 11";
    assert_eq!(driver.press("c").shows(result).effect, Some(Effect::Copy(result.into())));
    driver
        .press("Esc Esc")
        .shows("▸ Daily five 4/5, streak 11")
        .click("Daily five")
        .shows("4 of 5 solved");
    assert_eq!(driver.app.shared.puzzles().totals.tried(), 5);
}

#[test]
fn a_failed_one_can_be_studied_but_keeps_its_mark() {
    let mut driver = Driver::new();
    solve(fail(driver.click("Daily five")).press("u t")).says("The solution").says("□ · · · ·");
    driver.press("Enter").shows("Daily 2 of 5");
}

#[test]
fn a_wrong_move_gets_one_statement_even_before_the_answer_has_come() {
    let mut driver = Driver::new();
    driver.click("Daily five").hides("The goal was").thinks = false;
    fail(&mut driver).shows("The goal was").shows("Not that one").hides("to play");
    assert_eq!(driver.resize(40, 14).screen().matches("No: ").count(), 1);
}

#[test]
fn the_smallest_window_names_the_way_on_after_a_failed_one() {
    let mut driver = Driver::new();
    fail(driver.click("Daily five").resize(40, 14)).shows("b best move").shows("Enter next");
}

#[test]
fn the_solution_of_a_failed_one_is_played_on_the_board() {
    let mut driver = Driver::new();
    answer(driver.click("Daily five"), "+");
    fail(&mut driver).shows("b best move").press("b").says("The solution: ");
    while driver.has("b best move") {
        driver.press("b");
    }
    driver.shows("Your one try was wrong").press("Enter").shows("Daily 3 of 5");
    assert_eq!(driver.app.shared.puzzles().dailies.result_of(TODAY).marks, [true, false]);
}

#[test]
fn a_day_that_had_other_puzzles_keeps_its_marks_and_names_no_ideas() {
    let mut saved = SaveData::default();
    let marks = vec![true, false, true, true, true];
    saved.results.puzzles.dailies.results.push(DailyResult {
        date: TODAY,
        marks,

        had_other_puzzles: true,
    });
    Driver::launched(Some(saved), 0)
        .click("Daily five")
        .shows("4 of 5 solved")
        .shows("■ □ ■ ■ ■")
        .hides("full line");
}

#[test]
fn the_five_can_be_left_and_resumed_and_touch_no_game() {
    let mut driver = Driver::after(&format!("{BEFORE_THE_WIN} Esc"));
    let unfinished = driver.app.shared.save_data().unfinished.clone();
    let third = answer(driver.click("Daily five"), "+-").position();
    let mut later = driver.relaunched();
    assert_eq!(later.shows("3 to go").click("Daily five").position(), third);
    answer(&mut later, "---").shows("1 of 5 solved").shows("Your streak is 1");
    assert_eq!(later.app.shared.save_data().unfinished, unfinished);
}

#[test]
fn five_that_are_finished_after_midnight_count_for_the_day_they_were_opened() {
    let mut driver = with_a_streak_of_ten();
    driver.click("Daily five").date = TOMORROW;
    answer(&mut driver, "+++++").shows("2027-01-11").shows("Your streak is 11");
    answer(driver.press("Esc").click("Daily five"), "-----").shows("Your streak is 12");
}

#[test]
fn a_menu_left_open_overnight_shows_the_new_day() {
    let mut driver = Driver::new();
    answer(driver.click("Daily five"), "+++++").press("Esc").shows("5/5, streak 1");
    let at = |date| Timestamp { instant: driver.clock, date };
    assert!(!driver.app.is_new_day(at(TODAY)));
    let midnight = at(TOMORROW);
    assert!(driver.app.is_new_day(midnight));
    driver.app.update(AppEvent::Wake, midnight);
    driver.hides("5/5").shows("streak 1");
}

#[test]
fn a_missed_day_is_played_from_the_calendar_without_the_streak() {
    let mut driver = with_a_streak_of_ten();
    driver.click("Progress").press("Left Up Up").shows("2026-12-28: not played").press("Enter");
    answer(&mut driver, "++-++").shows("Your streak is 10: only");
    let result = "numtac 2026-12-28 🟩🟩🟥🟩🟩 4/5";
    assert_eq!(driver.press("c").effect, Some(Effect::Copy(result.into())));
    driver.press("Esc Esc").shows("Dec 28 [4]").press("Down Down").shows("Today: not played");
    driver.press("Right").shows("goes from a year ago to today");
}

#[test]
fn five_that_were_played_ahead_count_when_their_day_comes() {
    let mut driver = Driver::new();
    driver.open(StartScreen::Puzzle(PuzzleRequest::daily(TOMORROW)));
    answer(&mut driver, "+++++").shows("Your streak is 0").date = TOMORROW;
    driver.press("Esc").click("Daily five").shows("Your streak is 1");
}

#[test]
fn five_that_are_finished_two_days_late_do_not_count() {
    let mut driver = with_a_streak_of_ten();
    driver.click("Daily five").date = TOMORROW.succ_opt().unwrap();
    answer(&mut driver, "+++++").shows("Your streak is 0: only");
}

#[test]
fn a_second_window_gives_no_second_try() {
    let mut file = SaveData::default();
    for marks in ["-", "++"] {
        for change in &answer(Driver::new().click("Daily five"), marks).changes {
            file.apply(change);
        }
    }
    let puzzles = file.results.puzzles;
    assert_eq!(puzzles.dailies.result_of(TODAY).marks, [false, true]);
    assert_eq!([puzzles.totals.tried(), puzzles.skill(Mode::Numerical).rated_puzzles()], [2, 2]);
}

#[test]
fn a_wrong_clock_costs_nothing_and_gains_nothing_once_it_is_put_right() {
    for wrong in [TODAY + Days::new(365), TODAY - Days::new(365), TODAY - Days::new(1)] {
        let mut driver = with_a_streak_of_ten();
        for date in [wrong, TODAY, wrong, TOMORROW] {
            driver.date = date;
            if !driver.press("Down").click("Daily five").has("solved") {
                answer(&mut driver, "+++++");
            }
            driver.press("Esc");
        }
        driver.click("Progress").shows("streak 12, best 12");
    }
}
