//! Random keys, clicks and sizes never break the game.

use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

use super::driver::Driver;
use crate::game::GameKind;
use crate::tui::screens::Screen;

const PLAYING_KEYS: &str = "Left Right Up Down Enter Space Tab 0 1 2 3 4 5 6 7 8 9";
const OTHER_KEYS: &str = "u u U U r m n w t a s e o p b c + - ? Esc BackTab Backspace é M-5 C-4";

#[derive(Clone, Debug)]
enum Input {
    Key(&'static str),
    Click(u16, u16),
    Resize(u16, u16),
}

fn input() -> impl Strategy<Value = Input> {
    let keys =
        |names: &'static str| select(names.split(' ').collect::<Vec<_>>()).prop_map(Input::Key);
    prop_oneof![
        40 => keys(PLAYING_KEYS),
        8 => keys(OTHER_KEYS),
        8 => (0..90u16, 0..30u16).prop_map(|(x, y)| Input::Click(x, y)),
        1 => (30..130u16, 10..45u16).prop_map(|(width, height)| Input::Resize(width, height)),
    ]
}

/// The score is always that of the scored games that have ended and have not been taken back.
fn check_score(driver: &Driver) {
    let shared = &driver.app.shared;
    let results = &driver.app.shared.save_data().results;
    let tallies = results.scores.by_opponent.values();
    let scored: u32 = tallies.map(|tally| tally.wins + tally.losses + tally.draws).sum();
    assert_eq!(scored as usize, results.past.iter().filter(|past| past.is_counted).count());
    assert_eq!(*shared.controller.saved.since_launch(), results.scores);
    // A reopened game has no seed, and is saved under the id that it had.
    if let Some(game) = driver.game().filter(|game| game.seed != 0) {
        let finished = results.past.iter().filter(|past| past.id == game.id);
        let expected = game.is_over().then_some(game.kind == GameKind::Scored);
        assert!(finished.map(|past| past.is_counted).eq(expected));
    }
}

fn is_over(driver: &Driver) -> bool {
    driver.game().is_some_and(|game| game.is_over())
}

fn check_screen(driver: &Driver) {
    assert_eq!(is_over(driver), matches!(driver.app.screen, Screen::Result(_) | Screen::Review(_)));
    if let Screen::Game(play) = &driver.app.screen {
        let shared = &driver.app.shared;
        let position = shared.game().position();
        assert!(position.mode().squares().any(|square| square == play.input.cursor));
        let is_offered =
            position.hand(position.turn().unwrap()).any(|mark| Some(mark) == play.picked(shared));
        assert_eq!(is_offered, shared.game().awaited_seat().is_none());
    }
    assert!(!driver.screen().trim().is_empty());
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 48,
        rng_seed: RngSeed::Fixed(15),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn invariants_hold(inputs in prop::collection::vec(input(), 300), row in 0..6usize, level in 0..5usize) {
        let mut driver = Driver::after(&format!("{} {}", "Down ".repeat(row), "Right ".repeat(level)));
        driver.thinks_long = false;
        for input in inputs {
            match input {
                Input::Key(name) => driver.press(name),
                Input::Click(x, y) => driver.click_at(x, y),
                Input::Resize(width, height) => driver.resize(width, height),
            };
            check_screen(&driver);
            check_score(&driver);
        }
    }
}
