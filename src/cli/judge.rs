//! `numtac judge`.

use std::process::ExitCode;

use anyhow::Result;
use numtac::{Outcome, Player, Position, Square};
use serde::Serialize;
use serde_json::Value;

use super::args::{JudgeArgs, Language};
use super::board_files::report_each;
use super::output::{json_line, json_mark};

const DUTCH: [(&str, &str); 4] =
    [("Player", "Speler"), ("wins", "wint"), ("to move", "aan zet"), ("draw", "gelijkspel")];

#[derive(Serialize)]
struct Judgement<'a> {
    file: &'a str,
    mode: String,
    grid: Vec<Vec<Option<Value>>>,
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
            Ok(json_line(&judgement(file, position, verdict))?)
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
    let row = |row| {
        (0..board.size()).map(|col| board.get(Square::new(row, col)).map(json_mark)).collect()
    };
    let line = |line: &[Square]| line.iter().map(|square| [square.row(), square.col()]).collect();
    Judgement {
        file,
        mode: position.mode().to_string(),
        grid: (0..board.size()).map(row).collect(),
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
