//! The commands, and how they end.

mod args;
mod play;

use std::fmt::{self, Display};
use std::io::{self, Write};
use std::process::ExitCode;

use anyhow::Result;
use clap::Parser;

use args::{Cli, Command};

const USAGE_STATUS: u8 = 2;

/// The command cannot work the way it was called.
#[derive(Debug)]
struct UsageError(&'static str);

impl Display for UsageError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.0)
    }
}

impl std::error::Error for UsageError {}

pub fn main() -> ExitCode {
    match run(Cli::parse()) {
        Ok(status) => status,
        Err(error) => {
            complain(format_args!("{error:#}"));
            if error.is::<UsageError>() { USAGE_STATUS.into() } else { ExitCode::FAILURE }
        }
    }
}

fn run(cli: Cli) -> Result<ExitCode> {
    match cli.command {
        None => play::full_screen(None, cli.screen)?,
        Some(Command::Play(args)) => play::run(&args, cli.screen)?,
    }
    Ok(ExitCode::SUCCESS)
}

/// Unlike `eprintln!`, this does not panic when standard error is gone.
fn complain(message: impl Display) {
    let _ = writeln!(io::stderr(), "numtac: {message}");
}
