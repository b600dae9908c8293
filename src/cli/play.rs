//! Runs `numtac play`, on the full screen or in line mode.

use std::io::{self, IsTerminal, Write};
use std::path::Path;
use std::sync::atomic::AtomicBool;

use anyhow::{Result, bail, ensure};
use numtac::{Mode, Player, Record};

use super::args::{PlayArgs, ScreenArgs, SideArg};
use super::{UsageError, input, screen};
use crate::bot::{Bot, BotCommand, NO_TIME_LIMIT, kill_all_on_a_signal};
use crate::classroom::feedback::paragraph;
use crate::classroom::{BuiltIn, Entrant};
use crate::controller::{Seeds, SessionOptions};
use crate::game::{GameKind, Opponent, Seat, Seats, Setup};
use crate::plain;
use crate::tui::StartScreen;

pub fn run(args: &PlayArgs, outer: ScreenArgs) -> Result<()> {
    match &args.bot {
        Some(Entrant::Bot(command)) => play_with_bot(command, args, outer),
        Some(Entrant::BuiltIn(BuiltIn::Level(_))) => {
            bail!(UsageError("--bot takes a command; for a level, use --vs"))
        }
        Some(Entrant::BuiltIn(BuiltIn::Random)) => {
            bail!(UsageError("--bot takes a command, as in --bot \"numtac bot random\""))
        }
        None => open(first_game(args)?, None, args, outer),
    }
}

fn play_with_bot(command: &BotCommand, args: &PlayArgs, outer: ScreenArgs) -> Result<()> {
    let bot = Bot::new(command.clone(), NO_TIME_LIMIT);
    let setup = first_game(args)?;
    let is_line_mode = args.lines.style().is_some();
    if is_line_mode {
        // The full screen handles signals itself.
        kill_all_on_a_signal()?;
    }
    bot.start()?;
    let outcome = open(setup, Some(bot.clone()), args, outer);
    // The game is over, and has been saved as it ended.
    let _ = bot.dismiss(&AtomicBool::new(false));
    // Line mode has told it already.
    if let Some(forfeit) = bot.last_forfeit().filter(|_| !is_line_mode) {
        let _ = writeln!(io::stderr(), "{}", paragraph("The last forfeit:", &forfeit.lines()));
    }
    outcome
}

fn open(setup: Setup, bot: Option<Bot>, args: &PlayArgs, outer: ScreenArgs) -> Result<()> {
    let screen = outer.or(args.screen);
    let mut options = SessionOptions { bot, ..screen.session() };
    if let Some(style) = args.lines.style() {
        // A script's games are nobody's own.
        options.saves &= io::stdin().is_terminal();
        return plain::play(setup, plain::Console::open(options, style)?);
    }
    let stdin_was_the_file = args.from.as_deref().is_some_and(input::is_stdin);
    screen::open_with(options, screen, stdin_was_the_file, StartScreen::Game(setup))
}

fn first_game(args: &PlayArgs) -> Result<Setup> {
    let start = args.from.as_deref().map(|file| unfinished(file, args.mode)).transpose()?;
    let to_move = start.as_ref().and_then(|start| start.position().turn());
    let side = args.side.map(SideArg::player).or(to_move).unwrap_or(Player::One);
    let seats = match (&args.bot, args.vs, &args.names) {
        (Some(_), ..) => Seats::facing(None, side, Seat::Bot),
        (None, Opponent::Human, names) => Seats::two_people(names.as_ref()),
        (None, Opponent::Computer(level), None) => Seats::against(level, side),
        (None, Opponent::Computer(_), Some(_)) => {
            bail!(UsageError("--names is for two people, so not with --vs"))
        }
    };
    let seed = args.seed.unwrap_or_else(|| Seeds::fresh().next_game);
    Ok(match start {
        Some(record) => Setup { record, seats, kind: GameKind::Practice, seed },
        None => Setup::new(args.mode.unwrap_or_default(), seats, seed),
    })
}

fn unfinished(file: &Path, mode: Option<Mode>) -> Result<Record> {
    let record = input::read_record(file, mode)?;
    let position = record.position();
    ensure!(
        position.turn().is_some(),
        "{}: this game is already over: {}",
        file.display(),
        position.verdict()
    );
    Ok(record)
}
