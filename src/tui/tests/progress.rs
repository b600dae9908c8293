//! The Progress screen, and the ladder.

use numtac::{Level, Mode, Move, Player, Position, Solver, Value};

use super::driver::Driver;
use super::puzzles::{fail, solve};
use super::ratings::rated;
use crate::coach::Idea;

/// Plays the game on screen to its end as `perfect` would.
pub fn play_well(driver: &mut Driver) -> &mut Driver {
    while let Some(position) = driver.position().filter(|it| it.turn().is_some()) {
        driver.play(Solver::new().choose(&position, Level::Perfect, 0).unwrap());
    }
    driver
}

#[test]
fn a_new_tick_is_celebrated_once_and_the_menu_offers_the_next_level() {
    let mut driver = Driver::after("Down Enter");
    play_well(&mut driver).says("Level passed").shows("You have passed easy! Ready for medium?");
    driver
        .relaunched()
        .shows("◂ medium ▸")
        .click("Progress")
        .shows("easy ✓ · 1 0 0")
        .shows("medium · · 0");
    play_well(driver.press("r")).hides("passed").shows("Ready for medium?");
}

#[test]
fn help_costs_the_tick_and_the_result_says_so() {
    let mut driver = Driver::after("Down Enter t");
    play_well(&mut driver)
        .shows("it does not pass the level")
        .press("n")
        .shows("is for a game without cues");
    driver.press("Esc").shows("◂ easy ▸").click("Progress").shows("easy · · 1 0 0");
}

#[test]
fn a_draw_earns_the_tick_only_where_no_win_can_be_had() {
    let mut driver = Driver::after("m Down Left Enter");
    play_well(&mut driver).shows("Draw.").shows("You have passed perfect!");
    driver.press("Esc").click("Progress").shows("perfect ✓ · 0 1 0");

    let mut driver = Driver::after("Down Right s Enter");
    while play_well(&mut driver).game().unwrap().winner().is_some() {
        driver.press("r");
    }
    assert_eq!(driver.hides("passed").game().unwrap().seats.own_side(), Player::Two);
}

#[test]
fn where_a_level_always_wins_there_is_nothing_to_tick() {
    let mut driver = Driver::new();
    let column = driver.click("Progress").find("1st").0;
    let row = driver.find("perfect").1;
    let ticks =
        |driver: &Driver| [1, 5].map(|x| driver.buffer()[(column + x, row)].symbol().to_owned());
    assert_eq!(ticks(&driver), ["·", " "]);
    assert_eq!(ticks(driver.press("m m")), [" ", "·"]);
}

#[test]
fn the_rating_has_its_curve_and_each_idea_its_bar() {
    let mut driver = Driver::new();
    fail(solve(rated(&mut driver)).press("Enter"));
    let ideas = driver.app.shared.puzzles().skills.values().next().unwrap().ideas.clone();
    driver.press("Esc").click("Progress").shows("▁").shows("Quiet move not rated yet");
    for (idea, success) in ideas {
        let bar = "■".repeat((10 * success.solved / success.tried()) as usize);
        driver.shows(&format!(
            "{} {bar:·<10} {}/{}",
            Idea::named(&idea).unwrap().title(),
            success.solved,
            success.tried()
        ));
    }
}

#[test]
fn a_small_window_shows_one_part_at_a_time_and_each_can_be_played() {
    let mut driver = Driver::new();
    driver.click("Progress").resize(40, 14).shows("Rating 650").hides("Mo Tu");
    driver.press("Enter").shows("Rated").press("Esc Tab Tab").shows("Mo Tu");
    driver.click("[·]").shows("Daily 1 of 5").press("Esc").click("Computer").shows("1st 2nd");
    driver.press("Down").shows("Enter plays medium").press("Enter").shows("vs medium");
}

#[test]
fn a_recent_puzzle_is_played_again_and_an_idea_is_practised_without_moving_the_rating() {
    let mut driver = Driver::new();
    let first = rated(&mut driver).position();
    solve(fail(&mut driver).press("n"));
    let before = driver.app.shared.puzzles().skill(Mode::Numerical).curve();
    driver
        .press("Esc")
        .click("Progress")
        .press("Tab")
        .shows("▸ ■ A full line")
        .press("Down")
        .shows("▸ □ A full line");
    assert_eq!(driver.press("Enter").position(), first);
    solve(&mut driver).press("Enter").shows("▸ □ A full line");
    driver.click("Two threats").shows("only one can be blocked").press("Enter").shows("Unrated");
    fail(solve(&mut driver).says("The idea: two threats").press("Enter")).press("n");
    solve(&mut driver).says("The idea: two threats");
    assert_eq!(driver.app.shared.puzzles().skill(Mode::Numerical).curve(), before);
}

/// Plays second against `hard` until a game that `choose` plays has a result that `is_wanted`.
fn second_against_hard(choose: fn(&Position) -> Move, is_wanted: fn(&Driver) -> bool) -> Driver {
    let mut driver = Driver::after("Down Right Right s Enter");
    for _ in 0..300 {
        while let Some(position) = driver.position().filter(|it| it.turn().is_some()) {
            driver.play(choose(&position));
        }
        if is_wanted(&driver) {
            return driver;
        }
        driver.press("r");
    }
    panic!("no such game");
}

#[test]
fn after_hard_the_next_level_is_offered_on_the_side_that_can_pass_it() {
    let perfect = |at: &Position| Solver::new().choose(at, Level::Perfect, 0).unwrap();
    let mut driver = second_against_hard(perfect, |driver| driver.has("You have passed hard"));
    driver.relaunched().shows("◂ perfect ▸").shows("your side can force a win");
    driver.shows("Ready for perfect, as Player 1?").press("n").shows("vs perfect");
    assert_eq!(driver.game().unwrap().seats.own_side(), Player::One);
}

#[test]
fn hard_is_not_passed_if_it_overlooks_a_losing_move() {
    // It throws the game away when it can do so slowly, and otherwise plays well.
    let careless = |at: &Position| {
        let rated = Solver::new().rate_moves(at).unwrap();
        let best = rated.iter().max_by_key(|it| it.1).unwrap();
        let losing = rated.iter().filter(|it| it.1.value() == Value::Loss).max_by_key(|it| it.1);
        losing.filter(|_| at.board().marks().count() == 3).unwrap_or(best).0
    };
    let mut driver = second_against_hard(careless, |it| it.has("No tick") || it.has("passed"));
    let mistake = driver.game().unwrap().record().moves()[3].mark();
    driver.shows(&format!("hard overlooked that your {mistake}")).hides("Ready for");
    assert!(driver.app.shared.save_data().results.ladder.is_empty());
    driver
        .press("n")
        .shows("once you have passed")
        .press("a")
        .shows("Move 4:")
        .shows("into a loss");
}

#[test]
fn cues_cost_the_tick_and_every_result_says_so() {
    let mut driver = Driver::after("w Down Enter");
    play_well(&mut driver).shows("With cues it counts as helped, and does not pass the level.");
    play_well(driver.press("Esc Left s Enter")).shows("Computer wins").shows("counts as helped");
}
