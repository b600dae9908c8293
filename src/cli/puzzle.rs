//! `numtac puzzle`.

use std::io::{self, Write};

use anyhow::{Result, ensure};
use numtac::{Player, Solver};
use serde::Serialize;

use super::args::{PuzzleArgs, ScreenArgs};
use super::json::{self, Grid, JsonMove};
use super::{UsageError, screen};
use crate::app::Opening;
use crate::controller::{Moment, Seeds};
use crate::plain;
use crate::progress::Attempt;
use crate::puzzle::{FIRST_LEVEL, Recipe, last_level};

#[derive(Serialize)]
struct Printed {
    mode: String,
    level: u8,
    seed: u64,
    grid: Grid,
    turn: Option<u8>,
    goal: String,
    plies: Option<u8>,
    solutions: Vec<JsonMove>,
}

pub fn run(args: &PuzzleArgs, outer: ScreenArgs) -> Result<()> {
    let mode = args.mode.unwrap_or_default();
    let screen = outer.or(args.screen);
    ensure!(
        args.level <= Some(last_level(mode)),
        UsageError("classic has puzzles of levels 1 to 4")
    );
    if args.json {
        return print(first_attempt(args, FIRST_LEVEL).recipe);
    }
    if args.plain {
        let session = plain::Session::new(!screen.no_save);
        let first = first_attempt(args, session.controller.ledger.choices().puzzle_level);
        return plain::solve_puzzles(first, session);
    }
    let teaches = args.seed.is_none() && args.daily.is_none();
    screen::open(screen, false, |progress| Opening::Puzzle {
        attempt: first_attempt(args, progress.choices.puzzle_level),
        teaches,
    })
}

fn first_attempt(args: &PuzzleArgs, saved_level: u8) -> Attempt {
    let mode = args.mode.unwrap_or_default();
    let date = args.daily.map(|given| given.unwrap_or_else(|| Moment::now().date));
    let usual = match (date, args.seed) {
        (Some(date), _) => Recipe::daily(mode, date),
        // A seed means the same puzzle to everybody, so it does not go by the saved level.
        (None, Some(seed)) => Recipe::new(mode, FIRST_LEVEL, seed),
        (None, None) => Recipe::new(mode, saved_level, Seeds::fresh().puzzle()),
    };
    match args.level {
        // At another level it has that day's seed, but is not the puzzle that makes a streak.
        Some(level) if level != usual.level => Attempt::new(Recipe { level, ..usual }, None),
        _ => Attempt::new(usual, date),
    }
}

fn print(recipe: Recipe) -> Result<()> {
    let puzzle = recipe.make(&Solver::new())?;
    let printed = Printed {
        mode: recipe.mode.to_string(),
        level: recipe.level,
        seed: recipe.seed,
        grid: json::grid(puzzle.position.board()),
        turn: puzzle.position.turn().map(Player::number),
        goal: puzzle.goal.value().to_string(),
        plies: puzzle.goal.plies(),
        solutions: puzzle.solutions.into_iter().map(JsonMove::from).collect(),
    };
    Ok(writeln!(io::stdout(), "{}", json::line(&printed)?)?)
}
