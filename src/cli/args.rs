//! The command line.

use std::path::PathBuf;
use std::time::Duration;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, Parser, Subcommand, ValueEnum};
use clap_complete::Shell;
use numtac::Mode;

use crate::game::{Names, Opponent};

/// Numerical Tic-Tac-Toe and classic X and O in the terminal.
#[derive(Parser)]
#[command(version, after_help = include_str!("../../assets/examples.txt").trim_end())]
pub struct Cli {
    #[command(subcommand)]
    pub command: Option<Command>,
    #[command(flatten)]
    pub screen: ScreenArgs,
}

#[derive(Subcommand)]
pub enum Command {
    /// Skip the menu and start a new game
    Play(PlayArgs),
    /// Read boards from files and name the winner
    Judge(JudgeArgs),
    /// Prove who wins with best play, and give a best move
    Solve(SolveArgs),
    /// Print the all-time score
    Stats(StatsArgs),
    /// Print a completion script for your shell
    Completions { shell: Shell },
}

#[derive(Args, Clone, Copy)]
pub struct ScreenArgs {
    /// Draw with ASCII characters only
    #[arg(long)]
    pub ascii: bool,
    /// Neither read nor write the save file
    #[arg(long)]
    pub no_save: bool,
}

impl ScreenArgs {
    /// These flags may stand before `play` as well as after it.
    pub fn or(self, other: Self) -> Self {
        Self { ascii: self.ascii || other.ascii, no_save: self.no_save || other.no_save }
    }
}

#[derive(Args)]
pub struct PlayArgs {
    /// The game to play [default: numerical]
    #[arg(long, value_parser = one_of(Mode::ALL))]
    pub mode: Option<Mode>,
    /// Who to play against
    #[arg(long, value_name = "WHO", default_value = "human", value_parser = one_of(&Opponent::all()))]
    pub vs: Opponent,
    /// Your side against the computer [default: first, or with --from the side to move]
    #[arg(long, value_enum)]
    pub side: Option<Side>,
    /// Two people's names, of up to 20 characters each: the score follows them, and every replay swaps sides
    #[arg(long, value_name = "A,B")]
    pub names: Option<Names>,
    /// Makes the computer's choices repeatable
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    /// Continue the board in this file, as unscored practice
    #[arg(long, value_name = "FILE")]
    pub from: Option<PathBuf>,
    /// Play line by line, for screen readers, pipes and dumb terminals
    #[arg(long)]
    pub plain: bool,
    #[command(flatten)]
    pub screen: ScreenArgs,
}

#[derive(Args)]
pub struct JudgeArgs {
    /// The mode of an empty board; a board of another mode is refused
    #[arg(long, value_parser = one_of(Mode::ALL))]
    pub mode: Option<Mode>,
    /// Print one JSON object per file
    #[arg(long)]
    pub json: bool,
    /// The language of the verdict
    #[arg(long, value_enum, default_value_t = Language::En)]
    pub lang: Language,
    /// Board files; - is standard input
    #[arg(required = true, value_name = "FILE")]
    pub files: Vec<PathBuf>,
}

#[derive(Args)]
pub struct SolveArgs {
    /// The mode of an empty board; a board of another mode is refused
    #[arg(long, value_parser = one_of(Mode::ALL))]
    pub mode: Option<Mode>,
    /// Print one JSON object per position
    #[arg(long)]
    pub json: bool,
    /// Also give the value of every legal move
    #[arg(long)]
    pub all: bool,
    /// Prove everything live, without the 4×4 opening book
    #[arg(long)]
    pub no_book: bool,
    /// Call a position unknown after this long
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    pub time_limit: Option<Duration>,
    /// Board files; - is standard input [default: the empty board]
    #[arg(value_name = "FILE")]
    pub files: Vec<PathBuf>,
}

#[derive(Args)]
pub struct StatsArgs {
    /// Print JSON
    #[arg(long)]
    pub json: bool,
    /// Set the score to zero, keeping a backup
    #[arg(long)]
    pub reset: bool,
}

#[derive(Clone, Copy, ValueEnum)]
pub enum Side {
    First,
    Second,
}

#[derive(Clone, Copy, ValueEnum)]
pub enum Language {
    En,
    Nl,
}

/// Accepts the `Display` names of `options`, and offers them in the help.
fn one_of<T: Copy + ToString + Send + Sync + 'static>(
    options: &[T],
) -> impl TypedValueParser<Value = T> + use<T> {
    let options = options.to_vec();
    PossibleValuesParser::new(options.iter().map(T::to_string)).try_map(move |name| {
        options.iter().copied().find(|option| option.to_string() == name).ok_or("unknown name")
    })
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let time = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    time.ok_or("expected a number of seconds, such as 2 or 0.5")
}
