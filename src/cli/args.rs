//! The command line.

use std::net::SocketAddr;
use std::path::PathBuf;
use std::time::Duration;

use chrono::NaiveDate;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, Parser, Subcommand, ValueEnum, value_parser};
use clap_complete::Shell;
use numtac::{Level, Mode, Player};

use crate::boards::MOST_SAMPLED;
use crate::bot::{BotCommand, USUAL_TIME_LIMIT};
use crate::game::{Name, Names, Opponent};
use crate::net::{Code, Invitation};
use crate::puzzle::{FIRST_LEVEL, LAST_LEVEL};
use crate::referee::Entrant;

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
    /// Prove who wins with best play, and give a best move; with no file, on the empty board
    Solve(SolveArgs),
    /// List the positions that a game can reach, or a sample to test a program with
    Boards(BoardsArgs),
    /// Play levels and bots against each other
    Match(MatchArgs),
    /// Prove that a bot never gives up value, or find the shortest game in which it does
    Examine(ExamineArgs),
    /// Play a level for another program, by the bots' protocol
    Bot(BotArgs),
    /// Print the all-time score, the ladder and your puzzle ratings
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
    /// Practise against a program, such as "python3 bot.py"
    #[arg(long, value_name = "COMMAND", conflicts_with_all = ["vs", "names"])]
    pub bot: Option<BotCommand>,
    /// Your side against the computer or the bot [default: first, or with --from the side to move]
    #[arg(long, value_enum)]
    pub side: Option<Side>,
    /// Two people's names, of up to 20 characters each: the score follows them, and every replay swaps sides
    #[arg(long, value_name = "A,B")]
    pub names: Option<Names>,
    /// Makes the computer's choices repeatable
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    /// Continue the board or the record in this file, as unscored practice
    #[arg(long, value_name = "FILE")]
    pub from: Option<PathBuf>,
    /// Play line by line, for screen readers, pipes and dumb terminals; type help at any prompt
    #[arg(long)]
    pub plain: bool,
    #[command(flatten)]
    pub screen: ScreenArgs,
}

#[derive(Args)]
pub struct PuzzleArgs {
    /// The game [default: numerical]
    #[arg(long, value_parser = one_of(Mode::ALL))]
    pub mode: Option<Mode>,
    /// Start near this rating, from about 600 to about 2000 [default: your own]
    #[arg(long, value_name = "N", conflicts_with_all = ["level", "daily"])]
    pub rating: Option<u16>,
    /// Unrated puzzles: 1 wins at once, 2 holds a draw; 3, 4 and 5 win in 3, 5 and 7
    #[arg(long, value_name = "1-5", value_parser = value_parser!(u8).range(i64::from(FIRST_LEVEL)..=LAST_LEVEL.into()))]
    pub level: Option<u8>,
    /// The same seed, mode and level or rating give the same puzzle, unrated
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    /// One unrated puzzle of the day; for the daily five, use numtac daily [default: today]
    #[arg(long, value_name = "YYYY-MM-DD", conflicts_with = "seed", value_parser = date)]
    pub daily: Option<Option<NaiveDate>>,
    /// Solve line by line
    #[arg(long)]
    pub plain: bool,
    /// Print a puzzle and its solutions, instead of playing it; without --rating, one by level
    #[arg(long, conflicts_with = "plain")]
    pub json: bool,
    #[command(flatten)]
    pub screen: ScreenArgs,
}

#[derive(Args)]
pub struct DailyArgs {
    /// Another day's five; a missed day does not count for the streak [default: today]
    #[arg(value_name = "YYYY-MM-DD", value_parser = date)]
    pub date: Option<NaiveDate>,
    /// Solve line by line
    #[arg(long)]
    pub plain: bool,
    /// Print the five and their solutions, instead of playing them
    #[arg(long, conflicts_with = "plain")]
    pub json: bool,
    #[command(flatten)]
    pub screen: ScreenArgs,
}

#[derive(Args)]
pub struct HostArgs {
    /// The game to play [default: numerical]
    #[arg(long, value_parser = one_of(Mode::ALL))]
    pub mode: Option<Mode>,
    /// Your side in the first game [default: first, or as your series stands]
    #[arg(long, value_enum)]
    pub side: Option<Side>,
    /// Where to listen; port 0 takes a free one [default: 0.0.0.0:15034]
    #[arg(long, value_name = "ADDRESS:PORT")]
    pub listen: Option<SocketAddr>,
    #[command(flatten)]
    pub common: RemoteArgs,
}

#[derive(Args)]
pub struct JoinArgs {
    /// As the host sees it
    #[arg(value_name = "ADDRESS:PORT", value_parser = Invitation::check_address)]
    pub address: String,
    /// As the host sees it
    pub code: Code,
    #[command(flatten)]
    pub common: RemoteArgs,
}

#[derive(Args)]
pub struct RemoteArgs {
    /// Your name, of up to 20 characters [default: Host or Guest]
    #[arg(long)]
    pub name: Option<Name>,
    /// Play line by line
    #[arg(long)]
    pub plain: bool,
    #[command(flatten)]
    pub screen: ScreenArgs,
}

#[derive(Args)]
pub struct GamesArgs {
    /// Print one JSON object per game
    #[arg(long)]
    pub json: bool,
}

#[derive(Args)]
pub struct ReviewArgs {
    /// A file with a game record; - is standard input [default: the latest game]
    pub file: Option<PathBuf>,
    /// Print the review
    #[arg(long)]
    pub plain: bool,
    /// Print the value of each move as JSON
    #[arg(long, conflicts_with = "plain")]
    pub json: bool,
    /// Print a review of the record on each line
    #[arg(long, requires = "file")]
    pub each_line: bool,
    #[command(flatten)]
    pub screen: ScreenArgs,
}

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
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..=i64::from(MOST_SAMPLED)))]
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

#[derive(Args)]
pub struct MatchArgs {
    /// A level (easy, medium, hard, perfect), or a command such as "python3 bot.py"
    #[arg(value_name = "PLAYER", required = true, num_args = 1..)]
    pub players: Vec<Entrant>,
    /// How many games each pair plays
    #[arg(long, value_name = "N", default_value_t = 100, value_parser = value_parser!(u32).range(1..))]
    pub games: u32,
    /// Makes the levels' choices repeatable
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    #[command(flatten)]
    pub common: RefereeArgs,
}

#[derive(Args)]
pub struct ExamineArgs {
    /// A command such as "python3 bot.py", or a level
    pub bot: Entrant,
    /// The bot's side [default: both]
    #[arg(long, value_enum)]
    pub side: Option<Side>,
    #[command(flatten)]
    pub common: RefereeArgs,
}

#[derive(Args)]
pub struct RefereeArgs {
    /// The game to play
    #[arg(long, default_value_t, value_parser = one_of(Mode::ALL))]
    pub mode: Mode,
    /// How long a bot has for each answer, its start included [default: 10]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    time_limit: Option<Duration>,
    /// Print JSON
    #[arg(long)]
    pub json: bool,
}

impl RefereeArgs {
    pub fn time_limit(&self) -> Duration {
        self.time_limit.unwrap_or(USUAL_TIME_LIMIT)
    }
}

#[derive(Args)]
pub struct BotArgs {
    /// How well it plays
    #[arg(value_parser = one_of(Level::ALL))]
    pub level: Level,
    /// Always give the same move in the same position
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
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

impl Side {
    pub fn player(self) -> Player {
        match self {
            Self::First => Player::One,
            Self::Second => Player::Two,
        }
    }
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

fn date(text: &str) -> Result<NaiveDate, &'static str> {
    let has_whole_year =
        text.trim().split('-').next().is_some_and(|year| year.len() == "YYYY".len());
    match text.parse() {
        Ok(date) if has_whole_year => Ok(date),
        _ => Err("expected a date of the calendar as YYYY-MM-DD, such as 2027-01-31"),
    }
}
