//! `numtac puzzle` and `numtac daily`.

use std::io::{self, Write};

use anyhow::{Result, ensure};
use chrono::NaiveDate;
use numtac::{Player, Position, Solver};
use serde::Serialize;

use super::args::{DailyArgs, PuzzleArgs, ScreenArgs};
use super::{UsageError, screen};
use crate::app::Opening;
use crate::controller::{Moment, Seeds};
use crate::json::{self, Grid, JsonMove};
use crate::plain::{self, Manner};
use crate::progress::{Request, Skill};
use crate::puzzle::{FIRST_LEVEL, RatedPuzzle, Recipe, daily_five, last_level};

#[derive(Serialize)]
struct Printed {
    mode: String,
    #[serde(flatten)]
    origin: Origin,
    grid: Grid,
    turn: Option<u8>,
    goal: String,
    plies: Option<u8>,
    solutions: Vec<JsonMove>,
}

#[derive(Serialize)]
#[serde(untagged)]
enum Origin {
    Recipe { level: u8, seed: u64 },
    Catalogue { rating: u16, idea: &'static str },
}

pub fn run(args: &PuzzleArgs, outer: ScreenArgs) -> Result<()> {
    let mode = args.mode.unwrap_or_default();
    ensure!(
        args.level <= Some(last_level(mode)),
        UsageError("classic has puzzles of levels 1 to 4")
    );
    let seed = args.seed.unwrap_or_else(|| Seeds::fresh().puzzle());
    match args.rating {
        Some(rating) if args.json => print_rated(Skill::anybodys_puzzle(mode, rating, seed)),
        None if args.json => print_made(recipe(args, seed)),
        _ => {
            let teaches = args.seed.is_none() && args.daily.is_none();
            play(request(args, seed), teaches, args.lines.manner(), outer.or(args.screen))
        }
    }
}

pub fn daily(args: &DailyArgs, outer: ScreenArgs) -> Result<()> {
    let date = args.date.unwrap_or_else(|| Moment::now().date);
    if args.json {
        return daily_five(date).into_iter().try_for_each(print_rated);
    }
    play(Request::Five(date), false, args.lines.manner(), outer.or(args.screen))
}

fn play(request: Request, teaches: bool, manner: Option<Manner>, screen: ScreenArgs) -> Result<()> {
    if let Some(manner) = manner {
        return plain::solve_puzzles(request, plain::Session::new(manner, !screen.no_save));
    }
    screen::open(screen, false, Opening::Puzzle { request, teaches })
}

fn request(args: &PuzzleArgs, seed: u64) -> Request {
    let mode = args.mode.unwrap_or_default();
    let recipe = recipe(args, seed);
    match (args.rating, date(args)) {
        (Some(rating), _) => Request::Near { mode, rating, seed: args.seed },
        // At another level it has that day's seed, but is not the puzzle that makes a streak.
        (None, Some(date)) if recipe == Recipe::daily(mode, date) => {
            Request::SingleDaily(recipe, date)
        }
        _ if args.level.is_some() || args.seed.is_some() => Request::Level(recipe),
        _ => Request::Rated(mode),
    }
}

fn recipe(args: &PuzzleArgs, seed: u64) -> Recipe {
    let mode = args.mode.unwrap_or_default();
    let usual = match date(args) {
        Some(date) => Recipe::daily(mode, date),
        None => Recipe::new(mode, FIRST_LEVEL, seed),
    };
    Recipe { level: args.level.unwrap_or(usual.level), ..usual }
}

fn date(args: &PuzzleArgs) -> Option<NaiveDate> {
    args.daily.map(|given| given.unwrap_or_else(|| Moment::now().date))
}

fn print_made(recipe: Recipe) -> Result<()> {
    let Recipe { level, seed, .. } = recipe;
    print(&recipe.make(&Solver::new())?, Origin::Recipe { level, seed })
}

fn print_rated(RatedPuzzle { entry, position, .. }: RatedPuzzle) -> Result<()> {
    print(&position, Origin::Catalogue { rating: entry.rating, idea: entry.idea.name() })
}

fn print(position: &Position, origin: Origin) -> Result<()> {
    let goal = Solver::new().solve(position)?.rating();
    let solutions = Solver::new().rate_moves(position)?.into_iter().filter(|it| it.1 == goal);
    let printed = Printed {
        mode: position.mode().to_string(),
        origin,
        grid: json::Grid(*position.board()),
        turn: position.turn().map(Player::number),
        goal: goal.value().to_string(),
        plies: goal.plies(),
        solutions: solutions.map(|(solution, _)| solution.into()).collect(),
    };
    Ok(writeln!(io::stdout(), "{}", json::line(&printed)?)?)
}
