//! The menu and `numtac play`.

use std::env;
use std::io::{self, IsTerminal};
use std::path::Path;
use std::time::Instant;

use anyhow::{Context, Result, ensure};
use numtac::{Mode, Position};

use super::args::{PlayArgs, ScreenArgs};
use super::{UsageError, board_files, plain};
use crate::app::{App, Game, Setup};
use crate::terminal;
use crate::ui::Theme;

const NO_TERMINAL: UsageError = UsageError(
    "the full-screen game needs a terminal; to play line by line, use: numtac play --plain",
);

pub fn menu(screen: ScreenArgs) -> Result<()> {
    full_screen(None, screen, false)
}

pub fn run(args: &PlayArgs, outer: ScreenArgs) -> Result<()> {
    let setup = Setup { mode: args.mode.unwrap_or_default() };
    let game = match &args.from {
        Some(file) => {
            Game::practice(setup, unfinished(file, args.mode).context(file.display().to_string())?)
        }
        None => Game::new(setup),
    };
    if args.plain {
        return Ok(plain::run(&game)?);
    }
    let screen = ScreenArgs { ascii: outer.ascii || args.screen.ascii };
    full_screen(Some(game), screen, args.from.as_deref().is_some_and(board_files::is_stdin))
}

fn unfinished(file: &Path, mode: Option<Mode>) -> Result<Position> {
    let position = board_files::read(file, mode)?;
    ensure!(position.turn().is_some(), "this game is already over: {}", position.verdict());
    Ok(position)
}

/// When standard input held the board, keys come from the terminal itself.
fn full_screen(game: Option<Game>, screen: ScreenArgs, board_on_stdin: bool) -> Result<()> {
    let is_dumb = env::var_os("TERM").is_some_and(|term| term == "dumb");
    let has_keys = board_on_stdin || io::stdin().is_terminal();
    ensure!(has_keys && io::stdout().is_terminal() && !is_dumb, NO_TERMINAL);
    let mut app = App::new(Instant::now());
    if let Some(game) = game {
        app.open_game(game);
    }
    terminal::run(app, Theme::detect(screen.ascii, |name| env::var(name).ok()))
}
