//! The arguments of a player's commands.

use std::net::SocketAddr;
use std::path::PathBuf;

use chrono::NaiveDate;
use clap::Args;
use numtac::Mode;

use super::bots::entrant;
use super::values::{SideArg, date, one_of};
use crate::classroom::Entrant;
use crate::coach::Idea;
use crate::controller::SessionOptions;
use crate::game::{Name, Names, Opponent};
use crate::net::Invitation;
use crate::plain::BoardStyle;

#[derive(Args, Clone, Copy, Default)]
pub struct ScreenArgs {
    /// Draw with ASCII characters only
    #[arg(long)]
    pub ascii: bool,
    /// Neither read nor write the save file
    #[arg(long)]
    pub no_save: bool,
}

impl ScreenArgs {
    pub fn session(self) -> SessionOptions {
        SessionOptions { saves: !self.no_save, bot: None }
    }

    /// These flags may stand before `play` as well as after it.
    pub fn or(self, other: Self) -> Self {
        Self { ascii: self.ascii || other.ascii, no_save: self.no_save || other.no_save }
    }
}

#[derive(Args, Clone, Copy)]
pub struct LineArgs {
    /// Play line by line, for pipes and dumb terminals; type help at any prompt
    #[arg(long)]
    plain: bool,
    /// As --plain, but with boards in words, for screen readers
    #[arg(long)]
    speak: bool,
}

impl LineArgs {
    /// `None` for the full screen.
    pub fn style(self) -> Option<BoardStyle> {
        if self.speak { Some(BoardStyle::Spoken) } else { self.plain.then_some(BoardStyle::Drawn) }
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
    /// Practise against a program, such as bot.py or "java Bot"
    #[arg(long, value_name = "COMMAND", conflicts_with_all = ["vs", "names"], value_parser = entrant())]
    pub bot: Option<Entrant>,
    /// Your side against the computer or the bot [default: first, or with --from the side to move]
    #[arg(long, value_enum)]
    pub side: Option<SideArg>,
    /// Two people's names, of up to 20 characters each: the score follows them, and every replay swaps sides
    #[arg(long, value_name = "A,B")]
    pub names: Option<Names>,
    /// Makes the computer's choices repeatable
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    /// Continue the board or the record in this file, as unscored practice
    #[arg(long, value_name = "FILE")]
    pub from: Option<PathBuf>,
    #[command(flatten)]
    pub lines: LineArgs,
    #[command(flatten)]
    pub screen: ScreenArgs,
}

#[derive(Args)]
pub struct LearnArgs {
    #[command(flatten)]
    pub lines: LineArgs,
    #[command(flatten)]
    pub screen: ScreenArgs,
}

#[derive(Args)]
pub struct PuzzleArgs {
    /// The game [default: numerical]
    #[arg(long, value_parser = one_of(Mode::ALL))]
    pub mode: Option<Mode>,
    /// Start near this rating, from about 600 to about 2000 [default: your own; 650 with --seed or --json]
    #[arg(long, value_name = "N")]
    pub rating: Option<u16>,
    /// Practise this idea, unrated
    #[arg(long, value_parser = one_of(Idea::all(Mode::Numerical)))]
    pub idea: Option<Idea>,
    /// Play a run: ever harder puzzles with one try each, until the third miss
    #[arg(long, conflicts_with_all = ["rating", "idea"])]
    pub run: bool,
    /// Give everybody the same puzzle or run, unrated
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    #[command(flatten)]
    pub lines: LineArgs,
    /// Print a puzzle and its solutions, instead of playing it
    #[arg(long, conflicts_with_all = ["plain", "speak"])]
    pub json: bool,
    #[command(flatten)]
    pub screen: ScreenArgs,
}

#[derive(Args)]
pub struct DailyArgs {
    /// Another day's five; only yesterday's still count for the streak [default: today]
    #[arg(value_name = "YYYY-MM-DD", value_parser = date)]
    pub date: Option<NaiveDate>,
    #[command(flatten)]
    pub lines: LineArgs,
    /// Print the five and their solutions, instead of playing them
    #[arg(long, conflicts_with_all = ["plain", "speak"])]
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
    pub side: Option<SideArg>,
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
    /// As the host sees it; a space may stand for the hyphen
    #[arg(required = true, num_args = 1..=2)]
    pub code: Vec<String>,
    #[command(flatten)]
    pub common: RemoteArgs,
}

#[derive(Args)]
pub struct RemoteArgs {
    /// Your name, of up to 20 characters [default: Host or Guest]
    #[arg(long)]
    pub name: Option<Name>,
    #[command(flatten)]
    pub lines: LineArgs,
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
#[command(mut_arg("plain", |plain| plain.help("Print the review")))]
pub struct ReviewArgs {
    /// A file with a game record; - is standard input [default: the latest game]
    pub file: Option<PathBuf>,
    #[command(flatten)]
    pub lines: LineArgs,
    /// Print the value of each move as JSON
    #[arg(long, conflicts_with_all = ["plain", "speak"])]
    pub json: bool,
    /// Print a review of the record on each line
    #[arg(long, requires = "file")]
    pub each_line: bool,
    #[command(flatten)]
    pub screen: ScreenArgs,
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
