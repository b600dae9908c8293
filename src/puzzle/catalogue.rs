//! Reads the catalogue of rated puzzles. They differ up to symmetry, and each is shown in any of
//! its orientations.
//!
//! Each mode has a file, sorted by rating. A line gives a rating, an idea, and the codes of the
//! puzzles that have both. A code has a character for each square, row by row, with `a` to `g` for
//! 10 to 16.
//!
//! ```text
//! 1150 two-threats .1......4 9.8.7....
//! ```
//!
//! The text is read where it lies, so it costs nothing at start-up.

use std::ops::RangeInclusive;

use numtac::{Board, Mark, Mode, Position, symmetric_positions};

use crate::coach::Idea;
use crate::modes;

pub const EMPTY: char = '.';
pub const RADIX: u32 = 17;
const FEW_MOVES: usize = 8;

/// One puzzle of the catalogue, in no particular orientation.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CatalogueEntry {
    pub mode: Mode,
    pub rating: u16,
    pub idea: Idea,
    /// The position as text, which names the puzzle in every orientation.
    pub code: &'static str,
}

/// A catalogue entry in the orientation in which it is shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RatedPuzzle {
    pub entry: CatalogueEntry,
    /// Its index among the entry's orientations.
    pub orientation: usize,
    pub position: Position,
}

/// Returns the catalogue of `mode`, from the easiest.
pub fn entries(mode: Mode) -> impl Iterator<Item = CatalogueEntry> {
    entries_rated(mode, 0..=u16::MAX)
}

pub fn entries_rated(
    mode: Mode,
    ratings: RangeInclusive<u16>,
) -> impl Iterator<Item = CatalogueEntry> {
    let entries_of = move |line: &'static str| {
        let mut words = line.split(' ');
        let rating = words.next()?.parse().ok().filter(|rating| ratings.contains(rating))?;
        let idea = Idea::named(words.next()?)?;
        Some(words.map(move |code| CatalogueEntry { mode, rating, idea, code }))
    };
    modes::info(mode).catalogue.lines().filter_map(entries_of).flatten()
}

impl CatalogueEntry {
    pub fn position(self) -> Position {
        decode(self.mode, self.code)
    }

    /// Returns the puzzle in the orientation that `choose` picks. That is given how many there are,
    /// and its answer wraps round.
    pub fn oriented(self, choose: impl FnOnce(usize) -> usize) -> RatedPuzzle {
        let all = orientations(&self.position());
        let orientation = choose(all.len()) % all.len();
        RatedPuzzle { entry: self, orientation, position: all[orientation] }
    }
}

/// Returns the position of a `code` from the catalogue or the course.
pub(super) fn decode(mode: Mode, code: &str) -> Position {
    let mut board = Board::new(mode);
    for (square, sign) in mode.squares().zip(code.chars()) {
        let mark = match sign {
            EMPTY => continue,
            'X' => Mark::X,
            'O' => Mark::O,
            digit => Mark::Number(digit.to_digit(RADIX).unwrap_or_default() as u8),
        };
        board.put(square, mark).expect("a test reads every code");
    }
    board.try_into().expect("a test reads every code")
}

/// Returns whether `position` has too many moves for a player to try them all.
pub fn has_many_moves(position: &Position) -> bool {
    position.legal_moves().nth(FEW_MOVES).is_some()
}

/// Returns the positions that are the same puzzle as this one. No two look alike.
pub fn orientations(position: &Position) -> Vec<Position> {
    let mut all = Vec::new();
    for numbered in [Some(*position), with_mirrored_numbers(position)].iter().flatten() {
        for image in symmetric_positions(numbered) {
            if !all.contains(&image) {
                all.push(image);
            }
        }
    }
    all
}

fn with_mirrored_numbers(position: &Position) -> Option<Position> {
    let mode = position.mode();
    let mirror_sum = modes::info(mode).mirror_sum?;
    let mut board = Board::new(mode);
    for square in mode.squares() {
        if let Some(number) = position.board().get(square).and_then(Mark::number) {
            board.put(square, Mark::Number(mirror_sum - number)).ok()?;
        }
    }
    board.try_into().ok()
}
