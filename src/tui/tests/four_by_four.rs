//! What is special to the 4×4 game on screen.

use numtac::{Level, Player};

use super::coaching::from;
use super::driver::Driver;
use super::reviews::reviewing;
use crate::game::Seats;

fn started() -> Driver {
    Driver::after("Left Enter")
}

#[test]
fn m_goes_from_numerical_to_classic_to_4x4() {
    Driver::after("Enter m")
        .shows("[Classic]")
        .press("m")
        .shows("[4×4]")
        .shows("34")
        .press("m")
        .shows("[Numerical]");
}

#[test]
fn a_1_waits_for_a_second_digit_enter_or_backspace() {
    let mut driver = started();
    assert_eq!(driver.press("1").shows("1_").marks(), 0);
    driver.press("Up 3").shows("13 at 0,1");
    driver.press("Left 1 Enter").shows("Player 2 plays even numbers");
    driver.press("1 8").shows("Player 2 plays even numbers");
    driver.press("1 Backspace").hides("1_").press("2").shows("2 at 0,0");
    driver.press("Down 1 Enter").shows("1 at 1,0");
}

#[test]
fn a_1_that_cannot_grow_is_placed_at_once() {
    from("11 13 15 2 / 4 . . . / . 6 . . / . . . .").press("1").shows("1 at 1,1");
}

#[test]
fn a_win_shows_its_four_numbers_at_every_size() {
    let mut driver = from("1 4 13 . / . . . . / . . . . / . . . .");
    driver.press("Up Right Right 1 6");
    for (width, height) in [(80, 24), (40, 14)] {
        driver.resize(width, height).shows("Player 2 wins: 1 + 4 + 13 + 16 = 34");
    }
}

#[test]
fn every_number_can_be_picked_by_mouse_in_the_smallest_window() {
    let mut driver = started();
    driver.resize(40, 14).press("3");
    for number in ["10", "12", "14", "16"] {
        driver.click(number).shows(&format!("[{number}]"));
    }
}

#[test]
fn what_is_not_proved_shows_as_unknown() {
    let mut driver = started();
    driver.thinks = false;
    driver
        .press("a")
        .shows("Searching: 0 of 128 moves proved")
        .hides("loss")
        .hides("any")
        .press("t")
        .shows("Looking for");
}

#[test]
fn a_late_finding_lands_on_no_other_position() {
    let mut driver = from("1 4 3 . / . . 14 . / . . . . / . . . .");
    driver.thinks = false;
    let late = driver.press("t").answers();
    driver.press("5 a").deliver(late).shows("Searching: 0 of").hides("best play");
    driver.press("u t").hides("Looking for");
}

#[test]
fn the_review_finds_the_deciding_move() {
    let mut driver = from("1 4 3 . / . . 14 . / . 9 . . / . . . 2");
    while driver.position().unwrap().turn().is_some() {
        let next = driver.position().unwrap().legal_moves().last().unwrap();
        driver.play(next);
    }
    driver.press("a").shows("turned a").says("A mistake");
}

#[test]
fn a_restart_keeps_what_a_running_search_has_found() {
    let mut driver = from("1 4 3 . / . . 14 . / . . . . / . . . .");
    driver.thinks = false;
    let mut findings = driver.press("a").answers();
    let last = findings.split_off(findings.len() - 1);
    driver.deliver(findings).press("r a").deliver(last).hides("Searching").shows("loss");
}

#[test]
fn a_hint_names_the_pair_that_makes_seventeen() {
    let mut driver = Driver::after("Left Enter 3 t");
    driver
        .shows("14 at")
        .shows("makes 17 with the 3, so any odd number in")
        .shows("gives that line away");
}

#[test]
fn the_review_has_one_name_for_the_computer() {
    let record = "numerical4 from 1 2 3 4 / 6 5 8 7 / 9 . . . / . . . .: 10 at 2,1; 11 at 3,3"
        .parse()
        .unwrap();
    let mut driver = reviewing(&record, Seats::against(Level::Easy, Player::One));
    driver.says("Computer").hides("second").hides("first");
}
