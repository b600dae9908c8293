//! Defines the command line.

mod bots;
mod class;
mod exercises;
mod listing;
mod playing;
mod values;

use std::ffi::OsString;

pub use bots::{BotArgs, ExamineArgs, MatchArgs};
use clap::{CommandFactory, FromArgMatches, Parser, Subcommand};
use clap_complete::Shell;
pub use class::{Format, GradeArgs};
pub use exercises::{BoardsArgs, FileArgs, JudgeArgs, SolveArgs};
pub use playing::{
    DailyArgs, GamesArgs, HostArgs, JoinArgs, LearnArgs, PlayArgs, PuzzleArgs, RemoteArgs,
    ReviewArgs, ScreenArgs, StatsArgs,
};
pub use values::{Language, SideArg};

/// Numerical Tic-Tac-Toe and classic X and O in the terminal.
#[derive(Default, Parser)]
#[command(version, after_help = include_str!("../../../assets/examples.txt").trim_end())]
pub struct Cli {
    #[command(subcommand)]
    pub command: Option<Command>,
    #[command(flatten)]
    pub screen: ScreenArgs,
}

impl Cli {
    /// Parses `args`. The error may also be the help or the version, which is then to be printed.
    pub fn from_args(args: impl Iterator<Item = OsString>) -> Result<Self, clap::Error> {
        let args: Vec<OsString> = args.collect();
        if args.len() == 1 {
            // Building the parser would take a good part of the time to the menu.
            return Ok(Self::default());
        }
        let matches = listing::with_grouped_help(Self::command()).try_get_matches_from(args)?;
        Self::from_arg_matches(&matches)
    }
}

#[derive(Subcommand)]
pub enum Command {
    /// Skip the menu and start a new game
    Play(PlayArgs),
    /// Learn the numerical game by playing a short course
    Learn(LearnArgs),
    /// Solve puzzles that follow your rating
    Puzzle(PuzzleArgs),
    /// Play the daily five, the same for everybody
    Daily(DailyArgs),
    /// Wait for a friend on another machine
    Host(HostArgs),
    /// Join a friend who hosts
    Join(JoinArgs),
    /// List the finished games, newest first
    Games(GamesArgs),
    /// See what decided a game
    Review(ReviewArgs),
    /// Read boards from files and name the winner
    Judge(JudgeArgs),
    /// Prove who wins with best play, and give a best move
    ///
    /// With no file, it solves the empty board.
    Solve(SolveArgs),
    /// List the positions of a game, or a sample to test a program with
    Boards(BoardsArgs),
    /// Check students' Python classes for the two exercises
    Grade(GradeArgs),
    /// Play levels and bots against each other
    Match(MatchArgs),
    /// Look for a game that beats a bot, and for its other mistakes
    Examine(ExamineArgs),
    /// Play a level for another program, by the bots' protocol
    Bot(BotArgs),
    /// Print the all-time score, the ladder and your puzzle ratings
    Stats(StatsArgs),
    /// Print a completion script for your shell
    Completions { shell: Shell },
}
