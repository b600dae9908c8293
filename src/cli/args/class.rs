//! The arguments for working through a class's files.

use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::thread;
use std::time::Duration;

use clap::{Args, value_parser};

use super::values::seconds;

#[derive(Args)]
pub struct GradeArgs {
    /// A Python file with the class NumTicTacToe, TicTacToe or BoterKaasEieren, or a folder with a file or a folder for each student
    #[arg(value_name = "FILE|FOLDER", required = true)]
    pub files: Vec<PathBuf>,
    /// Write a page for each student into this folder
    #[arg(long, value_name = "FOLDER")]
    pub feedback: Option<PathBuf>,
    /// How long one statement of a file, or one call of its class, may take
    #[arg(long, value_name = "SECONDS", default_value = "5", value_parser = seconds)]
    pub time_limit: Duration,
    #[command(flatten)]
    pub run: RunArgs,
}

#[derive(Args)]
pub struct RunArgs {
    /// How much to do at once [default: the number of cores]
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(1..=256))]
    jobs: Option<u16>,
    /// Print JSON
    #[arg(long)]
    json: bool,
    /// Print a row for each bot or file, for a spreadsheet
    #[arg(long, conflicts_with = "json")]
    csv: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Format {
    Text,
    Json,
    Csv,
}

impl RunArgs {
    pub fn jobs(&self) -> NonZeroUsize {
        let asked_for = self.jobs.and_then(|jobs| NonZeroUsize::new(jobs.into()));
        asked_for.or(thread::available_parallelism().ok()).unwrap_or(NonZeroUsize::MIN)
    }

    pub fn format(&self) -> Format {
        match (self.json, self.csv) {
            (true, _) => Format::Json,
            (_, true) => Format::Csv,
            _ => Format::Text,
        }
    }
}
