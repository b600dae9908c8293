//! `numtac puzzle` and `numtac daily`.

use std::io::{self, Write};

use anyhow::Result;
use numtac::{Player, Solver};
use serde::Serialize;

use super::args::{DailyArgs, PuzzleArgs, ScreenArgs};
use super::screen;
use crate::controller::{Moment, Seeds};
use crate::json::{self, Grid, JsonMove};
use crate::plain::{self, BoardStyle};
use crate::puzzle::{FIRST_RATING, RatedPuzzle, Request, Skill, daily_five};
use crate::tui::Opening;

#[derive(Serialize)]
struct Printed {
    mode: String,
    rating: u16,
    idea: &'static str,
    grid: Grid,
    turn: Option<u8>,
    goal: String,
    plies: Option<u8>,
    solutions: Vec<JsonMove>,
}

pub fn run(args: &PuzzleArgs, outer: ScreenArgs) -> Result<()> {
    let mode = args.mode.unwrap_or_default();
    let rating = args.rating.unwrap_or(FIRST_RATING);
    if args.json {
        let seed = args.seed.unwrap_or_else(|| Seeds::fresh().puzzle());
        return print(Skill::anybodys_puzzle(mode, rating, seed));
    }
    let request = match (args.rating, args.seed) {
        (None, None) => Request::Rated(mode),
        (_, seed) => Request::Near { mode, rating, seed },
    };
    play(request, args.seed.is_none(), args.lines.style(), outer.or(args.screen))
}

pub fn daily(args: &DailyArgs, outer: ScreenArgs) -> Result<()> {
    let date = args.date.unwrap_or_else(|| Moment::now().date);
    if args.json {
        return daily_five(date).into_iter().try_for_each(print);
    }
    play(Request::Five(date), false, args.lines.style(), outer.or(args.screen))
}

fn play(
    request: Request,
    teaches: bool,
    style: Option<BoardStyle>,
    screen: ScreenArgs,
) -> Result<()> {
    if let Some(style) = style {
        return plain::solve_puzzles(request, plain::Console::open(screen.session(), style)?);
    }
    screen::open(screen, false, Opening::Puzzle { request, teaches })
}

fn print(RatedPuzzle { entry, position, .. }: RatedPuzzle) -> Result<()> {
    let goal = Solver::new().solve(&position)?.rating();
    let solutions = Solver::new().rate_moves(&position)?.into_iter().filter(|it| it.1 == goal);
    let printed = Printed {
        mode: position.mode().to_string(),
        rating: entry.rating,
        idea: entry.idea.name(),
        grid: json::Grid(*position.board()),
        turn: position.turn().map(Player::number),
        goal: goal.value().to_string(),
        plies: goal.plies(),
        solutions: solutions.map(|(solution, _)| solution.into()).collect(),
    };
    Ok(writeln!(io::stdout(), "{}", json::line(&printed)?)?)
}
