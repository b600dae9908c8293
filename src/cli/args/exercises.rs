//! The arguments of the commands for board files.

use std::path::PathBuf;
use std::time::Duration;

use clap::{Args, value_parser};
use numtac::Mode;

use super::values::{Language, one_of, seconds};
use crate::classroom::boards::MAX_SAMPLED;

#[derive(Args)]
pub struct FileArgs {
    /// Settles what a file leaves open; a board of another mode is refused
    #[arg(long, value_parser = one_of(Mode::ALL))]
    pub mode: Option<Mode>,
    /// Print one JSON object per board
    #[arg(long)]
    pub json: bool,
    /// Read one board or record from each line
    #[arg(long, requires = "files")]
    pub each_line: bool,
    /// Files with a board or a game record; - is standard input
    #[arg(value_name = "FILE")]
    pub files: Vec<PathBuf>,
}

#[derive(Args)]
#[command(mut_arg("files", |files| files.required(true)))]
pub struct JudgeArgs {
    #[command(flatten)]
    pub input: FileArgs,
    /// The language of the verdict
    #[arg(long, value_enum, default_value_t = Language::En)]
    pub lang: Language,
    /// Name the winner from the lines alone, also if no legal game reaches the board
    #[arg(long)]
    pub lenient: bool,
}

#[derive(Args)]
pub struct SolveArgs {
    #[command(flatten)]
    pub input: FileArgs,
    /// Also give the value of every legal move
    #[arg(long)]
    pub all: bool,
    /// Prove everything live, without the 4×4 opening book
    #[arg(long)]
    pub no_book: bool,
    /// Call a position unknown after this long
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    pub time_limit: Option<Duration>,
}

#[derive(Args)]
pub struct BoardsArgs {
    /// The game
    #[arg(long, default_value_t, value_parser = one_of(Mode::ALL))]
    pub mode: Mode,
    /// Only won and drawn boards
    #[arg(long, conflicts_with = "unfinished")]
    pub finished: bool,
    /// Only boards on which the game goes on
    #[arg(long)]
    pub unfinished: bool,
    /// Keep one of each board's rotations and mirror images
    #[arg(long)]
    pub distinct: bool,
    /// A sample of this many; 40 expose each common bug
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..=i64::from(MAX_SAMPLED)))]
    pub count: Option<u32>,
    /// Makes the sample repeatable
    #[arg(long, value_name = "N", requires = "count")]
    pub seed: Option<u64>,
    /// Print one JSON object per board, with its verdict and the bugs that it exposes
    #[arg(long)]
    pub json: bool,
    /// Print counts instead of boards
    #[arg(long)]
    pub summary: bool,
}
