//! The arguments of the commands for bots.

use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use clap::builder::{OsStringValueParser, TypedValueParser};
use clap::{Args, value_parser};
use numtac::Mode;

use super::class::RunArgs;
use super::values::{SideArg, one_of, seconds};
use crate::bot::{BotKind, DEFAULT_TIME_LIMIT};
use crate::classroom::{BuiltIn, Entrant, MatchSettings};
use crate::cli::UsageError;

const NO_PYTHON_FILE: UsageError = UsageError(
    "--function needs the name of a .py file that exists, as in: --function minimax tictactoe.py",
);

#[derive(Args)]
pub struct MatchArgs {
    /// A bot's file or command, or one of random, easy, medium, hard and perfect
    #[arg(value_name = "PLAYER", required = true, num_args = 1.., value_parser = entrant())]
    pub players: Vec<Entrant>,
    /// How many games each pair plays
    #[arg(long, value_name = "N", default_value_t = 100, value_parser = value_parser!(u32).range(1..))]
    pub games: u32,
    /// Makes the openings and the levels' choices repeatable
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    /// The side of the player named first, in every game [default: they take turns]
    #[arg(long, value_enum)]
    pub side: Option<SideArg>,
    /// Start every game from the empty board
    #[arg(long)]
    pub no_openings: bool,
    #[command(flatten)]
    pub common: ClassArgs,
}

#[derive(Args)]
pub struct ExamineArgs {
    /// A bot's file or command, or one of random, easy, medium, hard and perfect
    #[arg(value_name = "BOT", required = true, num_args = 1.., value_parser = entrant())]
    pub bots: Vec<Entrant>,
    /// The bot's side [default: both]
    #[arg(long, value_enum)]
    pub side: Option<SideArg>,
    /// How often to ask about each position [default: once, and then up to 100 times in ten seconds]
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..=1_000_000))]
    pub passes: Option<u32>,
    #[command(flatten)]
    pub common: ClassArgs,
}

#[derive(Args)]
pub struct ClassArgs {
    /// The game to play
    #[arg(long, default_value_t, value_parser = one_of(Mode::ALL))]
    pub mode: Mode,
    /// Call this function in each .py file, with the grid; it returns (row, col), or with numbers (row, col, number)
    #[arg(long, value_name = "NAME")]
    function: Option<String>,
    /// How long a bot has for each answer, its start included [default: 120]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    time_limit: Option<Duration>,
    #[command(flatten)]
    pub run: RunArgs,
}

impl ClassArgs {
    /// Those that were `named`, with the function in place of each Python file.
    pub(in crate::cli) fn entrants(&self, named: &[Entrant]) -> Result<Vec<Entrant>, UsageError> {
        let Some(function) = &self.function else { return Ok(named.to_vec()) };
        if !named.iter().filter_map(Entrant::command).any(|it| it.form() == BotKind::PythonFile) {
            return Err(NO_PYTHON_FILE);
        }
        let with_function = |entrant: &Entrant| match entrant.command() {
            Some(command) => Entrant::Bot(command.clone().with_function(function)),
            None => entrant.clone(),
        };
        Ok(named.iter().map(with_function).collect())
    }

    pub fn settings(&self, stop: Arc<AtomicBool>) -> MatchSettings {
        let time_limit = self.time_limit.unwrap_or(DEFAULT_TIME_LIMIT);
        MatchSettings { mode: self.mode, time_limit, stop }
    }
}

#[derive(Args)]
pub struct BotArgs {
    /// How well it plays
    #[arg(value_parser = one_of(&BuiltIn::all()))]
    pub level: BuiltIn,
    /// Always give the same move in the same position
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
}

/// A file's name need not be UTF-8.
pub fn entrant() -> impl TypedValueParser<Value = Entrant> {
    OsStringValueParser::new().try_map(|argument| Entrant::new(&argument))
}
