//! Two people with names.

use crossterm::event::Event;

use super::driver::Driver;
use crate::game::{GameKind, Seats};

/// Player 2 wins.
const GAME: &str = "5 Left 2 Up Right Right 1 Down 8";

fn with_names(names: &str) -> Driver {
    let mut driver = Driver::new();
    driver.start("numerical", Seats::two_people(Some(&names.parse().unwrap())), GameKind::Scored);
    driver
}

#[test]
fn the_score_follows_the_people_and_every_replay_swaps_sides() {
    let mut driver = with_names("Ann,Bob");
    driver.shows("Ann: place an odd").press(GAME).shows("Bob wins").shows("Bob opens next");
    driver.press("r").shows("Bob: place an odd").press(GAME).shows("Ann wins");
    driver.shows("Ann draws Bob").scores([1, 1]).shows("Ann opens next");
}

#[test]
fn a_wrong_number_is_refused_by_name() {
    let mut driver = with_names("Ann,Bob");
    driver.press("4").shows("Ann plays odd numbers: 1, 3, 5, 7 or 9");
    driver.press("5 Left 3").shows("Bob plays even numbers: 2, 4, 6 or 8");
    Driver::after("Down Enter 4").shows("You play odd numbers: 1, 3, 5, 7 or 9");
}

#[test]
fn a_restart_or_an_undo_does_not_swap_sides() {
    let mut driver = with_names("Ann,Bob");
    driver.press("5 r Tab").shows("Ann: place an odd").press(GAME).press("u").scores([0, 0]);
    driver.press("Esc Down Enter r Tab").shows("Ann: place an odd");
}

#[test]
fn the_series_survives_a_restart_however_it_is_taken_up() {
    let mut first = with_names("Ann,Bob");
    first.press(GAME);
    first.relaunched().shows("Ann & Bob").press("Enter").shows("Bob: place").scores([0, 1]);
    let seats = Seats::two_people(Some(&"Ann\u{200b},BOB".parse().unwrap()));
    first.relaunched().press("e").shows("Bob▏");
    first
        .relaunched()
        .start("numerical", seats, GameKind::Scored)
        .shows("BOB: place")
        .scores([0, 1]);
}

#[test]
fn names_given_on_the_result_screen_take_that_game_with_them() {
    let mut driver = Driver::after(&format!("Enter {GAME} e"));
    driver.shows("Who played this game?").press("A n n Enter q Backspace B o b Enter");
    driver.shows("Bob wins").scores([0, 1]).shows("Bob opens next");
    // Other names are other people: the last game stays with those who played it.
    driver
        .press("e Backspace Backspace Backspace C y Enter Enter")
        .shows("A new series")
        .scores([0, 0]);
    assert_eq!(driver.app.shared.save_data().results.scores.series[0].tally.wins, 1);
}

#[test]
fn without_names_a_replay_changes_nothing() {
    Driver::after(&format!("Enter {GAME}")).hides("opens next").press("r").scores([0, 1]);
    Driver::after("e A Enter B Enter e Backspace Enter Backspace Enter Enter")
        .shows("Player 1: place");
}

#[test]
fn the_form_says_what_is_wrong_and_keeps_what_was_typed() {
    let mut driver = Driver::after("e A n n Enter Enter");
    driver.shows("Give both names, or neither").press("a N N Enter").shows("must differ");
    driver.send(&Event::Paste("\x1b[2J".into())).shows("cannot hold control characters");
    driver.press(&"山 ".repeat(9)).shows("room for 20 characters").shows("aNN山山山山山山山山▏");
    driver.press("Esc").hides("Ann");
}

#[test]
fn long_names_in_any_script_leave_the_screen_in_order() {
    let mut driver = with_names("山田太郎山田太郎山田,Zoe\u{308} van der Meule 🙂");
    for keys in ["", GAME, "a", "Esc Esc", "s"] {
        driver.press(keys);
        for (width, height) in [(80, 24), (40, 14)] {
            let screen = driver.resize(width, height).screen();
            let fits = |line: &str| unicode_width::UnicodeWidthStr::width(line) <= width.into();
            assert!(screen.lines().all(fits) && screen.contains(['山', 'Z']), "{screen}");
        }
    }
}
