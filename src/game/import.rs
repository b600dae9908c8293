//! A board or a game record from outside: a file, one of its lines, or a paste.

use numtac::{Board, Mode, NotationError, Position, PositionError, ReadError, Record};
use thiserror::Error;

pub const MAX_BYTES: usize = 64 * 1024;

#[derive(Debug, Error)]
pub enum ImportError {
    #[error("longer than {} KiB, so not a board", MAX_BYTES / 1024)]
    TooLong,
    #[error("found {0} records")]
    SeveralRecords(usize),
    #[error("this is a {found} board, but --mode says {asked}")]
    WrongMode { found: Mode, asked: Mode },
    #[error(transparent)]
    Board(#[from] ReadError),
    #[error(transparent)]
    Record(#[from] NotationError),
    #[error(transparent)]
    Unreachable(#[from] PositionError),
    /// The text shows signs of another encoding, which may be the real cause.
    #[error("{0}; save the file as UTF-8")]
    Garbled(Box<ImportError>),
}

impl ImportError {
    /// Whether the text holds several boards or records.
    pub fn is_several(&self) -> bool {
        match self {
            Self::SeveralRecords(_) => true,
            Self::Board(error) => error.boards_found().is_some(),
            _ => false,
        }
    }

    fn garbled_if(self, is_garbled: bool) -> Self {
        match self {
            // The reader of boards gives that advice itself.
            Self::Board(_) => self,
            _ if is_garbled => Self::Garbled(Box::new(self)),
            _ => self,
        }
    }
}

pub struct Imported {
    content: Content,
    is_garbled: bool,
}

enum Content {
    Board(Board),
    Record(Record),
}

impl Imported {
    /// `mode` settles what the text leaves open, and must agree with the rest.
    pub fn read(bytes: &[u8], mode: Option<Mode>) -> Result<Self, ImportError> {
        if bytes.len() > MAX_BYTES {
            return Err(ImportError::TooLong);
        }
        let (text, _, _) = encoding_rs::UTF_8.decode(bytes);
        let is_garbled = text.contains(['\0', char::REPLACEMENT_CHARACTER]);
        let content = content(&text.replace('\0', ""), || read_board(bytes, mode));
        let content = content.map_err(|error| error.garbled_if(is_garbled))?;
        let imported = Self { content, is_garbled };
        let found = imported.board().mode();
        match mode {
            Some(asked) if asked != found => {
                Err(ImportError::WrongMode { found, asked }.garbled_if(is_garbled))
            }
            _ => Ok(imported),
        }
    }

    /// A record stands for its last position.
    pub fn board(&self) -> Board {
        match &self.content {
            Content::Board(board) => *board,
            Content::Record(record) => *record.position().board(),
        }
    }

    /// Fails if no game reaches the board.
    pub fn position(&self) -> Result<Position, ImportError> {
        let position = Position::try_from(self.board());
        position.map_err(|error| ImportError::from(error).garbled_if(self.is_garbled))
    }

    /// A board is a record without moves.
    pub fn into_record(self) -> Result<Record, ImportError> {
        match self.content {
            Content::Board(_) => self.position().map(Record::new),
            Content::Record(record) => Ok(record),
        }
    }
}

fn read_board(bytes: &[u8], mode: Option<Mode>) -> Result<Board, ReadError> {
    match mode {
        Some(mode) => Board::from_reader_as(bytes, mode),
        None => Board::from_reader(bytes),
    }
}

/// A text that starts as a record does is one, unless it is a board under a title such as `Classic:`.
fn content(
    text: &str,
    as_board: impl FnOnce() -> Result<Board, ReadError>,
) -> Result<Content, ImportError> {
    if !starts_like_a_record(text) {
        return Ok(Content::Board(as_board()?));
    }
    let records = text.lines().filter(|line| starts_like_a_record(line)).count();
    if records > 1 {
        return Err(ImportError::SeveralRecords(records));
    }
    let not_a_record = match text.parse::<Record>() {
        Ok(record) => return Ok(Content::Record(record)),
        Err(error) if has_moves(text) => return Err(error.into()),
        Err(error) => error,
    };
    let is_one_line = !text.trim().contains('\n');
    match as_board() {
        Ok(board) => Ok(Content::Board(board)),
        Err(_) if is_one_line => Err(not_a_record.into()),
        Err(not_a_board) => Err(not_a_board.into()),
    }
}

fn starts_like_a_record(text: &str) -> bool {
    let mut words = text.split(|char: char| !char.is_alphanumeric());
    let first = words.find(|word| !word.is_empty());
    first.is_some_and(|word| word.parse::<Mode>().is_ok()) && text.contains(':')
}

fn has_moves(text: &str) -> bool {
    text.split(|char: char| !char.is_alphabetic()).any(|word| word.eq_ignore_ascii_case("at"))
}
