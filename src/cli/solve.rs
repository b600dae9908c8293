//! Runs `numtac solve`, which says what a position is worth and gives a best move.

use std::collections::HashMap;
use std::io::{self, Write};
use std::process::ExitCode;
use std::sync::Mutex;

use anyhow::Result;
use numtac::{Move, Player, Position, Rating, Solver, Value, is_small};
use serde::Serialize;

use super::args::SolveArgs;
use super::board_files::{Source, report_each};
use super::progress_line::ProgressLine;
use crate::json::{self, JsonMove, RatedMove, UNKNOWN};

/// The width of a column of ratings, which has room for `loss in 10` and a gap.
const COLUMN_WIDTH: usize = 11;

/// What has been proved about one position.
struct SolveReport {
    position: Position,
    best: Option<Best>,
    /// With `--all`: the moves that were proved in time.
    moves: Option<HashMap<Move, Rating>>,
}

/// A best move, with its rating.
#[derive(Clone, Copy)]
struct Best {
    played: Move,
    rating: Rating,
    /// Whether no other move could turn out to be a quicker win.
    is_quickest: bool,
}

pub fn run(args: &SolveArgs) -> Result<ExitCode> {
    let report = |source: Source, position| {
        let findings = search(position, args);
        Ok(if args.input.json { json::line(&findings.json(source))? } else { findings.text() })
    };
    if args.input.files.is_empty() {
        let empty = Position::new(args.input.mode.unwrap_or_default());
        writeln!(io::stdout(), "{}", report(Source::default(), empty)?)?;
        return Ok(ExitCode::SUCCESS);
    }
    report_each(&args.input, |source, imported| {
        report(source, Position::try_from(imported.board())?)
    })
}

fn search(position: Position, args: &SolveArgs) -> SolveReport {
    let solver = args.time_limit.map_or_else(Solver::new, |time| Solver::new().time_limit(time));
    let solver = if args.no_book { solver.without_book() } else { solver };
    let progress = ProgressLine::new(!is_small(&position));
    progress.show("Solving...");
    if !args.all {
        let best = solver.solve(&position).ok().map(|solution| Best {
            played: solution.best(),
            rating: solution.rating(),
            is_quickest: true,
        });
        return SolveReport { position, best, moves: None };
    }
    let moves = Mutex::new(HashMap::new());
    let total = position.legal_moves().count();
    // Out of time, or a finished game: either way the report shows what there is.
    let _ = solver.rate_in_steps(&position, |played, rating| {
        let mut moves = moves.lock().unwrap();
        moves.insert(played, rating);
        let proved = moves.len();
        let measured = moves.values().filter(|rating| rating.plies().is_some()).count();
        progress.show(&format!(
            "Solving: {proved} of {total} moves proved, {measured} with a distance"
        ));
    });
    let moves = moves.into_inner().unwrap();
    SolveReport { position, best: best_among(&position, &moves), moves: Some(moves) }
}

/// Returns the best of the proved `moves`, if they are enough to tell the value of `position`.
fn best_among(position: &Position, moves: &HashMap<Move, Rating>) -> Option<Best> {
    let proved = position.legal_moves().filter_map(|played| Some((played, *moves.get(&played)?)));
    let (played, rating) = proved.min_by_key(|&(_, rating)| std::cmp::Reverse(rating))?;
    let is_complete = moves.len() == position.legal_moves().count();
    if rating.value() != Value::Win {
        return is_complete.then_some(Best { played, rating, is_quickest: true });
    }
    let has_open_win =
        moves.values().any(|other| other.value() == Value::Win && other.plies().is_none());
    let is_quickest = rating.plies() == Some(1) || (is_complete && !has_open_win);
    Some(Best { played, rating, is_quickest })
}

/// The JSON of one solved position.
#[derive(Serialize)]
struct JsonSolution<'a> {
    #[serde(flatten)]
    source: Source<'a>,
    mode: String,
    turn: Option<u8>,
    value: Option<String>,
    plies: Option<u8>,
    best: Option<JsonMove>,
    #[serde(skip_serializing_if = "Option::is_none")]
    moves: Option<Vec<RatedMove>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    verdict: Option<String>,
}

fn or_unknown(known: Option<impl ToString>) -> String {
    known.map_or_else(|| UNKNOWN.into(), |known| known.to_string())
}

impl SolveReport {
    fn json<'a>(&self, source: Source<'a>) -> JsonSolution<'a> {
        let turn = self.position.turn();
        let rating = self.best.map(|best| best.rating);
        let rate_all = |moves: &HashMap<_, _>| {
            self.position
                .legal_moves()
                .map(|played| RatedMove::new(played, moves.get(&played).copied()))
                .collect()
        };
        JsonSolution {
            source,
            mode: self.position.mode().to_string(),
            turn: turn.map(Player::number),
            value: turn.map(|_| or_unknown(rating.map(|rating| rating.value()))),
            plies: self.best.filter(|best| best.is_quickest).and_then(|best| best.rating.plies()),
            best: self.best.map(|best| best.played.into()),
            moves: self.moves.as_ref().map(rate_all),
            verdict: turn.is_none().then(|| self.position.verdict()),
        }
    }

    fn text(&self) -> String {
        let heading = format!("{}\n{}", self.position.board(), self.position.verdict());
        let Some(turn) = self.position.turn() else { return heading };
        let value = match self.best {
            Some(Best { played, rating, is_quickest: true }) => {
                format!("{rating}\nBest move: {played}")
            }
            Some(Best { played, rating, .. }) => format!("{}\nBest move: {played}", rating.value()),
            None => format!("{UNKNOWN} (out of time)"),
        };
        let table = self.moves.as_ref().map(|moves| self.table(turn, moves)).unwrap_or_default();
        format!("{heading}: {value}{table}")
    }

    /// Returns a table of the ratings, with a line per empty square and a column per mark.
    fn table(&self, turn: Player, moves: &HashMap<Move, Rating>) -> String {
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
