//! Runs `numtac judge`, which says who has won a board or whose turn it is.

use std::process::ExitCode;

use anyhow::{Result, bail};
use numtac::Position;

use super::args::JudgeArgs;
use super::board_files::report_each;
use super::verdict::{JudgedBoard, Verdict, by_the_lines};
use crate::json;

pub fn run(args: &JudgeArgs) -> Result<ExitCode> {
    report_each(&args.input, |source, imported| {
        let board = imported.board();
        let verdict = match Position::try_from(board) {
            Ok(position) => Verdict::of(&position),
            Err(_) if args.lenient => by_the_lines(&board)?,
            Err(error) if by_the_lines(&board).is_ok() => {
                bail!("{error}; --lenient judges by the lines alone")
            }
            Err(error) => return Err(error.into()),
        };
        let words = verdict.words(board.mode(), args.lang);
        Ok(if args.input.json {
            json::line(&JudgedBoard::new(source, &board, verdict, words))?
        } else {
            format!("{board}\n{words}")
        })
    })
}
