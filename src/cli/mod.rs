//! Runs the command that the command line names, and turns its result into an exit status.

mod args;
mod board_files;
mod boards;
mod bot;
mod examine;
mod games;
mod grade;
mod input;
mod judge;
mod play;
mod progress_line;
mod puzzle;
mod puzzle_stats;
mod remote;
mod review;
mod screen;
mod solve;
mod stats;
mod tournament;
mod verdict;

use std::fmt::{self, Display};
use std::io::{self, ErrorKind, Write};
use std::process::ExitCode;

use anyhow::{Result, bail};
use args::{Cli, Command};
use clap::CommandFactory;

use crate::printable::{print_error, printable};
use crate::tui::StartScreen;

const USAGE_STATUS: u8 = 2;

/// The error of a command that cannot work the way it was called.
#[derive(Debug)]
struct UsageError(&'static str);

impl Display for UsageError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.0)
    }
}

impl std::error::Error for UsageError {}

pub fn main() -> ExitCode {
    // Windows leaves wildcards to each program.
    #[cfg(windows)]
    let args = wild::args_os();
    #[cfg(not(windows))]
    let args = std::env::args_os();
    let outcome = match Cli::from_args(args) {
        Ok(cli) => run(cli),
        Err(answer) => print_clap_answer(&answer),
    };
    let error = match outcome {
        Ok(status) => return status,
        Err(error) => error,
    };
    if error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == ErrorKind::BrokenPipe)
    {
        return ExitCode::SUCCESS;
    }
    print_error(format_args!("{error:#}"));
    if error.is::<UsageError>() { USAGE_STATUS.into() } else { ExitCode::FAILURE }
}

fn run(cli: Cli) -> Result<ExitCode> {
    match cli.command {
        None => screen::open(cli.screen, false, StartScreen::Menu)?,
        Some(Command::Puzzle(args)) => puzzle::run(&args, cli.screen)?,
        Some(Command::Learn(args)) => puzzle::learn(&args, cli.screen)?,
        Some(Command::Daily(args)) => puzzle::daily(&args, cli.screen)?,
        Some(Command::Play(args)) => play::run(&args, cli.screen)?,
        Some(Command::Host(args)) => remote::host(args, cli.screen)?,
        Some(Command::Join(args)) => remote::join(args, cli.screen)?,
        Some(Command::Judge(args)) => return judge::run(&args),
        Some(Command::Solve(args)) => return solve::run(&args),
        Some(Command::Boards(args)) => boards::run(&args)?,
        Some(Command::Grade(args)) => return grade::run(&args),
        Some(Command::Match(args)) => tournament::run(&args)?,
        Some(Command::Examine(args)) => return examine::run(&args),
        Some(Command::Bot(args)) => bot::run(&args)?,
        Some(Command::Stats(_)) if cli.screen.no_save => {
            bail!(UsageError("stats needs the save file, so not --no-save"))
        }
        Some(Command::Games(_)) if cli.screen.no_save => {
            bail!(UsageError("games needs the save file, so not --no-save"))
        }
        Some(Command::Games(args)) => return games::run(&args),
        Some(Command::Review(args)) => return review::run(&args, cli.screen),
        Some(Command::Stats(args)) => stats::run(&args)?,
        Some(Command::Completions { shell }) => {
            // Into a buffer, because the generator panics on a closed pipe.
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Cli::command(), "numtac", &mut script);
            io::stdout().write_all(&script)?;
        }
    }
    Ok(ExitCode::SUCCESS)
}

/// Returns the exit status after `printing`. A failure counts even if the reader has gone before it
/// was printed.
fn status_after(printing: io::Result<()>, has_failed: bool) -> Result<ExitCode> {
    match printing {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => Err(error.into()),
        _ => Ok(if has_failed { ExitCode::FAILURE } else { ExitCode::SUCCESS }),
    }
}

/// Prints the help, the version or a usage error. It is made safe first, since it may quote a file
/// name that looked like a flag.
fn print_clap_answer(answer: &clap::Error) -> Result<ExitCode> {
    let text: String = answer.to_string().lines().map(|line| printable(line) + "\n").collect();
    if answer.use_stderr() {
        let _ = io::stderr().write_all(text.as_bytes());
        return Ok(USAGE_STATUS.into());
    }
    io::stdout().write_all(text.as_bytes())?;
    Ok(ExitCode::SUCCESS)
}
