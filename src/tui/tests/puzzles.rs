//! Retries and puzzles.

use std::cmp::Reverse;

use numtac::{Mode, Move, Solver};
use ratatui::style::Color;

use super::coaching::from;
use super::driver::in_words;
use super::driver::{BEFORE_THE_WIN, Driver};
use crate::coach::{Idea, PuzzleStage};
use crate::puzzle::{PuzzleFilter, PuzzleRequest, Skill};
use crate::tui::app::StartScreen;

/// The `index`th unrated puzzle that is a win in `plies`, and has a move that only draws.
fn puzzle(plies: u8, index: usize) -> Driver {
    let filter = |seed| PuzzleFilter {
        rating: Some(200 * u16::from(plies) + 400),
        seed: Some(seed),
        ..PuzzleFilter::default()
    };
    let fits = |&seed: &u64| {
        let position = Skill::default().puzzle_for(filter(seed), 0).position;
        let rated = Solver::new().rate_moves(&position).unwrap();
        let has = |wanted: &str| rated.iter().any(|(_, it)| it.to_string() == wanted);
        has(&format!("win in {plies}")) && has("draw") && has("loss in 2")
    };
    posed(filter((0..).filter(fits).nth(index).unwrap()))
}

pub fn posed(filter: PuzzleFilter) -> Driver {
    let mut driver = Driver::new();
    driver.open(StartScreen::Puzzle(PuzzleRequest::Catalogue(filter)));
    driver
}

pub fn solution(driver: &Driver) -> Move {
    let rated = Solver::new().rate_moves(&driver.position().unwrap()).unwrap();
    rated.into_iter().min_by_key(|&(_, rating)| Reverse(rating)).unwrap().0
}

pub fn solve(driver: &mut Driver) -> &mut Driver {
    loop {
        match driver.judge().stage(&driver.app.shared.cache) {
            PuzzleStage::Solved | PuzzleStage::Ended => return driver,
            PuzzleStage::Showing => driver.press("Enter"),
            _ => driver.play(solution(driver)),
        };
    }
}

/// Plays the worst move.
pub fn fail(driver: &mut Driver) -> &mut Driver {
    let rated = Solver::new().rate_moves(&driver.position().unwrap()).unwrap();
    driver.play(rated.into_iter().min_by_key(|&(_, rating)| rating).unwrap().0)
}

fn a_move_that(driver: &Driver, rating: &str) -> Move {
    let rated = Solver::new().rate_moves(&driver.position().unwrap()).unwrap();
    rated.iter().find(|(_, it)| it.to_string() == rating).unwrap().0
}

/// Solved and failed. A puzzle with a seed moves no rating.
fn totals(driver: &Driver) -> (u32, u32) {
    let puzzles = driver.app.shared.puzzles();
    assert!(puzzles.skills.is_empty());
    (puzzles.totals.solved, puzzles.totals.failed)
}

#[test]
fn a_retry_judges_each_try_and_returns_to_the_review() {
    let mut driver = Driver::after(&format!("{BEFORE_THE_WIN} 8 a"));
    let review = driver.screen();
    driver.press("Enter").shows("Player 1 to avoid losing");
    driver
        .press("Up 3")
        .says("Not that one")
        .says("No: Player 1's 3 at top middle loses at once; Player 2 replies 8 at middle right, which completes the middle row.");
    assert_eq!(driver.marks(), 4);
    assert_eq!(driver.press("Enter").marks(), 2);
    driver
        .press("Down Right 7")
        .says("Solved")
        .says("Right: Player 1's 7 at middle right avoids losing");
    assert_eq!(driver.press("Esc").screen(), review);
    driver.press("Esc").scores([0, 1]);
}

#[test]
fn a_slower_win_is_told_apart_from_the_quickest() {
    let mut driver = from("XX. / O.. / ..O");
    driver.press("5 3 8 a Enter").shows("X to win in 1");
    driver.press("5").says("X in the centre wins too, but there is a win in 1.");
    driver.press("Enter 3").says("Solved");
}

#[test]
fn a_win_is_played_out_against_the_best_defence() {
    let mut driver = puzzle(5, 7);
    let first = solution(&driver);
    driver.shows("Win in 5").play(first).says("Right: ").shows("Win in 3");
    solve(&mut driver).shows("Solved.");
    assert_eq!(totals(&driver), (1, 0));
}

#[test]
fn a_wrong_try_is_refuted_on_the_board_and_counts_once() {
    let mut driver = puzzle(3, 7);
    let marks = driver.marks();
    let wrong = a_move_that(&driver, "draw");
    assert_eq!(driver.play(wrong).says("only draws").marks(), marks + 2);
    assert_eq!(driver.press("Right").marks(), marks + 3);
    solve(driver.press("Enter").play(wrong).press("Enter")).shows("counts as failed");
    assert_eq!(totals(&driver), (0, 1));
}

#[test]
fn hints_come_in_steps_and_only_the_last_fails_the_puzzle() {
    let mut driver = puzzle(3, 7);
    let solution = solution(&driver);
    driver.press("t").shows("Make").hides("top middle");
    driver.press("t").shows("Play at top middle.");
    assert_eq!(totals(driver.press("t").shows("counts as failed. Press t again")), (0, 0));
    driver.press("t").shows(&in_words(solution)).press("Enter").says("Right: ");
    assert_eq!(totals(&driver), (0, 1));
    solve(puzzle(3, 7).press("t")).shows("Solved.");
}

#[test]
fn a_retry_is_played_on_to_the_end_as_practice_under_the_games_names() {
    let mut driver = Driver::after(&format!("e A n n Enter B o b Enter {BEFORE_THE_WIN} 8 a"));
    let review = driver.screen();
    let saved = driver.app.shared.save_data().clone();
    driver.press("Enter").shows("Ann to avoid losing").says("Bob: 4 6 8").hides("Player");
    driver.press("Right 7").says("Solved").press("o").shows("Practice").shows("Ann to play on");
    let marks = driver.marks();
    driver.press("t t t Enter u");
    assert_eq!(driver.marks(), marks);
    while driver.position().unwrap().turn().is_some() {
        driver.press("t t t Enter");
    }
    driver.says("Draw").shows("That was practice");
    assert_eq!(driver.press("Enter").screen(), review);
    assert_eq!(driver.app.shared.save_data(), &saved);
}

#[test]
fn playing_on_from_a_wrong_try_meets_the_best_defence() {
    let mut driver = Driver::after("m Enter 5 2 1 9 7 3 4 a Enter");
    driver.press("8").says("Not that one").press("o");
    while let Some(next) = driver.position().unwrap().legal_moves().next() {
        driver.play(next);
    }
    assert_ne!(driver.says("X wins").cell("┃").fg, Color::Green);
    driver.press("u u u u").shows("Retry");
}

#[test]
fn the_idea_the_solution_and_the_analysis_come_only_after_the_try() {
    for (&idea, seed) in Idea::all(Mode::Numerical).iter().zip(0..) {
        let puzzle = Skill::default()
            .puzzle_for(PuzzleFilter { idea: Some(idea), ..PuzzleFilter::default() }, seed);
        let mut driver = Driver::new();
        driver.open(StartScreen::Puzzle(PuzzleRequest::Replay(puzzle)));
        for (width, height) in [(40, 14), (80, 24)] {
            let screen = driver.resize(width, height).screen().to_lowercase();
            for telling in [&idea.title().to_lowercase(), "threat", "block", "needs", "sum ", "+"] {
                assert!(!screen.contains(telling), "{telling:?} on\n{screen}");
            }
        }
        driver.press("a").shows("after your try").press("b").shows("after your try");
        solve(&mut driver).says(&format!("The idea: {}.", idea.title().to_lowercase()));
        driver.press("a").shows("Analysis").press("Esc").says("Solved");
    }
}

#[test]
fn an_unsafe_block_is_played_and_then_explained() {
    let mut driver = posed(PuzzleFilter {
        idea: Some(Idea::PoisonedBlock),
        seed: Some(6),
        ..PuzzleFilter::default()
    });
    let first = solution(&driver);
    driver
        .play(first)
        .says("leaves only blocks that give a line away")
        .says("your opponent replies")
        .hides("complete");
    solve(&mut driver).says("had to block").says(", and that gave ");
}

#[test]
fn a_held_draw_keeps_how_a_tempting_move_loses_for_the_analysis() {
    for (idea, seed) in [Idea::QuietDefence, Idea::SafeBlock].into_iter().cycle().zip(0..10) {
        let mut driver = posed(PuzzleFilter {
            rating: Some(1000),
            idea: Some(idea),
            seed: Some(seed),
            ..PuzzleFilter::default()
        });
        solve(driver.shows("Avoid losing")).says("The idea").hides("would lose");
        driver.press("a").shows(" would lose: your opponent replies");
    }
}

#[test]
fn the_analysis_of_a_puzzle_takes_moves_of_both_sides() {
    let mut driver = puzzle(3, 7);
    let best = solution(&driver);
    solve(&mut driver).press("a").shows("win in 3");
    let (down, right) = ("j ".repeat(best.square().row()), "l ".repeat(best.square().col()));
    driver.press(&format!("h h k k {down} {right} {}", best.mark())).shows("Every move loses.");
    driver.press("u").shows("win in 3").press("u").shows("Nothing to undo");
}

#[test]
fn a_failed_puzzle_ends_without_green() {
    let has_green =
        |driver: &Driver| driver.buffer().content.iter().any(|cell| cell.fg == Color::Green);
    let mut driver = puzzle(3, 7);
    let wrong = a_move_that(&driver, "loss in 2");
    assert!(!has_green(driver.play(wrong).says("completes")));
    assert!(!has_green(solve(driver.press("Enter")).says("The solution")));
    assert!(has_green(solve(&mut puzzle(3, 7))));
}

#[test]
fn enter_alone_plays_no_move_in_the_next_puzzle_or_the_next_try() {
    for seed in 0..10 {
        let mut driver = puzzle(3, seed);
        solve(&mut driver).press("Enter Enter Enter Enter").shows("Choose your move first");
        assert!(driver.judge().record().moves().is_empty());
        assert_eq!(totals(&driver), (1, 0));
    }
    let mut driver = puzzle(3, 7);
    let wrong = a_move_that(&driver, "loss in 2");
    assert!(driver.play(wrong).press("Enter Enter").judge().record().moves().is_empty());
}

#[test]
fn undo_after_playing_on_takes_back_only_the_players_own_tries() {
    let mut driver = Driver::after("m Enter 5 2 1 9 7 3 4 a Enter");
    let asked = driver.position();
    driver.press("2 Right Right o t t t Enter u u");
    assert_eq!(driver.position(), asked);
}

#[test]
fn a_hint_promises_no_defence_in_a_lost_position() {
    let mut driver = Driver::after("m Enter 5 2 1 9 7 3 4 a Enter 2 o t");
    driver.hides("quiet move").press("t Enter t").shows("Every move gives a line away.");
}
