//! Implements the library's public ways to read a board.

use std::fs::File;
use std::io::Read;
use std::path::Path;
use std::str::FromStr;

use super::Imported;
use super::error::{ReadError, ReadErrorKind};
use crate::engine::rules::{Board, Mode};

impl Board {
    /// Reads a board file: three lines of `X`, `O` or space, or any form in `docs/board-files.md`.
    ///
    /// The marks tell the mode; an empty board is a numerical one unless a word says classic.
    /// A record stands for its last position. Whether a legal game reaches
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
        Self::from_reader(File::open(path).map_err(ReadErrorKind::Io)?)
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
        read(reader, None)
    }

    /// Reads a board as [`Board::from_reader`] does, with `mode` to settle what the text leaves
    /// open. A board that is clearly of another mode is returned as it is.
    ///
    /// # Errors
    ///
    /// As for [`Board::from_file`].
    ///
    /// ```
    /// use numtac::{Board, Mode};
    ///
    /// let board = Board::from_reader_as(&b"0 0 2 / 0 1 0 / 0 0 0"[..], Mode::Classic)?;
    /// assert_eq!(board.rows(), ["  O", " X ", "   "]);
    /// # Ok::<(), numtac::ReadError>(())
    /// ```
    pub fn from_reader_as(reader: impl Read, mode: Mode) -> Result<Self, ReadError> {
        read(reader, Some(mode))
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
        read(text.as_bytes(), None)
    }
}

fn read(reader: impl Read, mode: Option<Mode>) -> Result<Board, ReadError> {
    let mut bytes = Vec::new();
    let mut limited = reader.take(Imported::MAX_BYTES as u64 + 1);
    limited.read_to_end(&mut bytes).map_err(ReadErrorKind::Io)?;
    Ok(Imported::read_in_any_mode(&bytes, mode)?.board)
}
