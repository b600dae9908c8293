//! Reading the board files named on the command line, and reporting on each.

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Result, ensure};
use numtac::{Board, Mode, Position};
use serde::Serialize;

use super::json;
use super::output::complain;
use crate::printable::printable;

pub fn is_stdin(file: &Path) -> bool {
    file == Path::new("-")
}

/// The position in `file`. `mode` settles an empty board, and must agree with any other.
pub fn read(file: &Path, mode: Option<Mode>) -> Result<Position> {
    let board =
        if is_stdin(file) { Board::from_reader(io::stdin()) } else { Board::from_file(file) }?;
    let Some(mode) = mode else { return Ok(board.try_into()?) };
    if board.marks().count() == 0 && board.size() == mode.size() {
        return Ok(Position::new(mode));
    }
    ensure!(board.mode() == mode, "this is a {} board, but --mode says {mode}", board.mode());
    Ok(board.try_into()?)
}

#[derive(Serialize)]
struct Refusal<'a> {
    file: &'a str,
    error: String,
}

/// Prints what `report` makes of each file's name and position. A refused file stops nothing.
pub fn report_each(
    files: &[PathBuf],
    mode: Option<Mode>,
    json: bool,
    mut report: impl FnMut(&str, Position) -> Result<String>,
) -> Result<ExitCode> {
    let mut out = io::stdout();
    let (mut status, mut gap) = (ExitCode::SUCCESS, "");
    for file in files {
        let name = file.to_string_lossy();
        let text = match read(file, mode) {
            Ok(position) if json || files.len() == 1 => report(&name, position)?,
            Ok(position) => format!("{gap}{}\n{}", printable(&name), report(&name, position)?),
            Err(error) => {
                status = ExitCode::FAILURE;
                if !json {
                    complain(format_args!("{name}: {error}"));
                    continue;
                }
                json::line(&Refusal { file: &name, error: error.to_string() })?
            }
        };
        out.write_all((text + "\n").as_bytes())?;
        gap = "\n";
    }
    Ok(status)
}
