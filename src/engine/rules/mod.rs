//! Implements the rules of every mode, with no I/O and no dependencies.

mod board;
mod error;
mod mode;
mod moves;
mod player;
mod position;
mod reach;
mod record;

pub use board::Board;
pub use error::MoveError;
pub use mode::Mode;
pub use moves::{Mark, Move, Square};
pub use player::{Outcome, Player};
pub use position::Position;
pub use reach::PositionError;
pub use record::Record;
