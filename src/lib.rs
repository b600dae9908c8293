//! The rules of Numerical Tic-Tac-Toe and of classic X and O.
//!
//! A [`Board`] is a grid that takes marks in any order. A [`Position`] is a board that a legal
//! game has reached: it enforces turns, parity and single use.
//!
//! ```
//! use numtac::{Mark, Mode, Move, Outcome, Player, Position, Square};
//!
//! let mut position = Position::new(Mode::Numerical);
//! for (number, row, col) in [(5, 1, 1), (2, 1, 0), (1, 0, 2), (8, 1, 2)] {
//!     position = position.play(Move::new(Square::new(row, col), Mark::Number(number)))?;
//! }
//! assert_eq!(position.outcome(), Some(Outcome::Win(Player::Two)));
//! # Ok::<(), numtac::MoveError>(())
//! ```
#![forbid(unsafe_code)]
#![warn(missing_docs)]

mod notation;
mod rules;
mod text;

pub use notation::NotationError;
pub use rules::{
    Board, Mark, Mode, Move, MoveError, Outcome, Player, Position, PositionError, Record, Square,
};
pub use text::ReadError;
