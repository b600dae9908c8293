//! Measures how much of a game is left.

use crate::engine::rules::Position;

/// The most empty squares of a small position, in which everything is worked out exactly in
/// milliseconds.
const SMALL_UP_TO_EMPTY: u8 = 9;

pub fn empty_squares(position: &Position) -> u8 {
    position.board().empty_count() as u8
}

/// Returns whether `position` has few empty squares. One that is not small is called open.
pub fn is_small(position: &Position) -> bool {
    empty_squares(position) <= SMALL_UP_TO_EMPTY
}
