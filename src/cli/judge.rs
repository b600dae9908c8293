//! `numtac judge`.

use std::process::ExitCode;

use anyhow::Result;
use numtac::{Outcome, Player, Position, Square};
use serde::Serialize;

use super::args::{JudgeArgs, Language};
use super::board_files::report_each;
use super::json;

const DUTCH: [(&str, &str); 4] =
    [("Player", "Speler"), ("wins", "wint"), ("to move", "aan zet"), ("draw", "gelijkspel")];

#[derive(Serialize)]
struct Judgement<'a> {
    file: &'a str,
    mode: String,
    grid: json::Grid,
    status: &'static str,
    winner: Option<u8>,
    turn: Option<u8>,
    lines: Vec<Vec<[usize; 2]>>,
    verdict: String,
}

pub fn run(args: &JudgeArgs) -> Result<ExitCode> {
    report_each(&args.files, args.mode, args.json, |file, position| {
        let verdict = translate(position.verdict(), args.lang);
        if args.json {
            Ok(json::line(&judgement(file, position, verdict))?)
        } else {
            Ok(format!("{}\n{verdict}", position.board()))
        }
    })
}

fn translate(verdict: String, language: Language) -> String {
    match language {
        Language::En => verdict,
        Language::Nl => {
            DUTCH.iter().fold(verdict, |text, (english, dutch)| text.replace(english, dutch))
        }
    }
}

fn judgement(file: &str, position: Position, verdict: String) -> Judgement<'_> {
    let board = position.board();
    let line = |line: &[Square]| line.iter().map(|square| [square.row(), square.col()]).collect();
    Judgement {
        file,
        mode: position.mode().to_string(),
        grid: json::grid(board),
        status: match position.outcome() {
            Some(Outcome::Win(_)) => "win",
            Some(Outcome::Draw) => "draw",
            None => "ongoing",
        },
        winner: position.outcome().and_then(Outcome::winner).map(Player::number),
        turn: position.turn().map(Player::number),
        lines: board.winning_lines().map(line).collect(),
        verdict,
    }
}
