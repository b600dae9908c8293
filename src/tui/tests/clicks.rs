//! Playing with the mouse, where a click plays only what was meant.

use crossterm::event::KeyCode;
use numtac::Square;
use ratatui::layout::Position;

use super::driver::Driver;
use crate::tui::action::Action;
use crate::tui::app::Effect;

impl Driver {
    /// Clicks the first place where a click does `action`.
    #[track_caller]
    fn click_for(&mut self, action: Action) -> &mut Self {
        let clicks = self.clicks();
        let does_it = |&at: &Position| clicks.action_at(at) == Some(action);
        let at = self.app.window.positions().find(does_it).expect("nothing to click");
        self.click_at(at.x, at.y)
    }

    fn click_square(&mut self, row: usize, col: usize) -> &mut Self {
        self.click_for(Action::ChooseSquare(Square::new(row, col)))
    }

    fn click_number(&mut self, number: u8) -> &mut Self {
        self.click_for(Action::Pick(numtac::Mark::Number(number)))
    }

    fn record(&self) -> String {
        self.game().unwrap().record().to_string()
    }
}

#[test]
fn a_move_takes_a_square_and_a_number_in_either_order_by_any_mix() {
    let ways: [fn(&mut Driver) -> &mut Driver; 6] = [
        |driver| driver.click_square(0, 1).click_number(3),
        |driver| driver.click_number(3).click_square(0, 1),
        |driver| driver.click_square(0, 1).press("3"),
        |driver| driver.press("Tab").click_square(0, 1),
        |driver| driver.press("Up").click_number(3),
        |driver| driver.click_square(2, 2).click_square(0, 1).press("Tab").click_square(0, 1),
    ];
    for (width, height) in [(40, 14), (80, 24), (120, 40)] {
        for way in ways {
            let mut driver = Driver::after("Enter");
            assert_eq!(way(driver.resize(width, height)).record(), "numerical: 3 at 0,1");
            // Nothing that was chosen for one move counts for the next.
            assert_eq!(driver.click_square(2, 2).marks(), 1);
        }
    }
}

#[test]
fn the_first_click_selects_and_a_click_on_the_preview_places() {
    let mut driver = Driver::after("Enter");
    assert_eq!(driver.click_square(1, 1).shows("or click again for 1").marks(), 0);
    assert_eq!(driver.click_square(1, 1).record(), "numerical: 1 at 1,1");
    assert_eq!(driver.click_square(1, 1).shows("taken").click_number(4).marks(), 1);
}

#[test]
fn a_number_typed_over_a_taken_square_waits_for_a_click() {
    let mut driver = Driver::after("Enter 5 6");
    assert_eq!(driver.click_square(0, 0).record(), "numerical: 5 at 1,1; 6 at 0,0");
}

#[test]
fn a_hint_chooses_nothing_for_the_player() {
    assert_eq!(Driver::after("Enter t").click_square(2, 2).marks(), 0);
}

#[test]
fn classic_takes_one_click() {
    assert_eq!(Driver::after("m Enter").click_square(0, 0).marks(), 1);
}

#[test]
fn a_click_on_a_square_does_not_use_up_the_try_at_a_daily_puzzle() {
    let mut driver = Driver::new();
    let start = driver.click("Daily five").position().unwrap();
    let square = start.legal_moves().next().unwrap().square();
    driver.click_square(square.row(), square.col()).shows("Choose a number");
    assert_eq!(driver.position(), Some(start));
}

#[test]
fn the_smallest_window_reaches_every_key_by_way_of_the_help() {
    let mut driver = Driver::after("Enter 5");
    driver.resize(40, 14).hides("undo").click("help").click("u  ");
    assert_eq!(driver.marks(), 0);
}

#[test]
fn each_arrow_in_the_key_bar_is_a_key_of_its_own() {
    let mut driver = Driver::after("Enter 5 Left 2 Up Right Right 1 Down 8 Left");
    driver.shows("Move 3").click("←").shows("Move 2").click("→").shows("Move 3");
}

#[test]
fn a_letter_of_another_alphabet_is_told_that_the_keys_are_latin() {
    Driver::after("Enter й").shows("The keys are Latin letters").press("λ").shows("Latin");
}

#[test]
fn a_number_that_was_chosen_before_an_undo_is_not_replaced_by_the_lowest() {
    let mut driver = Driver::after("Enter 5 Tab u");
    assert_eq!(driver.click_square(0, 0).marks(), 0);
}

#[test]
fn the_square_of_a_hint_takes_a_click_to_select() {
    let mut driver = Driver::new();
    let start = driver.click("Learn").click("Two threats").click_square(2, 2).position();
    assert_eq!(driver.press("t").shows("middle left").click_square(1, 0).position(), start);
}

#[test]
fn a_key_that_is_clicked_in_the_help_has_its_effect() {
    let mut driver = Driver::after("Enter 5 ?");
    assert_eq!(
        driver.click_for(Action::Press(KeyCode::Char('c'))).effect,
        Some(Effect::Copy("numerical: 5 at 1,1".into()))
    );
}

#[test]
fn the_first_click_only_selects_even_where_the_arrows_have_led() {
    assert_eq!(Driver::after("Enter Down").click_square(2, 1).marks(), 0);
}

#[test]
fn a_click_on_the_board_retries_a_mistake_in_the_review() {
    let mut driver = Driver::after("Enter 5 Left 2 Up Right Right 1 Down 8 a");
    assert_eq!(driver.resize(40, 14).click_square(0, 0).shows("Retry").marks(), 2);
}
