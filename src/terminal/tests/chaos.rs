//! Random keys, clicks and sizes never break the game.

use numtac::Mode;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

use super::driver::Driver;
use crate::app::{Game, Screen};
use crate::coach::Opponent;

const PLAYING_KEYS: &str = "Left Right Up Down Enter Space Tab 0 1 2 3 4 5 6 7 8 9";
const OTHER_KEYS: &str = "u u U U r m n t a s ? Esc BackTab Backspace é M-5 C-4";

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

fn games_scored(driver: &Driver) -> i64 {
    let tallies = Mode::ALL.iter().flat_map(|&mode| {
        Opponent::ALL.iter().map(move |&opponent| driver.app.since_launch.get((mode, opponent)))
    });
    tallies.map(|tally| tally.wins + tally.losses + tally.draws).sum()
}

fn is_over(driver: &Driver) -> bool {
    driver.position().is_some_and(|position| position.outcome().is_some())
}

fn check_screen(driver: &Driver) {
    assert_eq!(is_over(driver), matches!(driver.app.screen, Screen::Result(_) | Screen::Review(_)));
    if let Screen::Game(play) = &driver.app.screen {
        let position = play.game.position();
        assert!(position.mode().squares().any(|square| square == play.cursor));
        let is_offered =
            position.hand(position.turn().unwrap()).any(|mark| Some(mark) == play.picked());
        assert_eq!(is_offered, play.game.setup().computer_to_move(&position).is_none());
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
    fn invariants_hold(inputs in prop::collection::vec(input(), 300), level in 0..5usize) {
        let mut driver = Driver::after(&format!("Down Down {}", "Right ".repeat(level)));
driver.thinks_long = false;
        for input in inputs {
            let (was_over, scored, before) = (is_over(&driver), games_scored(&driver), driver.game().cloned());
            match input {
                Input::Key(name) => driver.press(name),
                Input::Click(x, y) => driver.click_at(x, y),
                Input::Resize(width, height) => driver.resize(width, height),
            };
            check_screen(&driver);
            // The score moves only when a real game ends, or when its end is undone.
            let is_undo = |earlier: &Game, now: &Game| !now.is_practice() && now.setup() == earlier.setup() && now.is_begun();
            let expected = match (before, driver.game()) {
                (_, Some(now)) if !was_over && is_over(&driver) => i64::from(!now.is_practice()),
                (Some(earlier), Some(now)) if was_over && !is_over(&driver) && is_undo(&earlier, now) => -1,
                _ => 0,
            };
            prop_assert_eq!(games_scored(&driver) - scored, expected);
        }
    }
}
