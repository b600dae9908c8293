//! Two people at one keyboard.

use std::time::Duration;

use crossterm::event::{Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers};

use super::driver::{BEFORE_THE_WIN, Driver};
use crate::game::{GameKind, Seats};
use crate::tui::app::Effect;

fn won() -> Driver {
    Driver::after(&format!("{BEFORE_THE_WIN} 8"))
}

#[test]
fn a_win_is_explained_and_scored_per_mode() {
    let mut driver = won();
    driver.shows("Player 2 wins: 2 + 5 + 8 = 15").scores([0, 1]);
    assert_eq!(driver.press("r").scores([0, 1]).marks(), 0);
    driver.press("m").shows("[Classic]").scores([0, 0]);
    driver.press("1 4 2 5 3").shows("X wins").scores([1, 0]);
}

#[test]
fn every_winning_line_is_explained() {
    let rim = "Enter Up 7 Left 4 Down 1 Up Right Right 8 Down 9 Down Left Left 2 Right 3 Right 6";
    let mut driver = Driver::after(&format!("{rim} Up Left 5"));
    for sum in ["1 + 5 + 9 = 15", "7 + 5 + 3 = 15", "4 + 5 + 6 = 15", "8 + 5 + 2 = 15"] {
        driver.resize(80, 24).shows(sum).resize(40, 14).shows(sum);
    }
}

#[test]
fn a_full_board_without_a_line_is_a_draw() {
    Driver::after("m Enter 1 2 3 5 4 6 8 7 9").shows("X draws O").says("0 1 0").hides("wins");
}

#[test]
fn a_refused_move_changes_nothing_and_says_why() {
    for (keys, reason) in [
        ("4", "Player 1 plays odd numbers: 3, 7 or 9"),
        ("0", "Player 1 plays odd numbers: 3, 7 or 9"),
        ("5", "5 is already on the board"),
        ("Up 3", "That square is taken"),
        ("Up Enter", "That square is taken"),
    ] {
        let mut driver = Driver::after(&format!("{BEFORE_THE_WIN} 4 Down"));
        assert_eq!(driver.press(keys).shows(reason).marks(), 4);
        driver.press("Left").hides(reason);
    }
}

#[test]
fn the_picker_offers_only_the_movers_unused_numbers() {
    let mut driver = Driver::after(BEFORE_THE_WIN);
    driver.resize(40, 14);
    for picked in ["[4]", "[6]", "[8]", "[4]"] {
        driver.shows(picked).press("Tab");
    }
    driver.press("BackTab BackTab").shows("[8]").press("Space").shows("Player 2 wins");
}

#[test]
fn the_cursor_stops_at_the_edges_and_letters_ignore_caps_lock() {
    Driver::after("Enter H H H K K K 5").shows("5 at 0,0").press("l l l j j j 2").shows("2 at 2,2");
}

#[test]
fn the_last_square_names_no_mark_that_will_never_be_played() {
    super::coaching::from("XOX / XOO / O.X").press("w").hides("needs O");
}

#[test]
fn undo_and_redo_carry_the_score_with_them() {
    let mut driver = won();
    assert_eq!(driver.press("u").scores([0, 0]).marks(), 3);
    assert_eq!(driver.picked(), "8");
    driver.press("U").scores([0, 1]);
    driver.press("u u u u u").shows("Nothing to undo").press("3 U").shows("Nothing to redo");
}

#[test]
fn undo_brings_a_restarted_game_back() {
    let mut driver = Driver::after(BEFORE_THE_WIN);
    assert_eq!(driver.press("r r").marks(), 0);
    assert_eq!(driver.press("u").marks(), 3);
}

#[test]
fn each_mode_and_the_menu_keep_the_unfinished_game() {
    let mut driver = Driver::after(BEFORE_THE_WIN);
    assert_eq!(driver.press("m 1").marks(), 1);
    assert_eq!(driver.click("Numerical").marks(), 3);
    assert_eq!(driver.press("Esc").shows("▸ Resume ◂ Numerical, move 4").press("Enter").marks(), 3);
    assert_eq!(driver.press("Esc m Enter").marks(), 1);
}

#[test]
fn a_held_enter_does_not_skip_the_result() {
    let mut driver = won();
    driver.press(&"Enter ".repeat(60)).shows("Player 2 wins");
    driver.clock += Duration::from_millis(300);
    assert_eq!(driver.press("Enter").marks(), 0);
}

#[test]
fn arrows_step_through_a_finished_game() {
    won()
        .press("Left Left")
        .shows("Move 2:")
        .press("Right Right Right")
        .shows("Move 4:")
        .press("Esc")
        .shows("Player 2 wins");
}

#[test]
fn a_game_can_be_played_by_mouse() {
    let mut driver = Driver::new();
    driver.click("Classic").shows("[Classic]").click("Numerical").click("Two players");
    // A piece in the hand, then a square: 5 at 1,1; 2 at 1,0; 1 at 0,2; 8 at 1,2.
    for (piece, (column, row)) in [(63, (20, 11)), (54, (8, 11)), (53, (32, 5)), (72, (32, 11))] {
        driver.click_at(piece, 5).click_at(column, row);
    }
    driver.shows("Player 2 wins: 2 + 5 + 8 = 15");
    assert_eq!(driver.click_at(u16::MAX, u16::MAX).marks(), 4);
    assert_eq!(driver.click("replay").marks(), 0);
}

#[test]
fn pastes_releases_and_modified_digits_are_not_moves() {
    let release =
        KeyEvent::new_with_kind(KeyCode::Char('5'), KeyModifiers::NONE, KeyEventKind::Release);
    let mut driver = Driver::after("Enter M-5 C-5");
    assert_eq!(driver.send(&Event::Paste("5".into())).send(&Event::Key(release)).marks(), 0);
}

#[test]
fn the_game_waits_in_a_window_that_is_too_small() {
    let mut driver = Driver::after("Enter");
    assert_eq!(driver.resize(39, 14).shows("needs 40×14").press("5").marks(), 0);
    assert_eq!(driver.press("q").effect, Some(Effect::Quit));
}

#[test]
fn the_help_reaches_every_rule_and_key_in_the_smallest_window() {
    let mut driver = Driver::after("Enter ?");
    driver.resize(40, 14);
    let pages: String = (0..9).map(|_| driver.press("Right").screen()).collect();
    assert!(
        ["2 + 5 + 8 = 15", "a mistake", "redo", "this help"]
            .iter()
            .all(|text| pages.contains(text))
    );
    assert_eq!(driver.press("0 Esc").shows("[Numerical]").marks(), 0);
}

#[test]
fn in_classic_only_empty_squares_show_their_digit() {
    let driver = Driver::after("m Enter 4 7 8 Up");
    let squares = (0..9).map(|index| driver.square(index / 3, index % 3));
    assert_eq!(squares.collect::<String>().matches(char::is_numeric).collect::<String>(), "123569");
}

#[test]
fn classic_lists_squares_by_their_keys_and_moves_have_one_number() {
    Driver::after("m Enter 1 4 2 t").shows("3. X on 2").shows("O at top right blocks the top row");
    let mut driver = Driver::new();
    driver.start(
        "numerical from . . 1 / 2 5 . / . . .",
        Seats::two_people(None),
        GameKind::Practice,
    );
    driver.press("Right 8").shows("4. 8 at 1,2").press("a").shows("Move 4:").shows("4. 8 at 1,2");
}

#[test]
fn whose_turn_it_is_shows_without_colour_at_every_size() {
    let mut driver = Driver::after("Enter 5");
    driver.app.theme.colour = false;
    for (width, height) in [(40, 14), (80, 24), (180, 50)] {
        let banner = driver.resize(width, height).cell("Player 2");
        assert!(banner.modifier.contains(ratatui::style::Modifier::REVERSED));
    }
}
