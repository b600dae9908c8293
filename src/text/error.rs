use std::error::Error;
use std::{fmt, io};

use super::decode::MAX_BYTES;
use super::glyph::Glyph;
use crate::{Board, Mark};

/// Why no board could be read. `Display` names the cause, with its line and column where it has
/// one, and escapes control characters.
///
/// ```
/// let error = "XOZ\n...\n...".parse::<numtac::Board>().unwrap_err();
/// assert!(error.to_string().starts_with("line 1, column 3: 'Z'"));
/// ```
#[derive(Debug)]
pub struct ReadError(pub(super) Fault);

#[derive(Debug)]
pub(super) enum Fault {
    Io(io::Error),
    TooLong,
    Binary,
    NoBoard,
    RowCount(usize),
    RowLength { line: usize, found: usize, rows: usize },
    Stray(Glyph),
    NotOneMark { at: Glyph, text: String },
    OutOfRange { at: Glyph, text: String, highest: usize },
    MixedMarks(Mark),
    ClassicSize(usize),
    TwoReadings(Box<[Board; 2]>),
}

impl Fault {
    /// Of several failed readings, the one that came furthest explains the text best.
    pub fn progress(&self) -> u8 {
        match self {
            Self::NoBoard => 0,
            Self::RowCount(_) => 1,
            Self::RowLength { .. } => 2,
            _ => 3,
        }
    }
}

const USE_DOTS: &str = "write empty squares as dots";

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let count = |number: usize, noun: &str| {
            format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
        };
        match &self.0 {
            Fault::Io(error) => write!(f, "{error}"),
            Fault::TooLong => write!(f, "longer than {} KiB, so not a board", MAX_BYTES / 1024),
            Fault::Binary => write!(f, "binary data, not a board; save it as plain text"),
            Fault::NoBoard => write!(f, "no board found"),
            Fault::RowCount(rows @ ..3) => write!(f, "found {}; {USE_DOTS}", count(*rows, "row")),
            Fault::RowCount(rows) => write!(f, "found {rows} rows, which do not make one board"),
            Fault::RowLength { line, found, rows } => write!(
                f,
                "found {rows} rows, but line {line} has {}; {USE_DOTS}",
                count(*found, "square")
            ),
            Fault::Stray(at) => write!(f, "{at}: {:?} is not a mark or an empty square", at.char),
            Fault::NotOneMark { at, text } => write!(f, "{at}: {text:?} is not one mark"),
            Fault::OutOfRange { at, text, highest } => {
                write!(f, "{at}: {text} is not a number from 1 to {highest}")
            }
            Fault::MixedMarks(mark) => write!(f, "{mark} and numbers on one board"),
            Fault::ClassicSize(side) => write!(f, "X and O are played on 3 rows, not {side}"),
            Fault::TwoReadings(boards) => {
                let [first, second] = boards.map(|board| board.to_string().replace('\n', " / "));
                write!(f, "unclear whether this is \"{first}\" or \"{second}\"; {USE_DOTS}")
            }
        }
    }
}

impl Error for ReadError {}
