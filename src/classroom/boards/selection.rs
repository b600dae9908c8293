//! Decides which positions are wanted, and which of them count as the same.

use numtac::{Board, Mode, Position, Square};

const BITS_PER_SQUARE: u32 = 5;
const TURNS_AND_MIRRORS: u8 = 8;

/// A filter on the positions of a mode.
#[derive(Clone, Copy)]
pub struct Selection {
    pub mode: Mode,
    /// Whether finished or unfinished games are wanted, or `None` for both.
    pub finished: Option<bool>,
    /// Whether rotations and mirror images count as one position.
    pub distinct: bool,
}

impl Selection {
    pub fn wants(self, position: &Position) -> bool {
        self.finished.is_none_or(|finished| finished == position.outcome().is_some())
    }

    /// Returns whether the full list has `position` itself, and not another that counts as the
    /// same.
    pub fn lists(self, position: &Position) -> bool {
        let own = code(position.board(), 0);
        let is_least = || (1..TURNS_AND_MIRRORS).all(|view| own <= code(position.board(), view));
        (!self.distinct || is_least()) && self.wants(position)
    }

    /// Returns a key that is equal for positions that count as the same.
    pub(super) fn key(self, position: &Position) -> u128 {
        let views = if self.distinct { TURNS_AND_MIRRORS } else { 1 };
        (0..views).map(|view| code(position.board(), view)).min().expect("there is a view")
    }
}

/// Returns `board` as a number, seen in one of eight ways. The three bits of `view` flip the rows,
/// flip the columns, and swap the two.
fn code(board: &Board, view: u8) -> u128 {
    let last = board.size() - 1;
    let mut code = 0;
    for row in 0..=last {
        for col in 0..=last {
            let row = if view & 1 == 0 { row } else { last - row };
            let col = if view & 2 == 0 { col } else { last - col };
            let square = if view & 4 == 0 { Square::new(row, col) } else { Square::new(col, row) };
            let digit =
                board.get(square).map(|mark| mark.number().unwrap_or(mark.player().number()));
            code = code << BITS_PER_SQUARE | u128::from(digit.unwrap_or(0));
        }
    }
    code
}
