//! Reads people's board files and game records.
//!
//! Two readings are a refusal, and so is anything after an unfinished game that may be a move.
//!
//! | Step | Module |
//! |---|---|
//! | Bytes become plain characters | [`text`] |
//! | A record is taken out of them | [`record`] |
//! | Then the boards in printed lists and JSON | [`lists`] |
//! | Then a board that is drawn or typed | [`drawing`], with [`lines`], [`rows`], [`columns`] and [`one_line`] |
//! | Squares become boards, and one of those the reading | [`squares`], [`readings`], [`doubts`] |
//! | The words that are left may hold no play | [`leftovers`], [`prose`] |

mod api;
mod columns;
mod doubts;
mod drawing;
mod error;
mod leftovers;
mod lines;
mod lists;
mod one_line;
mod prose;
mod readings;
mod record;
mod rows;
mod squares;
mod text;

pub use error::ReadError;
use error::ReadErrorKind;
use prose::Claim;

use crate::engine::rules::{Board, Mode, Position, PositionError, Record};

/// A board or a record from a file, one of its lines, or a paste.
pub struct Imported {
    board: Board,
    record: Option<Record>,
    /// The verdicts that are written after the board, each with its line.
    claims: Vec<(Claim, String)>,
}

impl Imported {
    /// The size of the longest text that is read.
    pub const MAX_BYTES: usize = error::MAX_BYTES;

    /// Reads a board or a record. `mode` settles what the text leaves open, and must agree with the
    /// rest.
    pub fn read(bytes: &[u8], mode: Option<Mode>) -> Result<Self, ReadError> {
        let imported = Self::read_in_any_mode(bytes, mode)?;
        let found = imported.board.mode();
        match mode {
            Some(asked) if asked != found => Err(ReadErrorKind::WrongMode { found, asked }.into()),
            _ => Ok(imported),
        }
    }

    fn read_in_any_mode(bytes: &[u8], mode: Option<Mode>) -> Result<Self, ReadError> {
        let text = text::decode(bytes)?;
        let imported = match one_line::as_the_whole_text(&text, mode) {
            Some(board) => Ok(Self { board, record: None, claims: Vec::new() }),
            None => Self::among_words(&text, mode),
        };
        imported.map_err(|fault| ReadError::in_text(fault, &text))
    }

    fn among_words(text: &str, mode: Option<Mode>) -> Result<Self, ReadErrorKind> {
        let mut rest = text::without_quoting(text);
        let record = record::take(&mut rest)?;
        if !lines::has_a_marked_line(&rest) {
            rest = text::without_shared_prefix(&rest);
        }
        let mut boards = lists::take(&mut rest, mode)?;
        let is_only_source = record.is_none() && boards.is_empty();
        match drawing::take(&mut rest, mode) {
            Ok(board) => boards.push(board),
            Err(fault) if is_only_source => return Self::record_without_moves_or(text, fault),
            // Beside a record or a list there need be no drawing, but then no row either.
            Err(_) => lines::check_for_rows(&rest)?,
        }
        let board = match (&record, &boards[..]) {
            (Some(record), _) => last_board(record, &boards)?,
            (None, &[board]) if mode.is_none() => prose::with_its_mode(board, text),
            (None, &[board]) => board,
            (None, _) => return Err(ReadErrorKind::Several(boards.len(), "boards")),
        };
        leftovers::check(&rest, &board)?;
        Ok(Self { board, record, claims: prose::claims(&rest) })
    }

    /// Reads a text with neither a move nor a board, which may still name a game. Otherwise it
    /// fails with `no_board`.
    fn record_without_moves_or(text: &str, no_board: ReadErrorKind) -> Result<Self, ReadErrorKind> {
        if leftovers::has_a_move(text) && lines::check_for_rows(text).is_ok() {
            return Err(ReadErrorKind::NoMode);
        }
        let named =
            record::without_moves(text).filter(|_| matches!(no_board, ReadErrorKind::NoBoard));
        let record = named.ok_or(no_board)??;
        Ok(Self { board: *record.position().board(), record: Some(record), claims: Vec::new() })
    }

    /// Returns the board, which for a record is its last position.
    pub fn board(&self) -> Board {
        self.board
    }

    /// Returns a warning if the text gives a verdict that is not the board's.
    pub fn contradiction(&self) -> Option<String> {
        self.claims.iter().find_map(|(claim, said)| {
            let position = Position::try_from(self.board).ok().filter(|it| !claim.holds_in(it))?;
            Some(format!("the text says {said:?}, but the verdict is {:?}", position.verdict()))
        })
    }

    /// Returns the game. A board is a record without moves, if a game reaches it.
    pub fn into_record(self) -> Result<Record, PositionError> {
        self.record.map_or_else(|| Position::try_from(self.board).map(Record::new), Ok)
    }
}

/// Returns the record's last board, after checking that the `boards` beside it are of its game.
fn last_board(record: &Record, boards: &[Board]) -> Result<Board, ReadErrorKind> {
    let is_reached = |board: &Board| {
        record.positions().iter().any(|position| position.board().rows() == board.rows())
    };
    match boards.iter().find(|board| !is_reached(board)) {
        Some(&other) => Err(ReadErrorKind::RecordAndBoard(other)),
        None => Ok(*record.position().board()),
    }
}
