//! The menu and `numtac play`.

use std::env;
use std::io::{self, IsTerminal};
use std::time::Instant;

use anyhow::{Result, ensure};

use super::UsageError;
use super::args::{PlayArgs, ScreenArgs};
use crate::app::{App, Game, Setup};
use crate::terminal;
use crate::ui::Theme;

pub fn run(args: &PlayArgs, outer: ScreenArgs) -> Result<()> {
    let game = Game::new(Setup { mode: args.mode.unwrap_or_default() });
    full_screen(Some(game), ScreenArgs { ascii: outer.ascii || args.screen.ascii })
}

/// Opens on `game`, or on the menu.
pub fn full_screen(game: Option<Game>, screen: ScreenArgs) -> Result<()> {
    let is_dumb = env::var_os("TERM").is_some_and(|term| term == "dumb");
    ensure!(
        io::stdin().is_terminal() && io::stdout().is_terminal() && !is_dumb,
        UsageError("the full-screen game needs a terminal that can move its cursor")
    );
    let mut app = App::new(Instant::now());
    if let Some(game) = game {
        app.open_game(game);
    }
    terminal::run(app, Theme::detect(screen.ascii, |name| env::var(name).ok()))
}
