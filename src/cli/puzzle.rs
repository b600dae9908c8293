//! Runs `numtac puzzle`, `numtac daily` and `numtac learn`.

use std::io::{self, Write};

use anyhow::{Result, ensure};
use numtac::{Player, Solver};
use serde::Serialize;

use super::args::{DailyArgs, LearnArgs, PuzzleArgs, ScreenArgs};
use super::{UsageError, screen};
use crate::coach::Idea;
use crate::controller::{Seeds, Timestamp};
use crate::json::{self, JsonGrid, JsonMove};
use crate::plain::{self, BoardStyle};
use crate::puzzle::{PuzzleFilter, PuzzleRequest, RatedPuzzle, Run, Skill, daily_five, solutions};
use crate::tui::StartScreen;

const NO_SUCH_IDEA: UsageError =
    UsageError("classic has only the ideas full-line, two-threats, quiet-defence and forced-reply");

/// The JSON of one puzzle.
#[derive(Serialize)]
struct Printed {
    mode: String,
    rating: u16,
    idea: &'static str,
    grid: JsonGrid,
    turn: Option<u8>,
    goal: String,
    plies: Option<u8>,
    solutions: Vec<JsonMove>,
}

pub fn run(args: &PuzzleArgs, outer: ScreenArgs) -> Result<()> {
    let PuzzleArgs { rating, idea, seed, .. } = *args;
    let mode = args.mode.unwrap_or_default();
    ensure!(idea.is_none_or(|idea| Idea::all(mode).contains(&idea)), NO_SUCH_IDEA);
    let filter = PuzzleFilter { mode, rating, idea, seed };
    let request = match (args.run, args.json) {
        (false, false) => PuzzleRequest::Catalogue(filter),
        (true, false) => PuzzleRequest::NewRun { mode, seed },
        (false, true) => {
            return print(Skill::default().puzzle_for(filter, Seeds::fresh().puzzle()));
        }
        (true, true) => {
            let seed = seed.unwrap_or_else(|| Seeds::fresh().puzzle());
            return Run::new(mode, seed).puzzles().into_iter().try_for_each(print);
        }
    };
    play(request, args.lines.style(), outer.or(args.screen))
}

pub fn learn(args: &LearnArgs, outer: ScreenArgs) -> Result<()> {
    let screen = outer.or(args.screen);
    match args.lines.style() {
        Some(style) => plain::learn(plain::Console::open(screen.session(), style)?),
        None => screen::open(screen, false, StartScreen::Learn),
    }
}

pub fn daily(args: &DailyArgs, outer: ScreenArgs) -> Result<()> {
    let date = args.date.unwrap_or_else(|| Timestamp::now().date);
    if args.json {
        return daily_five(date).into_iter().try_for_each(print);
    }
    play(PuzzleRequest::daily(date), args.lines.style(), outer.or(args.screen))
}

fn play(request: PuzzleRequest, style: Option<BoardStyle>, screen: ScreenArgs) -> Result<()> {
    if let Some(style) = style {
        let console = plain::Console::open(screen.session(), style)?;
        return plain::solve_puzzles(request, console, screen::theme(screen).ascii);
    }
    screen::open(screen, false, StartScreen::Puzzle(request))
}

fn print(RatedPuzzle { entry, position, .. }: RatedPuzzle) -> Result<()> {
    let goal = Solver::new().solve(&position)?.rating();

    let printed = Printed {
        mode: position.mode().to_string(),
        rating: entry.rating,
        idea: entry.idea.name(),
        grid: json::JsonGrid(*position.board()),
        turn: position.turn().map(Player::number),
        goal: goal.value().to_string(),
        plies: goal.plies(),
        solutions: solutions(&position).into_iter().map(JsonMove::from).collect(),
    };
    Ok(writeln!(io::stdout(), "{}", json::line(&printed)?)?)
}
