//! Past games, copying and pasting.

use crossterm::event::Event;
use numtac::{Level, Player};

use super::driver::{BEFORE_THE_WIN, Driver};
use crate::game::{GameKind, Seats};
use crate::tui::app::Effect;

const GAME: &str = "numerical: 5 at 1,1; 2 at 1,0; 1 at 0,2; 8 at 1,2";

fn pasted(keys: &str, text: &str) -> Driver {
    let mut driver = Driver::after(keys);
    driver.send(&Event::Paste(text.into()));
    driver
}

#[test]
fn a_past_game_opens_in_the_review_and_changes_nothing() {
    let mut driver = Driver::after(&format!("{BEFORE_THE_WIN} 8 m 1 4 2 5 3 r 9")).relaunched();
    let before = driver.app.shared.save_data().clone();
    driver
        .click("Past games")
        .shows("1 of 2")
        .shows("Classic X won")
        .press("Down")
        .shows("Player 1 against Player 2");
    driver.press("Enter").shows("Move 3:").press("r").shows("does nothing");
    driver.press("Enter Right 7").says("Solved").press("Esc Esc").shows("2 of 2");
    assert_eq!(driver.press("Esc").shows("Resume").app.shared.save_data(), &before);
}

#[test]
fn the_longest_result_is_whole_in_every_window() {
    let mut driver = Driver::new();
    let seats = Seats::against(Level::Perfect, Player::Two);
    driver
        .start("classic from X X . / O O . / . . .", seats, GameKind::Practice)
        .press("Esc")
        .click("Past games");
    for width in 40..=80 {
        driver.resize(width, 14).shows("lost to perfect");
    }
    let date = driver.app.shared.save_data().results.past[0].date;
    driver.resize(60, 14).shows(&format!("▸{} lost to perfect", date.format("%m-%d")));
}

#[test]
fn undo_takes_a_game_back_out() {
    Driver::after(&format!("{BEFORE_THE_WIN} 8 u Esc"))
        .click("Past games")
        .shows("No game has been finished");
}

#[test]
fn the_last_200_are_kept_even_after_an_undo() {
    let mut driver =
        Driver::after(&format!("m Enter {} 1 4 2 5 3 u Esc", "1 4 2 5 3 r ".repeat(205)));
    driver.click("Past games").shows("1 of 200").press(&"Right ".repeat(21)).shows("200 of 200");
    driver.resize(40, 14).shows("X won");
}

#[test]
fn c_copies_the_record_and_shows_it() {
    for keys in ["8", "8 a", "8 Esc Up Up Up Up Enter"] {
        let mut driver = Driver::after(&format!("{BEFORE_THE_WIN} {keys}"));
        let before = driver.screen();
        assert_eq!(driver.press("c").shows(GAME).effect, Some(Effect::Copy(GAME.into())));
        assert_eq!(driver.press("Esc").screen(), before);
    }
    Driver::after("Enter 5 Left 2 u c").shows("numerical: 5 at 1,1").hides("2 at");
}

#[test]
fn the_longest_record_fits_the_smallest_window() {
    let moves = (0..16).map(|index| {
        format!(
            "{} at {},{}",
            [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 13, 12, 11, 14, 15, 16][index],
            index / 4,
            index % 4
        )
    });
    let record = format!("numerical4: {}", moves.collect::<Vec<_>>().join("; "));
    pasted("", &record).press("c").resize(40, 14).shows(&record);
}

#[test]
fn pasting_on_the_menu_opens_a_review_or_practice() {
    pasted("", &format!("“{GAME}.”")).shows("Review").shows("Move 3:");
    pasted("", "XXX\rOO.\r...").shows("Review").shows("No move has been played");
    pasted("", "classic: X at 1,1")
        .shows("Practice")
        .shows("1. X on 5")
        .press("1 c")
        .shows("X at 1,1; O at 0,0");
    pasted("Down", ". 1 . / . . . / . . 4").shows("Practice").shows("Your turn");
}

#[test]
fn the_review_of_a_board_offers_no_keys_for_moves() {
    let mut driver = pasted("", "XXX\rOO.\r...");
    driver.shows("Esc back c copy ? help").hides("step").hides("better");
    driver.press("Enter").shows("does nothing");
}

#[test]
fn the_review_of_a_board_judges_no_moves() {
    for (board, verdict) in
        [("XXX\rOO.\r...", "Verdict: X wins."), ("XOX\rXOO\rOXX", "Verdict: draw.")]
    {
        pasted("", board).shows(verdict).hides("mistake").hides("Who should win");
    }
}

#[test]
fn a_paste_that_opens_nothing_says_why() {
    pasted("", "numerical: 5 at 1,1; 3 at 0,0").shows("move 2: Player 2 plays even numbers");
    pasted("", "XX. / ... / ...").shows("impossible board");
    pasted("", &"X".repeat(1 << 20)).shows("longer than 64 KiB");
    assert_eq!(pasted("Enter", GAME).shows("Pasting works on the menu").marks(), 0);
}
