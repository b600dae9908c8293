//! Looks up the opening book, which rates every 4×4 position of up to three marks.
//!
//! It has a line for each position of up to two marks, up to symmetry. The line gives the position
//! in the usual notation, and a sign for each legal move, in order: `-` if it draws, and otherwise
//! its distance, with `a` to `g` for 10 to 16. An odd distance is a win for the player who makes it.
//!
//! ```text
//! numerical4 from 1 . . . / . . . . / . . . . / . . . .: -------f----…
//! ```
//!
//! The text is searched where it lies, so it costs nothing at start-up.

#[cfg(feature = "book-maker")]
pub mod maker;

use super::rating::{Rating, Value};
use super::size::empty_squares;
use super::symmetry::standard_form;
use crate::engine::rules::{Board, Mode, Move, Position};

const BOOK: &str = include_str!("../../../../assets/book.txt");
/// The most marks of a position that has a line of its own in the book.
const MAX_MARKS: usize = 2;
const SEPARATOR: &str = ": ";
const RADIX: u32 = 17;

/// Returns every legal move with its rating, in order, if the book has `position`.
pub fn rated_moves(position: &Position) -> Option<Vec<(Move, Rating)>> {
    if position.mode() != Mode::Numerical4 || position.board().mark_count() > MAX_MARKS {
        return None;
    }
    let (standard, symmetry) = standard_form(position);
    let heading = format!("{standard}{SEPARATOR}");
    let signs = BOOK.lines().find_map(|line| line.strip_prefix(&heading))?;
    let listed: Vec<(Move, char)> = standard.legal_moves().zip(signs.chars()).collect();
    let rated = |played: Move| {
        let image = Move::new(symmetry.image_of(played.square()), played.mark());
        let &(_, sign) = listed.iter().find(|(other, _)| *other == image)?;
        Some((played, rating_of_sign(sign, position)))
    };
    position.legal_moves().map(rated).collect()
}

pub fn rating_of_move(position: &Position, played: Move) -> Option<Rating> {
    rated_moves(position)?.into_iter().find(|&(other, _)| other == played).map(|(_, rating)| rating)
}

/// Returns the rating of a position with at least one mark, for the player to move.
pub fn rating(position: &Position) -> Option<Rating> {
    let mode = position.mode();
    let last_mover = position.turn()?.other();
    let placed = || mode.squares().filter_map(|at| Some(Move::new(at, position.board().get(at)?)));
    if mode != Mode::Numerical4 || placed().count() > MAX_MARKS + 1 {
        return None;
    }
    // Any mark of that player could have been the last.
    let last = placed().find(|played| played.mark().player() == last_mover)?;
    let mut before = Board::new(mode);
    for played in placed().filter(|&played| played != last) {
        before.put(played.square(), played.mark()).ok()?;
    }
    let Rating { value, plies } = rating_of_move(&before.try_into().ok()?, last)?;
    Some(Rating { value: value.for_opponent(), plies: plies.map(|plies| plies - 1) })
}

/// Returns the rating that the book's `sign` gives a move in `position`.
fn rating_of_sign(sign: char, position: &Position) -> Rating {
    match sign.to_digit(RADIX).map(|plies| plies as u8) {
        Some(plies) if plies % 2 == 1 => Rating { value: Value::Win, plies: Some(plies) },
        Some(plies) => Rating { value: Value::Loss, plies: Some(plies) },
        None => Rating { value: Value::Draw, plies: Some(empty_squares(position)) },
    }
}
