//! `numtac solve`.

use std::collections::HashMap;
use std::io::{self, IsTerminal, Write};
use std::process::ExitCode;
use std::sync::atomic::{AtomicUsize, Ordering};

use anyhow::Result;
use numtac::{Move, Player, Position};
use serde::Serialize;
use serde_json::Value as Json;

use super::args::SolveArgs;
use super::board_files::report_each;
use super::output::{json_line, json_mark};
use crate::solver::{self, Limit, Solution, Worth};

const UNKNOWN: &str = "unknown";
/// Wide enough for `loss in 10` and a gap.
const COLUMN_WIDTH: usize = 11;

struct Findings {
    position: Position,
    solution: Option<Solution>,
    /// With `--all`: the moves that were proved in time.
    moves: Option<HashMap<Move, Worth>>,
}

pub fn run(args: &SolveArgs) -> Result<ExitCode> {
    let report = |file: Option<&str>, position| {
        let findings = search(position, args);
        Ok(if args.json { json_line(&findings.json(file))? } else { findings.text() })
    };
    if args.files.is_empty() {
        writeln!(io::stdout(), "{}", report(None, Position::new(args.mode.unwrap_or_default()))?)?;
        return Ok(ExitCode::SUCCESS);
    }
    report_each(&args.files, args.mode, args.json, |file, position| report(Some(file), position))
}

fn search(position: Position, args: &SolveArgs) -> Findings {
    let limit = args.time_limit.map_or_else(Limit::default, |time| Limit::default().within(time));
    let progress = Progress::new(&position);
    let moves = args.all.then(|| {
        let (done, total) = (AtomicUsize::new(0), position.legal_moves().count());
        solver::solve_moves(&position, limit, |_, _| {
            progress.show(done.fetch_add(1, Ordering::Relaxed) + 1, total)
        })
    });
    let solution = match &moves {
        Some(moves) => Solution::among(&position, moves),
        None => position.turn().and_then(|_| {
            solver::solve(&position, limit, |done, total| progress.show(done, total)).ok()
        }),
    };
    Findings { position, solution, moves }
}

/// One line on standard error that is rewritten as a long search goes, and wiped after it.
struct Progress {
    visible: bool,
}

impl Progress {
    const WIDTH: usize = 40;

    fn new(position: &Position) -> Self {
        let progress = Self { visible: !solver::is_small(position) && io::stderr().is_terminal() };
        progress.write("Solving...");
        progress
    }

    fn show(&self, done: usize, total: usize) {
        self.write(&format!("Solving: {done} of {total} moves proved"));
    }

    fn write(&self, text: &str) {
        if self.visible {
            let _ = io::stderr()
                .write_all(format!("\r{text:width$}\r", width = Self::WIDTH).as_bytes());
        }
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        self.write("");
    }
}

#[derive(Serialize)]
struct Report<'a> {
    file: Option<&'a str>,
    mode: String,
    turn: Option<u8>,
    value: Option<String>,
    plies: Option<u8>,
    best: Option<MoveReport>,
    #[serde(skip_serializing_if = "Option::is_none")]
    moves: Option<Vec<RatedMove>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    verdict: Option<String>,
}

#[derive(Serialize)]
struct MoveReport {
    row: usize,
    col: usize,
    mark: Json,
}

#[derive(Serialize)]
struct RatedMove {
    #[serde(flatten)]
    played: MoveReport,
    value: String,
    plies: Option<u8>,
}

fn move_report(played: Move) -> MoveReport {
    MoveReport {
        row: played.square().row(),
        col: played.square().col(),
        mark: json_mark(played.mark()),
    }
}

fn or_unknown(known: Option<impl ToString>) -> String {
    known.map_or_else(|| UNKNOWN.into(), |known| known.to_string())
}

impl Findings {
    fn json<'a>(&self, file: Option<&'a str>) -> Report<'a> {
        let (turn, worth) = (self.position.turn(), self.solution.map(|solution| solution.worth));
        let rate = |played, worth: Option<&Worth>| RatedMove {
            played: move_report(played),
            value: or_unknown(worth.map(|worth| worth.value)),
            plies: worth.and_then(|worth| worth.plies),
        };
        let rate_all = |moves: &HashMap<_, _>| {
            self.position.legal_moves().map(|played| rate(played, moves.get(&played))).collect()
        };
        Report {
            file,
            mode: self.position.mode().to_string(),
            turn: turn.map(Player::number),
            value: turn.map(|_| or_unknown(worth.map(|worth| worth.value))),
            plies: worth.and_then(|worth| worth.plies),
            best: self.solution.map(|solution| move_report(solution.best)),
            moves: self.moves.as_ref().map(rate_all),
            verdict: turn.is_none().then(|| self.position.verdict()),
        }
    }

    fn text(&self) -> String {
        let heading = format!("{}\n{}", self.position.board(), self.position.verdict());
        let Some(turn) = self.position.turn() else { return heading };
        let value = match self.solution {
            Some(Solution { worth, best }) => format!("{worth}\nBest move: {best}"),
            None => format!("{UNKNOWN} (out of time)"),
        };
        let table = self.moves.as_ref().map(|moves| self.table(turn, moves)).unwrap_or_default();
        format!("{heading}: {value}{table}")
    }

    /// A line per empty square and a column per mark.
    fn table(&self, turn: Player, moves: &HashMap<Move, Worth>) -> String {
        let line = |label: String, cells: Vec<String>| {
            let cells: String = cells.iter().map(|cell| format!("{cell:COLUMN_WIDTH$}")).collect();
            format!("\n{label:8}{}", cells.trim_end())
        };
        let marks = || self.position.hand(turn);
        let squares =
            self.position.mode().squares().filter(|&square| self.position.board().is_empty(square));
        let rows = squares.map(|square| {
            line(
                format!("at {square}"),
                marks().map(|mark| or_unknown(moves.get(&Move::new(square, mark)))).collect(),
            )
        });
        format!(
            "\n{}{}",
            line("place".into(), marks().map(|mark| mark.to_string()).collect()),
            rows.collect::<String>()
        )
    }
}
