use std::error::Error;
use std::{fmt, io};

use super::glyph::Glyph;
use crate::engine::rules::{Board, Mark, Player};

pub const MAX_BYTES: usize = 64 * 1024;
const USE_DOTS: &str = "; write empty squares as dots";

/// Why no board could be read. `Display` names the cause, with its line and column where it has
/// one, and escapes control characters.
///
/// ```
/// let error = "XOZ\n...\n...".parse::<numtac::Board>().unwrap_err();
/// assert!(error.to_string().starts_with("line 1, column 3: 'Z'"));
/// ```
#[derive(Debug)]
pub struct ReadError {
    fault: Fault,
    /// The text shows signs of another encoding, which may be the real cause.
    is_garbled: bool,
}

#[derive(Debug)]
pub(super) enum Fault {
    Io(io::Error),
    TooLong,
    Binary,
    NoBoard,
    ListOfMoves,
    SeveralBoards(usize),
    /// `dots_help` if blanks may have been meant as empty squares.
    RowCount {
        rows: usize,
        dots_help: bool,
    },
    RowLength {
        line: usize,
        found: usize,
        rows: usize,
        dots_help: bool,
    },
    NoRole {
        line: usize,
        text: String,
    },
    Stray(Glyph),
    NotOneMark {
        at: Glyph,
        text: String,
    },
    OutOfRange {
        at: Glyph,
        text: String,
        highest: usize,
    },
    OneNumberOrTwo(&'static str),
    MixedMarks(Mark),
    ClassicSize(usize),
    WrongTurn {
        line: usize,
        board: Box<Board>,
        turn: Player,
    },
    TwoReadings {
        boards: Box<[Board; 2]>,
        dots_help: bool,
    },
}

impl ReadError {
    pub(super) fn new(fault: Fault) -> Self {
        Self { fault, is_garbled: false }
    }

    pub(super) fn in_text(fault: Fault, text: &str) -> Self {
        if text.contains("\0\0\0") {
            return Self::new(Fault::Binary);
        }
        Self { fault, is_garbled: text.contains(['\0', char::REPLACEMENT_CHARACTER]) }
    }

    /// The message without a line number, for a text that is itself one line of a file. It is for
    /// the program, and no part of the public library.
    #[cfg(feature = "program")]
    #[doc(hidden)]
    pub fn within_line(&self) -> String {
        match self.fault.place() {
            Some(at) => format!("column {}: {}{}", at.column, self.fault, self.advice()),
            None => self.to_string(),
        }
    }

    fn advice(&self) -> &'static str {
        if self.is_garbled { "; save the file as UTF-8" } else { "" }
    }

    /// How many boards the text holds, if it was refused for holding several.
    ///
    /// ```
    /// let error = "X...O....\nX........".parse::<numtac::Board>().unwrap_err();
    /// assert_eq!(error.boards_found(), Some(2));
    /// ```
    pub fn boards_found(&self) -> Option<usize> {
        if let Fault::SeveralBoards(count) = self.fault { Some(count) } else { None }
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(at) = self.fault.place() {
            write!(f, "{at}: ")?;
        }
        write!(f, "{}{}", self.fault, self.advice())
    }
}

impl Fault {
    fn place(&self) -> Option<Glyph> {
        match self {
            Self::Stray(at) | Self::NotOneMark { at, .. } | Self::OutOfRange { at, .. } => {
                Some(*at)
            }
            _ => None,
        }
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let count = |number: &usize, noun: &str| {
            format!("{number} {noun}{}", if *number == 1 { "" } else { "s" })
        };
        let advice = |dots_help: &bool| if *dots_help { USE_DOTS } else { "" };
        let on_one_line = |board: &Board| board.to_string().replace('\n', " / ");
        match self {
            Fault::Io(error) => write!(f, "{error}"),
            Fault::TooLong => write!(f, "longer than {} KiB, so not a board", MAX_BYTES / 1024),
            Fault::Binary => write!(f, "binary data, not a board; save it as plain text in UTF-8"),
            Fault::NoBoard => write!(f, "no board found"),
            Fault::ListOfMoves => write!(
                f,
                "this looks like a list of moves, not a board; write it as a record, as in \
                 \"classic: X at 0,0; O at 1,1\", or write a board's empty squares as dots"
            ),
            Fault::OneNumberOrTwo(number) => {
                write!(f, "unclear whether {number} is one number or two{USE_DOTS}")
            }
            Fault::SeveralBoards(boards) => write!(f, "found {boards} boards"),
            Fault::RowCount { rows, dots_help: true } => {
                write!(f, "found {}{USE_DOTS}", count(rows, "row"))
            }
            Fault::RowCount { rows: rows @ (3 | 4), .. } => {
                write!(f, "found {rows} rows, but other lines stand between them")
            }
            Fault::RowCount { rows, .. } => {
                write!(f, "found {}, but a board has 3 or 4", count(rows, "row"))
            }
            Fault::RowLength { line, found, rows, dots_help } => {
                write!(
                    f,
                    "found {rows} rows, but line {line} has {}{}",
                    count(found, "square"),
                    advice(dots_help)
                )
            }
            Fault::NoRole { line, text } => {
                write!(
                    f,
                    "line {line}: {text:?} looks like part of a board, but is no row, index, turn or count of this one"
                )
            }
            Fault::Stray(at) => write!(f, "{:?} is not a mark or an empty square", at.char),
            Fault::NotOneMark { text, .. } => write!(f, "{text:?} is not one mark"),
            Fault::OutOfRange { text, highest, .. } => {
                write!(f, "{text} is not a number from 1 to {highest}")
            }
            Fault::MixedMarks(mark) => write!(f, "{mark} and numbers on one board"),
            Fault::ClassicSize(side) => write!(f, "X and O are played on 3 rows, not {side}"),
            Fault::WrongTurn { line, board, turn } => {
                let [said, due] =
                    [turn.other(), *turn].map(|player| board.mode().player_name(player));
                write!(
                    f,
                    "line {line} gives the turn to {said}, but on \"{}\" it is {due}'s",
                    on_one_line(board)
                )
            }
            Fault::TwoReadings { boards, dots_help } => {
                let [first, second] = boards.each_ref().map(on_one_line);
                let advice = if boards[0].mode() == boards[1].mode() {
                    advice(dots_help)
                } else {
                    "; give the mode"
                };
                write!(f, "unclear whether this is \"{first}\" or \"{second}\"{advice}")
            }
        }
    }
}

impl Error for ReadError {}
