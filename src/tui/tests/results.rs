//! The result points to the lesson.

use numtac::{Level, Mode, Player, Solver, Value};

use super::driver::in_words;
use super::driver::{BEFORE_THE_WIN, Driver};
use super::reviews::seeded_game;
use crate::game::{GameKind, Seats, Setup};
use crate::tui::app::StartScreen;

#[test]
fn with_two_people_it_says_whose_move_it_was() {
    let mut driver = Driver::after(&format!("e A n n Enter B o b Enter {BEFORE_THE_WIN}"));
    driver.press("8");
    for (width, height) in [(80, 24), (40, 14)] {
        driver.resize(width, height).shows("Bob wins: 2 + 5 + 8 = 15.");
        driver.shows("Ann's 1 at top right lost it. Press a to see why.");
    }
    driver.press("a").shows("Move 3: Ann's 1 at top right");
    Driver::after("m Enter 5 2 8 1 3 7 4 6 9")
        .shows("Draw.")
        .shows("X at bottom middle let a win slip.");
}

#[test]
fn the_result_does_not_wait_for_the_analysis() {
    let mut driver = Driver::after(BEFORE_THE_WIN);
    driver.thinks = false;
    driver.press("8").shows("Player 2 wins").hides("lost it");
    assert_eq!(driver.press("r").marks(), 0);
}

#[test]
fn a_flawless_game_is_told_so() {
    Driver::after("m Enter 5 1 2 8 7 3 4 6 9").shows("Nobody made a mistake.").hides("Press a");
    for (mode, praise) in [
        (Mode::Classic, "You made no mistake."),
        (Mode::Numerical, "You made no mistake: the computer could force a win from the start."),
    ] {
        let mut driver = Driver::new();
        driver.open(StartScreen::Game(Setup::new(
            mode,
            Seats::against(Level::Perfect, Player::Two),
            1,
        )));
        while driver.position().unwrap().turn().is_some() {
            driver.press("t Enter");
        }
        driver.shows(praise);
    }
}

#[test]
fn against_the_computer_it_speaks_of_your_moves() {
    let mut driver = Driver::new();
    driver.start(
        "classic from X.. / ... / ...",
        Seats::against(Level::Perfect, Player::Two),
        GameKind::Practice,
    );
    while driver.position().unwrap().turn().is_some() {
        driver.play(driver.position().unwrap().legal_moves().next().unwrap());
    }
    driver.shows("Your O at top middle lost it. Press a to see why.");
}

#[test]
fn the_move_that_is_named_did_what_is_said_and_the_review_opens_on_it() {
    let mut named = 0;
    for seed in 0..120 {
        let mode = [Mode::Numerical, Mode::Classic][seed % 2];
        let record = seeded_game(mode, seed as u64);
        let mut driver = Driver::new();
        driver.open(StartScreen::Game(Setup::new(mode, Seats::two_people(None), 1)));
        for &next in record.moves() {
            driver.play(next);
        }
        let value = |step: usize| {
            Solver::new().solve(&record.positions()[step]).ok().map(|it| it.rating().value())
        };
        for step in 1..=record.moves().len() {
            let played = in_words(record.moves()[step - 1]);
            if driver.has(&format!("{played} lost it")) {
                assert!(value(step - 1) > Some(Value::Loss) && value(step) == Some(Value::Win));
            } else if driver.has(&format!("{played} let a win slip.")) {
                assert!(value(step - 1) == Some(Value::Win) && value(step) != Some(Value::Loss));
            } else {
                continue;
            }
            driver.press("a").shows(&format!("Move {step}:"));
            named += 1;
        }
    }
    assert!(named > 60, "{named}");
}
