//! A board or a game record that somebody gives the program, in a file or by pasting.

use std::fmt;
use std::io::Read;

use anyhow::{Result, ensure};
use encoding_rs_io::DecodeReaderBytesBuilder;
use numtac::{Board, Mode, Position, ReadError, Record};

pub const MAX_BYTES: u64 = 64 * 1024;

pub enum Imported {
    Board(Board),
    Record(Record),
}

impl Imported {
    /// A record stands for its last position.
    pub fn board(&self) -> Board {
        match self {
            Self::Board(board) => *board,
            Self::Record(record) => *record.position().board(),
        }
    }

    /// A board is a record without moves, if a game reaches it.
    pub fn into_record(self) -> Result<Record> {
        match self {
            Self::Board(board) => Ok(Record::new(Position::try_from(board)?)),
            Self::Record(record) => Ok(record),
        }
    }
}

#[derive(Debug)]
struct SeveralRecords(usize);

impl fmt::Display for SeveralRecords {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "found {} records", self.0)
    }
}

/// A text that starts as a record does is one, unless it is a board under a title such as `Classic:`.
pub fn read(bytes: &[u8], mode: Option<Mode>) -> Result<Imported> {
    ensure!(
        bytes.len() as u64 <= MAX_BYTES,
        "longer than {} KiB, so not a board",
        MAX_BYTES / 1024
    );
    let board = || {
        mode.map_or_else(|| Board::from_reader(bytes), |mode| Board::from_reader_as(bytes, mode))
    };
    let text = encoding_rs::UTF_8.decode(bytes).0;
    if !starts_like_a_record(&text) {
        return Ok(Imported::Board(board()?));
    }
    let records = text.lines().filter(|line| starts_like_a_record(line)).count();
    ensure!(records < 2, SeveralRecords(records));
    let has_moves =
        text.to_lowercase().split(|char: char| !char.is_alphabetic()).any(|word| word == "at");
    match text.parse() {
        Ok(record) => Ok(Imported::Record(record)),
        Err(error) if has_moves => Err(error.into()),
        Err(error) => board()
            .map(Imported::Board)
            .map_err(|other| if text.trim().contains('\n') { other.into() } else { error.into() }),
    }
}

fn starts_like_a_record(text: &str) -> bool {
    let mut words =
        text.split(|char: char| !char.is_alphanumeric()).filter(|word| !word.is_empty());
    words.next().is_some_and(|word| word.parse::<Mode>().is_ok()) && text.contains(':')
}

pub fn is_several(error: &anyhow::Error) -> bool {
    error.is::<SeveralRecords>()
        || error.downcast_ref::<ReadError>().is_some_and(|it| it.boards_found().is_some())
}

/// Turns UTF-16 into UTF-8 as it goes, and leaves anything else as it is.
pub fn as_utf8(reader: impl Read) -> impl Read {
    DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(reader)
}
