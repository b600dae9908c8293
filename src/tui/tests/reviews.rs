//! The review marks only what it says, and tells what really happened.

use fastrand::Rng;
use numtac::{Level, Mode, Record, Solver, Value};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use super::coaching::sample;
use super::driver::{BEFORE_THE_WIN, Driver};
use crate::coach::{BoardLine, LineDirection, MoveDescriber};
use crate::game::{Game, Seats};
use crate::tui::app::StartScreen;
use crate::tui::layout::GameLayout;

/// A whole game, of moves that are good and bad. On 4×4 it starts from the middle.
pub fn seeded_game(mode: Mode, seed: u64) -> Record {
    const LEVELS: [Level; 3] = [Level::Easy, Level::Medium, Level::Hard];
    const MAX_SQUARES: usize = 9;
    let mut rng = Rng::with_seed(seed);
    let mut record = Record::new(sample(mode, mode.squares().count() - MAX_SQUARES, seed));
    while let Ok(next) =
        Solver::new().choose(&record.position(), rng.choice(LEVELS).unwrap(), rng.u64(..))
    {
        record.play(next).unwrap();
    }
    record
}

pub fn reviewing(record: &Record, seats: Seats) -> Driver {
    let mut driver = Driver::new();
    driver.open(StartScreen::Review(Game::reopened(record.clone(), seats)));
    driver
}

fn words_in(buf: &Buffer, area: Rect) -> String {
    let line = |row: Rect| row.positions().map(|at| buf[at].symbol()).collect::<String>();
    let text = area.rows().map(line).collect::<Vec<_>>().join(" ").replace('│', " ");
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// Whether a stroke runs through `line`. It shows where the line crosses the edges of its squares.
fn is_marked(buf: &Buffer, layout: &GameLayout, line: BoardLine) -> bool {
    let stroke = match LineDirection::of(line) {
        LineDirection::Row(_) => "╍",
        LineDirection::Column(_) => "╏",
        LineDirection::Falling => "╲",
        LineDirection::Rising => "╱",
    };
    let mut edges = line.windows(2).flat_map(|pair| {
        layout
            .grid
            .frame(layout.board, pair[0])
            .intersection(layout.grid.frame(layout.board, pair[1]))
            .positions()
    });
    edges.any(|at| buf[at].symbol() == stroke)
}

#[test]
fn the_board_marks_only_what_is_said_and_the_punishment_is_the_one_that_was_played() {
    let mut marks = 0;
    let mut punishments = 0;
    for seed in 0..240 {
        let mode = Mode::ALL[seed % Mode::ALL.len()];
        let record = seeded_game(mode, seed as u64);
        let describer = MoveDescriber::new(mode);
        let mut driver = reviewing(&record, Seats::two_people(None));
        driver.press(&"Left ".repeat(record.moves().len()));
        for step in 1..=record.moves().len() {
            for (width, height) in [(40, 14), (80, 24)] {
                let layout = GameLayout::new(driver.resize(width, height).app.window, mode, false);
                let buf = driver.buffer();
                let said = words_in(&buf, layout.sidebar.area);
                for line in mode.lines().filter(|line| is_marked(&buf, &layout, line)) {
                    assert!(
                        said.contains(&describer.describe_line(line)),
                        "{record}\n{}",
                        driver.screen()
                    );
                    marks += 1;
                }
            }
            if is_punished_in_the_game(&record, step) {
                let layout = GameLayout::new(driver.app.window, mode, false);
                let said = words_in(&driver.press("p").buffer(), layout.sidebar.area);
                driver.press("Esc");
                assert!(
                    said.contains(&describer.describe_move(record.moves()[step])),
                    "{record}\n{said}"
                );
                punishments += 1;
            }
            driver.press("Right");
        }
    }
    assert!(marks > 500 && punishments > 100, "{marks} marks, {punishments} punishments");
}

/// The move at `step` gave up value, and the next one took it. Neither missed a win in one.
fn is_punished_in_the_game(record: &Record, step: usize) -> bool {
    let values = |index: usize| {
        let played = *record.moves().get(index)?;
        let rated = Solver::new().rate_moves(&record.positions()[index]).unwrap();
        let best = rated.iter().map(|it| it.1).max()?;
        let rating = rated.iter().find(|it| it.0 == played)?.1;
        let misses_a_win = best.value() == Value::Win && best.plies() == Some(1) && rating != best;
        (!misses_a_win).then_some((best.value(), rating.value()))
    };
    match (values(step - 1), values(step)) {
        (Some((had, left)), Some((offered, taken))) => left < had && taken == offered,
        _ => false,
    }
}

#[test]
fn a_missed_block_is_asked_for_before_its_square_is_shown() {
    let mut driver = Driver::after(&format!("{BEFORE_THE_WIN} 8 a"));
    driver.says("overlooks a threat. Can you find better?");
    for telling in ["middle right", "middle row", "reply", "╍", "╱", "╲", "needs"] {
        driver.hides(telling);
    }
    driver.press("p").says("8 at middle right completes the middle row");
}

#[test]
fn the_line_that_lost_the_game_is_the_one_that_is_blamed() {
    let mut driver = Driver::after("Enter 1 Up 8 Left 3 Down Down Right 6 a");
    driver
        .press("p")
        .shows("As in the game")
        .says("6 at bottom middle completes the middle column");
}

#[test]
fn no_sentence_on_3x3_names_a_square_or_a_line_by_its_index() {
    let has_an_index = |text: &str| {
        (0..3).any(|at| {
            [format!("at {at},"), format!("row {at}"), format!("column {at}")]
                .iter()
                .any(|it| text.contains(&format!(" {it}")))
        })
    };
    for seed in 0..40 {
        let mode = [Mode::Numerical, Mode::Classic][seed % 2];
        let record = seeded_game(mode, seed as u64);
        let mut driver = reviewing(&record, Seats::two_people(None));
        driver.resize(40, 14);
        for key in "Left b Right Esc p Right Esc ".repeat(3).split_whitespace() {
            if !driver.press(key).has("Review") {
                break;
            }
            assert!(!has_an_index(&driver.screen()), "{}", driver.screen());
        }
    }
}
