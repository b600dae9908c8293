//! The public ways to read a board, and the choice between readings.

use std::collections::BTreeSet;
use std::fs::File;
use std::io::Read;
use std::path::Path;
use std::str::FromStr;

use super::decode::{MAX_BYTES, decode};
use super::error::{Fault, ReadError};
use super::glyph::Line;
use super::rows::{self, Kind};
use super::split::{Reading, split};
use super::{indices, lines, marks, one_line};
use crate::{Board, Mode};

impl Board {
    /// Reads a board file: three lines of `X`, `O` or space, or any form in `docs/commands.md`.
    ///
    /// The marks tell the mode; an empty board is a numerical one. Whether a legal game reaches
    /// the board is not checked here, but by [`Board::verdict`].
    ///
    /// # Errors
    ///
    /// The file cannot be read, is longer than 64 KiB, or does not hold exactly one clear board.
    ///
    /// ```
    /// let board = numtac::Board::from_file("assets/boards/x-wins.txt")?;
    /// assert_eq!(board.rows(), ["OX ", "OX ", " X "]);
    /// # Ok::<(), numtac::ReadError>(())
    /// ```
    pub fn from_file(path: impl AsRef<Path>) -> Result<Self, ReadError> {
        Self::from_reader(File::open(path).map_err(|error| ReadError(Fault::Io(error)))?)
    }

    /// Reads a board from a stream, as [`Board::from_file`] does from a file.
    ///
    /// # Errors
    ///
    /// As for [`Board::from_file`].
    ///
    /// ```
    /// let endless = std::io::repeat(b'X');
    /// assert!(numtac::Board::from_reader(endless).is_err());
    /// ```
    pub fn from_reader(reader: impl Read) -> Result<Self, ReadError> {
        let mut bytes = Vec::new();
        let limited = reader.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes);
        limited.map_err(Fault::Io).and_then(|_| parse(&bytes)).map_err(ReadError)
    }
}

/// Reads a board from text, as [`Board::from_file`] does from a file.
///
/// ```
/// use numtac::{Board, Mode};
///
/// let board: Board = ". . 1 / 2 5 8 / . . .".parse()?;
/// assert_eq!(board.mode(), Mode::Numerical);
/// # Ok::<(), numtac::ReadError>(())
/// ```
impl FromStr for Board {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        parse(text.as_bytes()).map_err(ReadError)
    }
}

fn parse(bytes: &[u8]) -> Result<Board, Fault> {
    if bytes.len() > MAX_BYTES {
        return Err(Fault::TooLong);
    }
    let lines = lines::tidy(&decode(bytes)?);
    let of_kind = |kind| lines.iter().filter(move |line| rows::kind(line) == kind);
    let stray_in =
        |line: &Line| indices::after_letter(line).iter().copied().find(|glyph| !glyph.belongs());
    let doubt = of_kind(Kind::Doubtful).find_map(stray_in);
    // A doubtful line passes for a title only beside a board that is whole without it.
    let board = rows::body(&lines).and_then(|body| read_body(body, doubt.is_none()));
    let stray = match &board {
        Err(Fault::NoBoard | Fault::RowCount(_) | Fault::RowLength { .. }) => doubt,
        _ => None,
    };
    let model = of_kind(Kind::Row).next();
    let mut texts = of_kind(Kind::Doubtful).chain(of_kind(Kind::Prose));
    let spoiled = texts
        .find(|text| model.is_some_and(|row| rows::is_spoiled_row(text, row)))
        .and_then(stray_in);
    spoiled.or(stray).map_or(board, |stray| Err(Fault::Stray(stray)))
}

fn read_body(body: &[Line], blank_rows: bool) -> Result<Board, Fault> {
    let first = body.iter().position(|line| rows::kind(line) == Kind::Row);
    let below_header =
        first.filter(|&first| indices::is_header(&body[first])).map(|header| &body[header + 1..]);
    let written = |side| {
        let choices =
            [body].into_iter().chain(below_header).filter_map(|body| rows::written(body, side));
        choices.flat_map(|rows| split(&rows)).collect()
    };
    let indexed = |body| -> Vec<Reading> {
        let choices = sides().filter_map(|side| indices::strip(&rows::written(body, side)?));
        choices.flat_map(|rows| split(&rows)).collect()
    };
    // From the plainest explanation of the text to the least plain. The larger side goes first,
    // or its empty last row and column could pass for a spreadsheet's leftovers.
    let surely_indexed =
        indices::stand_apart(&rows::marked(body)).then_some(body).into_iter().chain(below_header);
    let explanations = match surely_indexed.map(indexed).find(|readings| !readings.is_empty()) {
        // Indices that are both above and beside, or that stand apart, are not numbers in play.
        Some(readings) => vec![readings],
        None => {
            let unwritten = sides().flat_map(|side| unwritten(body, side, blank_rows)).collect();
            sides().rev().map(written).chain([unwritten, indexed(body)]).collect()
        }
    };
    only_board(explanations, rows::marked(body).len())
}

fn sides() -> impl DoubleEndedIterator<Item = usize> {
    Mode::ALL.iter().map(|mode| mode.size()).collect::<BTreeSet<_>>().into_iter()
}

/// Readings with fewer lines of marks than rows: blank lines are rows, or one line holds them all.
fn unwritten(body: &[Line], side: usize, blank_rows: bool) -> Vec<Reading> {
    let marked = rows::marked(body);
    let mut readings =
        if let [line] = &marked[..] { one_line::readings(line, side) } else { Vec::new() };
    if blank_rows && marked.len() < side {
        readings.extend(rows::with_blank_rows(body, side).iter().flat_map(|rows| split(rows)));
    }
    readings
}

/// The board of the first explanation that gives one, if its readings agree. Failing that, the
/// most telling fault.
fn only_board(explanations: Vec<Vec<Reading>>, marked_rows: usize) -> Result<Board, Fault> {
    let mut fault = if marked_rows == 0 { Fault::NoBoard } else { Fault::RowCount(marked_rows) };
    for readings in explanations {
        let mut found = None;
        for reading in readings {
            match (reading.and_then(|grid| marks::board(&grid)), found) {
                (Ok(board), Some(first)) if board != first => {
                    return Err(Fault::TwoReadings(Box::new([first, board])));
                }
                (Ok(board), _) => found = Some(board),
                (Err(other), _) if marked_rows > 0 && other.progress() > fault.progress() => {
                    fault = other
                }
                (Err(_), _) => {}
            }
        }
        if let Some(board) = found {
            return Ok(board);
        }
    }
    Err(fault)
}
