//! Words the verdict that `judge` and `boards` give on a board.

use anyhow::{Result, anyhow};
use numtac::{Board, Mode, Outcome, Player, Position, Square};
use serde::Serialize;

use super::args::Language;
use super::board_files::Source;
use crate::json::JsonGrid;

/// The state of the game on a board.
#[derive(Clone, Copy)]
pub enum Verdict {
    Over(Outcome),
    ToMove(Player),
    /// Nobody has won, and it is nobody's turn in particular. Only `--lenient` finds this and the
    /// next.
    Unfinished,
    WonByEither,
}

/// The words of a verdict in one language.
struct Words {
    player: &'static str,
    wins: &'static str,
    to_move: &'static str,
    draw: &'static str,
    unfinished: &'static str,
    won_by_either: &'static str,
}

const ENGLISH: Words = Words {
    player: "Player",
    wins: "wins",
    to_move: "to move",
    draw: "draw",
    unfinished: "no winner yet",
    won_by_either: "won by whoever moved last",
};

const DUTCH: Words = Words {
    player: "Speler",
    wins: "wint",
    to_move: "aan zet",
    draw: "gelijkspel",
    unfinished: "nog geen winnaar",
    won_by_either: "gewonnen door wie het laatst zette",
};

pub fn by_the_lines(board: &Board) -> Result<Verdict> {
    // A line of numbers is the last mover's, unless one player placed all of it.
    let owner = |line: &[Square]| {
        let mut owners = line.iter().filter_map(|&square| Some(board.get(square)?.player()));
        owners.next().filter(|&first| owners.all(|other| other == first))
    };
    let owners: Vec<Option<Player>> = board.winning_lines().map(owner).collect();
    match owners[..] {
        [] if board.is_full() => Ok(Verdict::Over(Outcome::Draw)),
        [] => Ok(Verdict::Unfinished),
        [Some(winner), ..] if owners.iter().all(|&other| other == Some(winner)) => {
            Ok(Verdict::Over(Outcome::Win(winner)))
        }
        _ if board.mode().target().is_none() => {
            Err(anyhow!("impossible board: both X and O have a line"))
        }
        _ => Ok(Verdict::WonByEither),
    }
}

impl Verdict {
    pub fn of(position: &Position) -> Self {
        match position.outcome() {
            Some(outcome) => Self::Over(outcome),
            None => position.turn().map_or(Self::Unfinished, Self::ToMove),
        }
    }

    pub fn words(self, mode: Mode, language: Language) -> String {
        let Words { player, wins, to_move, draw, unfinished, won_by_either } = match language {
            Language::En => ENGLISH,
            Language::Nl => DUTCH,
        };
        let about = |who: Player, verb: &str| match mode.target() {
            None => [mode.player_name(who), verb].join(" "),
            Some(_) => format!("{player} {} {verb}", who.number()),
        };
        match self {
            Self::Over(Outcome::Win(winner)) => about(winner, wins),
            Self::Over(Outcome::Draw) => draw.into(),
            Self::ToMove(turn) => about(turn, to_move),
            Self::Unfinished => unfinished.into(),
            Self::WonByEither => won_by_either.into(),
        }
    }
}

/// The JSON of one judged board.
#[derive(Serialize)]
pub struct JudgedBoard<'a> {
    #[serde(flatten)]
    source: Source<'a>,
    mode: String,
    grid: JsonGrid,
    status: &'static str,
    winner: Option<u8>,
    turn: Option<u8>,
    lines: Vec<Vec<[usize; 2]>>,
    verdict: String,
    rows: Vec<String>,
    drawing: String,
}

impl<'a> JudgedBoard<'a> {
    pub fn new(source: Source<'a>, board: &Board, verdict: Verdict, words: String) -> Self {
        let line =
            |line: &[Square]| line.iter().map(|square| [square.row(), square.col()]).collect();
        let winning_lines = || board.winning_lines().map(line).collect();
        let (status, winner, turn, lines) = match verdict {
            Verdict::Over(Outcome::Win(winner)) => ("win", Some(winner), None, winning_lines()),
            Verdict::WonByEither => ("win", None, None, winning_lines()),
            Verdict::Over(Outcome::Draw) => ("draw", None, None, Vec::new()),
            Verdict::ToMove(turn) => ("ongoing", None, Some(turn), Vec::new()),
            Verdict::Unfinished => ("ongoing", None, None, Vec::new()),
        };
        Self {
            source,
            mode: board.mode().to_string(),
            grid: JsonGrid(*board),
            status,
            winner: winner.map(Player::number),
            turn: turn.map(Player::number),
            lines,
            verdict: words,
            rows: board.rows(),
            drawing: board.drawing(),
        }
    }
}
