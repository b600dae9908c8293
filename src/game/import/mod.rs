//! A board or a game record from outside: a file, one of its lines, or a paste.

mod claim;
mod records;

use claim::Claim;
use numtac::{Board, Mode, NotationError, Position, PositionError, ReadError, Record};
use records::Found;
use thiserror::Error;

pub const MAX_BYTES: usize = 64 * 1024;

#[derive(Debug, Error)]
pub enum ImportError {
    #[error("longer than {} KiB, so not a board", MAX_BYTES / 1024)]
    TooLong,
    #[error("found {0} records")]
    SeveralRecords(usize),
    #[error(
        "found moves without their game; put the mode and a colon first, as in classic: X at 0,0"
    )]
    NoMode,
    #[error("found a record, and a board that it does not lead to; keep one of them")]
    RecordAndBoard,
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

/// What the text says of its board is not so.
#[derive(Debug, Error)]
#[error("the text says \"{said}\", but the verdict is \"{verdict}\"")]
pub struct Contradiction {
    said: String,
    verdict: String,
}

pub struct Imported {
    content: Content,
    /// Each with its line.
    claims: Vec<(Claim, String)>,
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
        let (content, claims) = if text.contains(is_prose_letter) {
            let text = text.replace('\0', "");
            let content = among_words(&text, read_board(bytes, mode), mode);
            (content.map_err(|error| error.garbled_if(is_garbled))?, claims(&text))
        } else {
            (Content::Board(read_board(bytes, mode)?), Vec::new())
        };
        let imported = Self { content, claims, is_garbled };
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

    pub fn contradiction(&self) -> Option<Contradiction> {
        self.claims.iter().find_map(|(claim, said)| {
            let position = self.position().ok().filter(|position| !claim.holds_in(position))?;
            Some(Contradiction { said: said.clone(), verdict: position.verdict() })
        })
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

/// A letter that no square holds.
fn is_prose_letter(char: char) -> bool {
    char.is_alphabetic() && !matches!(char, 'X' | 'x' | 'O' | 'o' | 'B' | 'b')
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|char: char| !char.is_alphanumeric()).filter(|word| !word.is_empty())
}

/// The first line is a title, which may as well say what best play leads to.
fn claims(text: &str) -> Vec<(Claim, String)> {
    let lines = text.trim_start().split(['\n', '\r']).skip(1);
    lines.filter_map(|line| Some((Claim::in_line(line)?, line.trim().into()))).collect()
}

/// `as_board` is what the reader of boards makes of the same text.
fn among_words(
    text: &str,
    as_board: Result<Board, ReadError>,
    mode: Option<Mode>,
) -> Result<Content, ImportError> {
    let (mut certain, titles): (Vec<Found>, Vec<Found>) =
        records::find(text).into_iter().partition(|found| found.has_start_or_move);
    certain.dedup_by(|one, other| one.record == other.record);
    if certain.len() > 1 {
        return Err(ImportError::SeveralRecords(certain.len()));
    }
    match (certain.pop(), as_board) {
        (Some(found), Ok(board)) => record_or_board(found, board),
        (Some(found), Err(_)) => Ok(Content::Record(found.record?)),
        (None, Ok(board)) if mode.is_none() => Ok(Content::Board(with_its_mode(board, text))),
        (None, Ok(board)) => Ok(Content::Board(board)),
        (None, Err(not_a_board)) => without_moves(text, titles, not_a_board).map(Content::Record),
    }
}

/// The words around a board may quote another game. A record that opens the text is no such quote.
fn record_or_board(found: Found, board: Board) -> Result<Content, ImportError> {
    let shows_it = |position: &Position| *position.board() == board;
    match found.record {
        Ok(record) if shows_it(&record.position()) => Ok(Content::Record(record)),
        _ if !found.opens_the_text => Ok(Content::Board(board)),
        Ok(record) if record.positions().iter().any(shows_it) => Ok(Content::Record(record)),
        Ok(_) => Err(ImportError::RecordAndBoard),
        Err(slip) => Err(slip.into()),
    }
}

/// An empty board is a numerical one, unless the words say otherwise.
fn with_its_mode(board: Board, text: &str) -> Board {
    let is_classic = |word: &str| word == "X" || word.parse() == Ok(Mode::Classic);
    let is_empty = board == Board::new(Mode::Numerical);
    if is_empty && words(text).any(is_classic) { Board::new(Mode::Classic) } else { board }
}

/// A text that has no board and no move may be a game that has not begun.
fn without_moves(
    text: &str,
    titles: Vec<Found>,
    not_a_board: ReadError,
) -> Result<Record, ImportError> {
    if let Ok(mode) = text.parse() {
        return Ok(Record::new(Position::new(mode)));
    }
    let is_one_line = !text.trim().contains('\n');
    let words: Vec<&str> = words(text).collect();
    let has_moves = words.iter().any(|word| word.eq_ignore_ascii_case("at"));
    match <[Found; 1]>::try_from(titles) {
        Ok([title]) if title.record.is_ok() || is_one_line || has_moves => Ok(title.record?),
        _ if records::starts_with_a_move(text) => Err(ImportError::NoMode),
        _ if is_one_line && records::has_mark_with_at(&words) => Err(ImportError::NoMode),
        _ => Err(not_a_board.into()),
    }
}
