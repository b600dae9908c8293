//! The command line.

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, Parser, Subcommand};
use numtac::Mode;

/// Numerical Tic-Tac-Toe and classic X and O in the terminal.
#[derive(Parser)]
#[command(version)]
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
}

#[derive(Args, Clone, Copy)]
pub struct ScreenArgs {
    /// Draw with ASCII characters only
    #[arg(long)]
    pub ascii: bool,
}

#[derive(Args)]
pub struct PlayArgs {
    /// The game to play [default: numerical]
    #[arg(long, value_parser = one_of(Mode::ALL))]
    pub mode: Option<Mode>,
    #[command(flatten)]
    pub screen: ScreenArgs,
}

/// Accepts the `Display` names of `options`, and offers them in the help.
fn one_of<T: Copy + ToString + Send + Sync>(
    options: &'static [T],
) -> impl TypedValueParser<Value = T> {
    PossibleValuesParser::new(options.iter().map(T::to_string)).try_map(|name| {
        options.iter().copied().find(|option| option.to_string() == name).ok_or("unknown name")
    })
}
