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
use crate::progress::{Attempt, Progress};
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
    let daily = args.daily.map(|date| date.unwrap_or_else(|| Moment::now().date));
    // A seed means the same puzzle to everybody, so it does not go by the saved level.
    let is_particular = args.seed.is_some() || daily.is_some();
    let attempt = |saved_level: u8| {
        let seed = args.seed.unwrap_or_else(|| Seeds::fresh().puzzle());
        let usual = Recipe::new(mode, if is_particular { FIRST_LEVEL } else { saved_level }, seed);
        let usual = daily.map_or(usual, |date| Recipe::daily(mode, date));
        // At another level it is a puzzle of that day's seed, but not the one that makes a streak.
        let recipe = Recipe { level: args.level.unwrap_or(usual.level), ..usual };
        Attempt::new(recipe, daily.filter(|_| recipe == usual))
    };
    if args.json {
        return print(attempt(FIRST_LEVEL).recipe);
    }
    if !args.plain {
        let opening = |progress: &Progress| Opening::Puzzle {
            attempt: attempt(progress.choices.puzzle_level),
            teaches: !is_particular,
        };
        return screen::open(screen, false, opening);
    }
    let session = plain::Session::new(!screen.no_save);
    let first = attempt(session.controller.ledger.choices().puzzle_level);
    plain::solve_puzzles(first, session)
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
