//! The menu and `numtac play`.

use std::env;
use std::io::{self, IsTerminal};
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use numtac::{Mode, Player, Position};

use super::args::{PlayArgs, ScreenArgs, Side};
use super::{UsageError, board_files, plain};
use crate::game::{Game, Kind, Opponent, Seats};
use crate::terminal::{self, Launch};
use crate::ui::Theme;

const NO_TERMINAL: UsageError = UsageError(
    "the full-screen game needs a terminal; to play line by line, use: numtac play --plain",
);

pub fn menu(screen: ScreenArgs) -> Result<()> {
    require_terminal(false)?;
    full_screen(None, screen, fastrand::u64(..))
}

pub fn run(args: &PlayArgs, outer: ScreenArgs) -> Result<()> {
    // Released games were played with the seed after the one given.
    let seed = args.seed.map_or_else(|| fastrand::u64(..), |seed| seed.wrapping_add(1));
    let game = first_game(args, seed)?;
    if args.plain {
        return Ok(plain::run(game)?);
    }
    require_terminal(args.from.as_deref().is_some_and(board_files::is_stdin))?;
    full_screen(Some(game), outer.or(args.screen), seed)
}

fn first_game(args: &PlayArgs, seed: u64) -> Result<Game> {
    let read = |file: &Path| unfinished(file, args.mode).context(file.display().to_string());
    let start = args.from.as_deref().map(read).transpose()?;
    let side = match args.side {
        Some(Side::First) => Player::One,
        Some(Side::Second) => Player::Two,
        None => start.and_then(|start| start.turn()).unwrap_or(Player::One),
    };
    let seats = match (args.vs, &args.names) {
        (Opponent::Human, names) => Seats::two_people(names.as_ref()),
        (Opponent::Computer(level), None) => Seats::against(level, side),
        (Opponent::Computer(_), Some(_)) => {
            bail!(UsageError("--names is for two people, so not with --vs"))
        }
    };
    let kind = if start.is_some() { Kind::Practice } else { Kind::Scored };
    Ok(Game::new(start.unwrap_or(Position::new(args.mode.unwrap_or_default())), seats, kind, seed))
}

fn unfinished(file: &Path, mode: Option<Mode>) -> Result<Position> {
    let position = board_files::read(file, mode)?;
    ensure!(position.turn().is_some(), "this game is already over: {}", position.verdict());
    Ok(position)
}

/// When standard input held the board, keys come from the terminal itself.
fn require_terminal(board_on_stdin: bool) -> Result<()> {
    let is_dumb = env::var_os("TERM").is_some_and(|term| term == "dumb");
    let has_keys = board_on_stdin || io::stdin().is_terminal();
    ensure!(has_keys && io::stdout().is_terminal() && !is_dumb, NO_TERMINAL);
    Ok(())
}

fn full_screen(game: Option<Game>, screen: ScreenArgs, seed: u64) -> Result<()> {
    let theme = Theme::detect(screen.ascii, |name| env::var(name).ok());
    terminal::run(Launch { game, seed, saves: !screen.no_save, theme })
}
