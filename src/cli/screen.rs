//! Opens the full screen for a command.

use std::env;
use std::io::{self, IsTerminal};

use anyhow::{Result, ensure};

use super::UsageError;
use super::args::ScreenArgs;
use crate::controller::SessionOptions;
use crate::tui::{self, StartScreen, Theme};

const NO_TERMINAL: UsageError = UsageError(
    "the full-screen game needs a terminal; to play line by line, use: numtac play --plain",
);

/// Runs the full screen from `start_screen`. When `stdin_was_the_file`, keys come from the terminal
/// itself.
pub fn open(screen: ScreenArgs, stdin_was_the_file: bool, start_screen: StartScreen) -> Result<()> {
    open_with(screen.session(), screen, stdin_was_the_file, start_screen)
}

pub fn open_with(
    options: SessionOptions,
    screen: ScreenArgs,
    stdin_was_the_file: bool,
    start_screen: StartScreen,
) -> Result<()> {
    let is_dumb = env::var_os("TERM").is_some_and(|term| term == "dumb");
    let has_keys = stdin_was_the_file || io::stdin().is_terminal();
    ensure!(has_keys && io::stdout().is_terminal() && !is_dumb, NO_TERMINAL);
    tui::run(options, theme(screen), start_screen)
}

pub fn theme(screen: ScreenArgs) -> Theme {
    Theme::detect(screen.ascii, |name| env::var(name).ok())
}
