//! Represents the board's lines as bit masks.
//!
//! ```text
//! squares             lines
//!  0  1  2  3         0 to 3   the rows
//!  4  5  6  7         4 to 7   the columns
//!  8  9 10 11         8        the diagonal from the top left
//! 12 13 14 15         9        the diagonal from the top right
//! ```
//!
//! The 3×3 board is numbered in the same way.

use super::moves::{MAX_SQUARES, MoveSet};

const MAX_LINE_LENGTH: usize = 4;
const MAX_LINES: usize = 10;

/// The lines of one board size, in the forms that the search needs.
pub struct Lines {
    pub count: usize,
    /// The squares of each line, as a mask.
    pub squares: [u16; MAX_LINES],
    /// The squares of each line, as a list.
    pub members: [[usize; MAX_LINE_LENGTH]; MAX_LINES],
    /// Every move on each line.
    pub moves: [MoveSet; MAX_LINES],
    /// For each square, a 1 in the byte of each line through it.
    pub bytes_through: [u128; MAX_SQUARES],
}

impl Lines {
    pub const fn new(side: usize) -> Self {
        let count = 2 * side + 2;
        let mut lines = Self {
            count,
            squares: [0; MAX_LINES],
            members: [[0; _]; MAX_LINES],
            moves: [MoveSet::NONE; MAX_LINES],
            bytes_through: [0; MAX_SQUARES],
        };
        let mut step = 0;
        while step < count * side {
            let line = step / side;
            let along = step % side;
            let square = match line {
                _ if line < side => line * side + along,
                _ if line < 2 * side => along * side + line - side,
                _ if line == 2 * side => along * (side + 1),
                _ => (along + 1) * (side - 1),
            };
            lines.squares[line] |= 1 << square;
            lines.members[line][along] = square;
            lines.moves[line] = MoveSet::on_squares(lines.squares[line]);
            lines.bytes_through[square] |= 1 << (u8::BITS as usize * line);
            step += 1;
        }
        lines
    }

    pub fn diagonals(&self) -> &[u16] {
        &self.squares[self.count - 2..self.count]
    }
}
