//! Hints, analysis and the review.

use std::collections::HashMap;

use numtac::{Board, Level, Mode, Position, Solver, Value};

use super::computer::{against, blunder};
use super::driver::{BEFORE_THE_WIN, Driver};
use crate::game::{Kind, Seats};

fn at(position: Position) -> Driver {
    let mut driver = Driver::new();
    driver.start(&position.to_string(), Seats::two_people(None), Kind::Practice);
    driver
}

/// Up to `marks` moves that give no line away, stopping short of the end.
fn sample(mode: Mode, marks: usize, seed: u64) -> Position {
    (0..marks).fold(Position::new(mode), |position, _| {
        let next = Solver::new().choose(&position, Level::Medium, seed).unwrap();
        position.play(next).ok().filter(|next| next.turn().is_some()).unwrap_or(position)
    })
}

pub fn from(board: &str) -> Driver {
    at(board.parse::<Board>().unwrap().try_into().unwrap())
}

#[test]
fn a_hint_gives_its_reason() {
    for (board, hint) in [
        (". . 1 / 2 5 . / . . .", "8 at 1,2 completes row 1."),
        (
            "X.. / XO. / ...",
            "O at 2,0 blocks column 0, threatens O at 0,2 and is the only move that holds the draw.",
        ),
        ("XO. / .X. / ..O", "X at 1,0 makes two threats, X at 1,2 and X at 2,0."),
        ("X.. / ... / ...", "O at 1,1 is the only move that holds the draw."),
        (
            ". 1 . / . . . / . . .",
            "holds out the longest. Against best play it is still a loss in 8.",
        ),
    ] {
        from(board).press("t").shows(hint);
    }
}

#[test]
fn a_hint_aims_at_a_best_move_and_its_claims_are_true() {
    for index in 0..400 {
        let position =
            sample([Mode::Numerical, Mode::Classic][index % 2], 1 + index % 7, index as u64);
        let ratings: HashMap<_, _> =
            Solver::new().rate_moves(&position).unwrap().into_iter().collect();
        let best = *ratings.values().max().unwrap();
        let mut driver = at(position);
        driver.press("t");
        let as_good = ratings.values().filter(|rating| rating.value() == best.value()).count();
        assert_eq!(driver.has("completes"), best.to_string() == "win in 1");
        assert_eq!(
            driver.has("two threats") || driver.has("line away"),
            best.to_string() == "win in 3"
        );
        assert!(!driver.has("only move") || as_good == 1);
        assert!(!driver.has("holds the draw") || best.value() == Value::Draw);
        assert_eq!(ratings[&driver.press("Enter").game().unwrap().record().moves()[0]], best);
    }
}

#[test]
fn analysis_follows_the_picked_number() {
    let mut driver = Driver::after("Enter a");
    driver.shows("draw │ win in 9 │ draw").shows("W W D W W");
    driver.resize(40, 14).shows("W9").press("Tab Tab").hides("W9");
    driver.press("Tab a").hides("W9");
}

#[test]
fn the_review_opens_on_the_deciding_move_and_one_key_retries_it() {
    let mut driver = Driver::after("m Enter 1 2 5 9 7 3 4 a");
    driver.shows("Move 2: O at 0,1 turned a draw into a loss, deciding the game.");
    driver.shows("After O at 2,0, then X at").shows("makes two threats");
    driver.shows("Better: O at 1,1").shows("better O").shows("Reply: X at").shows("reply X");
    driver
        .press("l l l l l")
        .click("7. X")
        .shows("Move 7: X at 1,0 won the game.")
        .shows("Move 2 decided");
    assert_eq!(driver.press("Esc a Enter").shows("Practice").marks(), 1);
    driver.press("2 5 9 7 3 4").shows("X wins").shows("X 1");
}

#[test]
fn the_deciding_move_is_the_last_mistake() {
    Driver::after(&format!("{BEFORE_THE_WIN} 8 a"))
        .shows("Move 3: Player 1's 1 at 0,2")
        .shows("Reply: 8 at 1,2");
}

#[test]
fn the_review_says_when_nobody_made_a_mistake() {
    Driver::after("m Enter 5 1 2 8 7 3 4 6 9 a").shows("Nobody made a mistake.");
    let mut driver = against(4);
    blunder(driver.press("s Enter"));
    driver.press("a").shows("Nobody made a mistake:").shows("computer could force");
}

#[test]
fn the_menu_keeps_a_practice_board_even_before_its_first_move() {
    let mut driver = from("X.. / .O. / ...");
    assert_eq!(driver.press("Esc").shows("Resume Classic, practice").press("C-j").marks(), 2);
    assert_eq!(driver.press("9 r").marks(), 2);
    assert_eq!(driver.press("u").marks(), 3);
}
