//! The opening book: the value of every 4×4 position of up to three marks.
//!
//! It has a line for each position of up to two marks, up to symmetry. The line gives the position
//! in the usual notation, and a letter for each legal move, in order: `W`, `D` or `L` for the
//! player who makes it.
//!
//! ```text
//! numerical4 from 1 . . . / . . . . / . . . . / . . . .: DDDD…
//! ```
//!
//! The text is searched where it lies, so it costs nothing at start-up.

#[cfg(feature = "book-maker")]
pub mod maker;

use super::rating::Value;
use super::symmetry::standard_form;
use crate::engine::rules::{Board, Mode, Move, Position};

const BOOK: &str = include_str!("../../../../assets/book.txt");
/// A position with more marks has no line of its own.
const MOST_MARKS: usize = 2;
const SEPARATOR: &str = ": ";
const LETTERS: [(u8, Value); 3] = [(b'W', Value::Win), (b'D', Value::Draw), (b'L', Value::Loss)];

pub fn has_moves_of(position: &Position) -> bool {
    position.mode() == Mode::Numerical4 && position.board().marks().count() <= MOST_MARKS
}

/// The value of a legal move to the player who makes it.
pub fn value_of_move(position: &Position, played: Move) -> Option<Value> {
    if !has_moves_of(position) {
        return None;
    }
    let (standard, symmetry) = standard_form(position);
    let played = Move::new(symmetry.image_of(played.square()), played.mark());
    let index = standard.legal_moves().position(|legal| legal == played)?;
    let heading = format!("{standard}{SEPARATOR}");
    let letters = BOOK.lines().find_map(|line| line.strip_prefix(&heading))?;
    value_of_letter(*letters.as_bytes().get(index)?)
}

/// The value of a position with at least one mark, to the player to move.
pub fn value(position: &Position) -> Option<Value> {
    let mode = position.mode();
    let last_mover = position.turn()?.other();
    let placed = || mode.squares().filter_map(|at| Some(Move::new(at, position.board().get(at)?)));
    if mode != Mode::Numerical4 || placed().count() > MOST_MARKS + 1 {
        return None;
    }
    // Any mark of that player could have been the last.
    let last = placed().find(|played| played.mark().player() == last_mover)?;
    let mut before = Board::new(mode);
    for played in placed().filter(|&played| played != last) {
        before.put(played.square(), played.mark()).ok()?;
    }
    value_of_move(&before.try_into().ok()?, last).map(Value::for_opponent)
}

fn value_of_letter(letter: u8) -> Option<Value> {
    LETTERS.iter().find(|&&(known, _)| known == letter).map(|&(_, value)| value)
}
