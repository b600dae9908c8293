//! Playing against the computer on screen.

use super::driver::Driver;
use super::driver::in_words;
use crate::modes;

/// From the menu: the opponent `easy`, `medium`, `hard` or `perfect` for 1 to 4.
pub fn against(level: usize) -> Driver {
    Driver::after(&format!("Down {}", "Right ".repeat(level - 1)))
}

/// Plays the first legal move until the game is over.
pub fn blunder(driver: &mut Driver) {
    while let Some(next) = driver.position().unwrap().legal_moves().next() {
        driver.play(next);
    }
}

#[test]
fn the_menu_says_what_your_side_can_achieve_against_perfect() {
    let mut driver = against(4);
    driver.shows("your side can force a win").press("s").shows("your side cannot avoid losing");
    driver.press("m").shows("you can draw at best");
}

#[test]
fn your_move_shows_before_the_reply_and_keys_in_between_play_nothing() {
    let mut driver = against(3);
    driver.thinks = false;
    driver.press("Enter 5").shows("5 at 1,1").shows("thinking");
    assert_eq!(
        driver.press("Left 2 Enter Tab t 3").click_at(7, 5).shows("Wait for the computer").marks(),
        1
    );
    let answers = driver.answers();
    let reply = driver.deliver(answers).game().unwrap().record().moves()[1];
    driver.shows(&format!("The computer played {}", in_words(reply)));
    let (x, y) = driver.find("•");
    assert_eq!(
        (usize::from(y - 2) / 6, usize::from(x - 2) / 12),
        (reply.square().row(), reply.square().col())
    );
}

#[test]
fn a_late_reply_lands_on_no_other_position() {
    let mut driver = against(3);
    driver.thinks = false;
    let late = driver.press("Enter 5").answers();
    assert_eq!(driver.press("u 3").deliver(late).marks(), 1);
}

#[test]
fn undo_goes_back_to_your_own_turn() {
    let mut driver = against(2);
    assert_eq!(driver.press("s Enter").marks(), 1);
    assert_eq!(driver.press("u").shows("Nothing to undo").marks(), 1);
    let answered = driver.press("t Enter").position();
    assert_eq!(driver.press("u").marks(), 1);
    assert_eq!(driver.press("U").position(), answered);
}

#[test]
fn the_score_is_yours_on_either_side_and_kept_per_opponent() {
    let mut driver = against(4);
    blunder(driver.press("Enter"));
    driver.shows("Computer wins").scores([0, 1]);
    assert_eq!(driver.press("s").marks(), 1);
    blunder(&mut driver);
    driver.scores([0, 2]).press("s");
    for _ in 0..5 {
        driver.press("t Enter");
    }
    driver.shows("You win").scores([1, 2]).press("Esc Left Enter").shows("vs hard").scores([0, 0]);
}

#[test]
fn the_menu_promises_what_the_solver_proves() {
    use numtac::{Mode, Player, Position, Solver, Value};
    for &mode in Mode::ALL {
        let winner = match Solver::new().solve(&Position::new(mode)).unwrap().rating().value() {
            Value::Win => Some(Player::One),
            Value::Draw => None,
            Value::Loss => Some(Player::Two),
        };
        assert_eq!(modes::info(mode).best_outcome.winner(), winner);
    }
}

#[test]
fn a_win_without_help_offers_the_next_level() {
    let win_after = |keys: &str| {
        let mut driver = against(2);
        driver.press("Enter").press(keys);
        while let Ok(solution) = numtac::Solver::new().solve(&driver.position().unwrap()) {
            driver.play(solution.best());
        }
        driver.shows("You win");
        driver
    };
    win_after("")
        .shows("Ready for hard?")
        .press("n")
        .shows("vs hard")
        .press("Esc")
        .shows("◂ hard ▸");
    for help in ["t", "a a", "5 u"] {
        win_after(help).hides("Ready for").press("n").shows("is for a game without cues");
    }
}
