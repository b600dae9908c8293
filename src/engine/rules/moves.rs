use std::fmt;

use super::Player;

/// A place on the board. Rows and columns count from 0, from the top left.
///
/// ```
/// let square = numtac::Square::new(0, 2);
/// assert_eq!((square.row(), square.col()), (0, 2));
/// assert_eq!(square.to_string(), "0,2");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Square {
    row: usize,
    col: usize,
}

impl Square {
    /// Returns the square at `row` and `col`. A board refuses one that lies outside it.
    pub const fn new(row: usize, col: usize) -> Self {
        Self { row, col }
    }

    /// Returns the row, from the top.
    pub const fn row(self) -> usize {
        self.row
    }

    /// Returns the column, from the left.
    pub const fn col(self) -> usize {
        self.col
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{},{}", self.row, self.col)
    }
}

/// What a player puts on a square.
///
/// ```
/// use numtac::{Mark, Player};
///
/// assert_eq!(Mark::Number(8).player(), Player::Two);
/// assert_eq!(Mark::Number(8).number(), Some(8));
/// assert_eq!(Mark::X.to_string(), "X");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Mark {
    /// Player 1's mark in the classic game.
    X,
    /// Player 2's mark in the classic game.
    O,
    /// A number: odd for Player 1, even for Player 2.
    Number(u8),
}

impl Mark {
    /// Returns the player who owns this mark.
    pub const fn player(self) -> Player {
        match self {
            Self::X => Player::One,
            Self::Number(number) if number % 2 == 1 => Player::One,
            Self::O | Self::Number(_) => Player::Two,
        }
    }

    /// Returns the number, unless this is an X or an O.
    pub const fn number(self) -> Option<u8> {
        match self {
            Self::Number(number) => Some(number),
            Self::X | Self::O => None,
        }
    }
}

impl fmt::Display for Mark {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::X => f.pad("X"),
            Self::O => f.pad("O"),
            Self::Number(number) => f.pad(&number.to_string()),
        }
    }
}

/// A mark and the square that it goes on.
///
/// ```
/// use numtac::{Mark, Move, Square};
///
/// let centre = Move::new(Square::new(1, 1), Mark::Number(5));
/// assert_eq!(centre.to_string(), "5 at 1,1");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Move {
    square: Square,
    mark: Mark,
}

impl Move {
    /// Returns the move that puts `mark` on `square`. A position decides whether that is legal.
    pub const fn new(square: Square, mark: Mark) -> Self {
        Self { square, mark }
    }

    /// Returns where the mark goes.
    pub const fn square(self) -> Square {
        self.square
    }

    /// Returns what is placed.
    pub const fn mark(self) -> Mark {
        self.mark
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("{} at {}", self.mark, self.square))
    }
}
