//! Chooses among the ways to read a board.

use super::error::ReadErrorKind;
use super::squares::{self, Content};
use crate::engine::rules::{Board, Mode};

/// How strongly the text supports a reading. Only the best supported readings compete.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Evidence {
    /// Something has been trimmed, or is a margin.
    Inferred,
    /// Every square is written, if only as a blank between separators.
    Written,
    /// Indices above and beside the board confirm each other.
    Indexed,
}

/// One way to divide a text into squares.
pub struct Cut {
    pub squares: Result<Vec<Content>, ReadErrorKind>,
    pub evidence: Evidence,
}

impl Cut {
    pub fn new<'a>(texts: impl IntoIterator<Item = &'a str>, is_written: bool) -> Self {
        let squares: Result<Vec<Content>, ReadErrorKind> =
            texts.into_iter().map(Content::of).collect();
        let is_firm = is_written && !squares.as_deref().is_ok_and(squares::mix_empty_signs);
        Self { squares, evidence: if is_firm { Evidence::Written } else { Evidence::Inferred } }
    }
}

/// One way to read a text as a board.
pub struct Reading {
    pub board: Board,
    pub evidence: Evidence,
    /// What else the same squares could be.
    pub doubt: Option<ReadErrorKind>,
    /// The lines that it accounts for.
    pub used: Vec<usize>,
}

/// Returns one of the best `readings` if they agree, and `None` if there are none.
pub fn choose(
    mut readings: Vec<Reading>,
    mode: Option<Mode>,
) -> Option<Result<Reading, ReadErrorKind>> {
    for reading in &mut readings {
        reading.board = in_mode(reading.board, mode);
    }
    let is_of_the_mode = |reading: &Reading| Some(reading.board.mode()) == mode;
    if readings.iter().any(is_of_the_mode) {
        readings.retain(is_of_the_mode);
    }
    let best = readings.iter().map(|reading| reading.evidence).max()?;
    let mut rivals = readings.into_iter().filter(|reading| reading.evidence == best);
    let mut first = rivals.next()?;
    Some(match (rivals.find(|rival| rival.board != first.board), first.doubt.take()) {
        (Some(rival), _) => Err(ReadErrorKind::two_boards(first.board, rival.board)),
        (None, Some(doubt)) => Err(doubt),
        (None, None) => Ok(first),
    })
}

/// Returns `board` in `mode` if it is empty, since an empty board does not tell its mode.
pub fn in_mode(board: Board, mode: Option<Mode>) -> Board {
    let fitting = mode.filter(|mode| mode.size() == board.size() && board.mark_count() == 0);
    fitting.map_or(board, Board::new)
}
