use std::error::Error;
use std::{fmt, io};

use super::text::TAKEN;
use crate::engine::notation::NotationError;
use crate::engine::rules::{Board, Mark, Mode, Player, Record};

/// The size of the largest file that is read.
pub const MAX_BYTES: usize = 64 * 1024;

const USE_DOTS: &str = "write empty squares as dots";
const USE_UTF_8: &str = "save the file as UTF-8";

/// Why no board could be read. `Display` names the cause, with its line and column where it has
/// one, and escapes control characters.
///
/// ```
/// let error = "XOZ\n...\n...".parse::<numtac::Board>().unwrap_err();
/// assert!(error.to_string().starts_with("line 1, column 3: 'Z'"));
/// ```
#[derive(Debug)]
pub struct ReadError {
    fault: ReadErrorKind,
    /// Whether the text has bytes that are not UTF-8, which may be the real cause.
    is_garbled: bool,
}

/// The number of a line, from 1.
type LineNumber = usize;

/// The cause of a [`ReadError`].
#[derive(Debug)]
pub enum ReadErrorKind {
    Io(io::Error),
    TooLong,
    Binary,
    QuestionMarks,
    NoBoard,
    RowCount(usize),
    /// A row has the wrong length: its line, its number of squares, and the number of rows.
    RowLength(LineNumber, usize, usize),
    /// The only line with squares has this many, which makes no board.
    LineLength(usize),
    /// A character cannot be part of a board: its line, its column and itself. A text of one line
    /// has no number for the line.
    Stray(Option<LineNumber>, usize, char),
    NotASquare(String),
    OutOfRange(i8, Mode),
    MixedMarks(Mark),
    ClassicSize,
    UnclearSpaces,
    TwoBoards(Box<[Board; 2]>),
    BoardOrMoves(Board, Record),
    ListOfMoves,
    /// There are several boards, which start on these lines.
    SeveralBoards(Vec<LineNumber>),
    /// There are this many records, or boards of which some are lists.
    Several(usize, &'static str),
    RecordAndBoard(Board),
    LeftOver(LineNumber, String),
    FurtherMove(LineNumber, String),
    NoMode,
    Record(NotationError),
    /// A line gives the turn to the wrong player. The one named here is really to move.
    WrongTurn(LineNumber, Board, Player),
    WrongMode {
        found: Mode,
        asked: Mode,
    },
}

impl ReadError {
    pub(super) fn in_text(fault: ReadErrorKind, text: &str) -> Self {
        Self { fault, is_garbled: text.contains(char::REPLACEMENT_CHARACTER) }
    }

    /// Returns how many boards the text holds, if it was refused for holding several. A record
    /// stands for one.
    ///
    /// ```
    /// let error = "X...O....\nX........".parse::<numtac::Board>().unwrap_err();
    /// assert_eq!(error.boards_found(), Some(2));
    /// ```
    pub fn boards_found(&self) -> Option<usize> {
        match self.fault {
            ReadErrorKind::SeveralBoards(ref lines) => Some(lines.len()),
            ReadErrorKind::Several(count, _) => Some(count),
            _ => None,
        }
    }
}

impl From<ReadErrorKind> for ReadError {
    fn from(fault: ReadErrorKind) -> Self {
        Self { fault, is_garbled: false }
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.fault.cause())?;
        let advice = if self.is_garbled { Some(USE_UTF_8) } else { self.fault.advice() };
        advice.map_or(Ok(()), |advice| write!(f, "; {advice}"))
    }
}

impl Error for ReadError {}

impl ReadErrorKind {
    pub fn two_boards(one: Board, other: Board) -> Self {
        Self::TwoBoards(Box::new([one, other]))
    }

    fn cause(&self) -> String {
        match self {
            Self::Io(error) => error.to_string(),
            Self::TooLong => format!("longer than {} KiB", MAX_BYTES / 1024),
            Self::Binary => "binary data, not a board".into(),
            Self::QuestionMarks => "the question marks may be marks that were lost".into(),
            Self::NoBoard => "no board found".into(),
            Self::RowCount(rows @ (3 | 4)) => format!("found {rows} rows, but not of one board"),
            Self::RowCount(rows @ 5..) => format!("found {rows} rows, but a board has 3 or 4"),
            Self::RowCount(rows) => format!("found {}", counted(*rows, "row")),
            Self::RowLength(line, found, rows) => {
                format!("found {rows} rows, but line {line} has {}", counted(*found, "square"))
            }
            Self::LineLength(found) => format!("found {found} squares, but a board has 9 or 16"),
            Self::Stray(line, column, char) => {
                let line = line.map(|line| format!("line {line}, ")).unwrap_or_default();
                format!("{line}column {column}: {char:?} is not a mark or an empty square")
            }
            Self::NotASquare(text) => format!("{} is not one mark", quote(text)),
            Self::OutOfRange(number, mode) => {
                format!("{number} is not a number from 1 to {}", mode.size().pow(2))
            }
            Self::MixedMarks(mark) => format!("{mark} and numbers on one board"),
            Self::ClassicSize => "X and O are played on 3 rows, not 4".into(),
            Self::UnclearSpaces => "unclear which squares are empty: spaces may be lost".into(),
            Self::TwoBoards(boards) => {
                format!("unclear whether this is {} or {}", shown(&boards[0]), shown(&boards[1]))
            }
            Self::BoardOrMoves(board, record) => {
                format!("unclear whether this is {} or \"{record}\"", shown(board))
            }
            Self::ListOfMoves => "this looks like a list of moves, not a board".into(),
            Self::SeveralBoards(lines) => {
                let which = if lines.len() > 2 { "the first two " } else { "" };
                let (count, first, second) = (lines.len(), lines[0], lines[1]);
                format!("found {count} boards, {which}at lines {first} and {second}")
            }
            Self::Several(count, what) => format!("found {count} {what}"),
            Self::RecordAndBoard(board) => {
                format!("found a record, and a board that it does not lead to: {}", shown(board))
            }
            Self::LeftOver(line, text) => format!("line {line}: {} is left over", quote(text)),
            Self::FurtherMove(line, text) => {
                format!("line {line}: {} may be a move after an unfinished game", quote(text))
            }
            Self::NoMode => "found moves without their game".into(),
            Self::Record(error) => error.to_string(),
            Self::WrongTurn(line, board, due) => {
                let [said, due] = [due.other(), *due].map(|it| board.mode().player_name(it));
                let board = shown(board);
                format!("line {line} gives the turn to {said}, but on {board} it is {due}'s")
            }
            Self::WrongMode { found, asked } => {
                format!("this is a {found} board, but --mode says {asked}")
            }
        }
    }

    fn advice(&self) -> Option<&'static str> {
        Some(match self {
            Self::Binary => USE_UTF_8,
            Self::QuestionMarks => "save the file as UTF-8, and write empty squares as dots",
            Self::TwoBoards(boards) if boards[0].size() != boards[1].size() => {
                "write empty squares as dots, or give the mode"
            }
            Self::TwoBoards(boards) if boards[0].mode() != boards[1].mode() => "give the mode",
            Self::LineLength(_) => "a label has to be a word, and to come last",
            Self::TwoBoards(_) | Self::UnclearSpaces | Self::RowCount(..3) => USE_DOTS,
            Self::RowLength(_, found, rows) if found < rows => USE_DOTS,
            Self::BoardOrMoves(..) => "write it in one of these two ways",
            Self::ListOfMoves => {
                "write a record such as \"classic: X at 0,0\", or a board with dots"
            }
            Self::RecordAndBoard(_) => "keep one of them",
            Self::LeftOver(..) => "it looks like a row, so remove it or say it in words",
            Self::FurtherMove(..) => "put a move on the board or in the record, and a remark above",
            Self::NoMode => "put the mode and a colon first, as in classic: X at 0,0",
            _ => return None,
        })
    }
}

fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

fn shown(board: &Board) -> String {
    format!("\"{board}\"").replace('\n', " / ")
}

fn quote(text: &str) -> String {
    const LONGEST: usize = 32;
    let text = text.trim().replace(TAKEN, "...");
    let start: String = text.chars().take(LONGEST).collect();
    format!("{start:?}{}", if start.len() < text.len() { "..." } else { "" })
}
