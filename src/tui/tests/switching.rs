//! Looking at a game changes nothing: menus, mode switches, resuming and replays.

use numtac::{Level, Player};

use super::driver::{BEFORE_THE_WIN, Driver};
use crate::game::{GameKind, Seats};

const PUZZLE: &str = "numerical from . 1 . / . . . / . . 4";

fn practise(driver: &mut Driver, position: &str) {
    driver.start(position, Seats::two_people(None), GameKind::Practice).shows("Practice");
}

#[test]
fn practice_never_hides_the_scored_game() {
    let mut driver = Driver::after(BEFORE_THE_WIN).relaunched();
    practise(&mut driver, PUZZLE);
    driver.relaunched().shows("Resume Numerical, move 4").press("Enter m m m").shows("1 at 0,2");

    driver.press("m m m").shows("Practice").press("3 m m m").shows("3 at 1,1");
    driver.relaunched().press("m Down Enter m m").shows("1 at 0,2").hides("Practice");
    let mut driver = driver.relaunched();
    driver.shows("◂ Numerical, practice ▸").press("Right").shows("◂ Numerical, move 4 ▸");
}

#[test]
fn passing_a_game_against_the_computer_does_not_change_who_plays() {
    let mut driver = Driver::after("m Down Left Enter 5 Esc m m Down Enter");
    driver.shows("[Numerical] Classic 4×4 m mode Two players");
    driver.press("m").shows("vs perfect").press("m").shows("[4×4] m mode Two players");
}

#[test]
fn the_menus_choices_do_not_follow_the_game_on_screen() {
    Driver::after("Enter m m Esc").shows("[Numerical]").shows("▸ Two players");
}

#[test]
fn only_playing_uses_up_a_seed() {
    let game_after = |detour: &str| {
        let mut driver = Driver::new();
        driver.start("numerical", Seats::against(Level::Easy, Player::One), GameKind::Scored);
        for _ in 0..3 {
            let next = driver.press(detour).position().unwrap().legal_moves().next().unwrap();
            driver.play(next);
        }
        driver.game().unwrap().record().clone()
    };
    assert_eq!(game_after("").moves().len(), 6);
    assert_eq!(game_after("m m m"), game_after(""));
    let resumed = |keys| Driver::after(&format!("Down Enter 5 {keys} t Enter")).position();
    assert_eq!(resumed("Esc Enter Esc Enter"), resumed(""));
}

#[test]
fn replay_after_practice_is_the_same_practice() {
    let mut driver = Driver::new();
    let start = "classic from XX. / OO. / ...";
    practise(&mut driver, start);
    driver.press("3").shows("X wins").press("r").shows("Practice");
    assert_eq!(driver.position(), start.parse().ok());
}

#[test]
fn a_reply_an_undo_and_the_same_move_in_one_batch_get_a_new_reply() {
    let mut driver = Driver::after("Down Enter");
    driver.thinks = false;
    let mut batch = driver.press("5").answers();
    batch.extend(driver.typed("u 5"));
    assert_eq!(driver.deliver(batch).marks(), 1);
    let second_reply = driver.answers();
    assert_eq!(driver.deliver(second_reply).marks(), 2);
}

#[test]
fn a_key_that_does_nothing_says_so() {
    Driver::after("Enter s").shows("The key s does nothing here. ? shows the keys.");
    Driver::after("Enter 5 U")
        .shows("without Shift or Caps Lock")
        .press("&")
        .shows("The key & does nothing");
    Driver::after("Enter й").shows("The key й does nothing");
}

#[test]
fn the_help_has_the_rules_of_the_game_on_screen_whatever_the_menu_says() {
    let mut driver = Driver::new();
    driver.start("classic", Seats::two_people(None), GameKind::Scored).press("1 4 2 5 3");
    for keys in ["", "a", "Esc Esc Up Up Up Up Enter"] {
        driver.press(keys).press("?").click("Rules").shows("Player 1 X").hides("15").press("Esc");
    }
}

#[test]
fn a_game_in_which_you_have_not_moved_leaves_nothing_to_resume() {
    Driver::after("Down Enter Esc").hides("Resume").press("s Enter Esc").hides("Resume");
}
