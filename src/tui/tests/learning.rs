//! The first launch, How to play and its lessons.

use numtac::Mode;

use super::driver::Driver;
use crate::puzzle::Idea;

#[test]
fn a_first_launch_points_to_how_to_play_and_enter_still_starts_a_game() {
    let mut driver = Driver::new();
    driver.shows("How to play new here? press ?").press("?").shows("[Rules]").press("Esc");
    driver.press("Enter").shows("Player 1: place").press("5");
    driver.relaunched().hides("new here");
}

#[test]
fn every_lesson_opens_from_how_to_play_and_leads_to_the_next() {
    for (index, &mode) in Mode::ALL.iter().enumerate() {
        let mut driver = Driver::after(&"m ".repeat(index));
        driver.click("How to play").click("Lessons").click("A full line");
        for idea in Idea::all(mode) {
            driver.resize(80, 24).says(idea.text(mode)).shows("Here ");
            let screen = driver.resize(40, 14).screen();
            assert!(idea.text(mode).split(' ').all(|word| screen.contains(word)), "{screen}");
            driver.press("Enter");
        }
        driver
            .shows("[Lessons]")
            .press("3")
            .shows("Make two")
            .press("Esc 0")
            .shows("numbered 1 to");
    }
}
