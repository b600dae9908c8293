//! A 4x4 board as [`Board::rows`] writes it, in which only the columns tell where a number stands.

use crate::engine::rules::{Board, Mark, Mode};

/// Two characters, and the space after them.
const SQUARE_WIDTH: usize = 3;

/// `None` unless `text` is such rows to the last space.
pub fn board(text: &str) -> Option<Board> {
    let lines: Vec<&str> = text.lines().collect();
    let mut board = Board::new(Mode::Numerical4);
    for square in board.mode().squares() {
        let start = square.col() * SQUARE_WIDTH;
        let written = lines.get(square.row())?.get(start..start + SQUARE_WIDTH - 1)?;
        if let Ok(number) = written.trim_start().parse() {
            board.put(square, Mark::Number(number)).ok()?;
        }
    }
    (board.rows() == lines).then_some(board)
}
