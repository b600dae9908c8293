//! Cues, which are off until the player asks for them.

use super::driver::{BEFORE_THE_WIN, Driver};

#[test]
fn cues_are_off_until_asked_for_and_the_setting_is_kept() {
    let mut driver = Driver::new();
    driver.shows("Cues ◂ off ▸").press(&format!("{BEFORE_THE_WIN} Up"));
    driver.hides("needs").shows("w cues").press("w").shows("Cues are on").hides("sum");
    assert_eq!(
        [driver.square(1, 2), driver.square(2, 0), driver.square(2, 1)],
        ["needs 8", "needs 9", ""]
    );
    driver.press("Down 4").hides("needs 8").shows("needs 9");
    let mut later = driver.relaunched();
    later.shows("Cues ◂ on ▸").press("Enter").shows("needs 9");
    later.press("Esc").click("Cues").shows("Cues ◂ off ▸").click("Resume").hides("needs");
}

#[test]
fn a_small_window_keeps_digits_out_of_empty_squares_and_names_them_below() {
    let mut driver = Driver::after(&format!("w {BEFORE_THE_WIN} Up"));
    driver.resize(40, 14).shows("│ 5 │ ! │").hides("+8");
    driver.shows("Player 2's 8 at middle right or Player 1's 9 at bottom left would win.");
}

#[test]
fn the_smallest_menu_scrolls_to_the_setting() {
    let mut driver = Driver::after("Enter 5 Esc");
    driver.resize(40, 14).shows("Resume").press("Up Up").shows("▸ Cues ◂ off ▸");
}

#[test]
fn a_game_that_is_played_with_cues_counts_as_helped() {
    let had_help = |keys| Driver::after(keys).game().unwrap().had_help;
    assert!(!had_help("Down Enter 5"));
    assert!(!had_help("Down Enter w w 5"));
    assert!(had_help("w Down Enter 5"));
    assert!(had_help("Down Enter 5 w w"));
    assert!(had_help("Down Enter 5 Esc w Enter"));
}
