//! The rated puzzles. They differ up to symmetry, and each is shown in any of its orientations.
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

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CatalogueEntry {
    pub mode: Mode,
    pub rating: u16,
    pub idea: Idea,
    /// Names the puzzle in every orientation.
    pub code: &'static str,
}

/// An entry as it is shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RatedPuzzle {
    pub entry: CatalogueEntry,
    /// Its place among the entry's orientations.
    pub orientation: usize,
    pub position: Position,
}

/// From the easiest.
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

    /// `choose` is given how many orientations there are. Its answer wraps round.
    pub fn oriented(self, choose: impl FnOnce(usize) -> usize) -> RatedPuzzle {
        let all = orientations(&self.position());
        let orientation = choose(all.len()) % all.len();
        RatedPuzzle { entry: self, orientation, position: all[orientation] }
    }
}

/// `code` is one of the catalogue's or the course's.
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

/// Whether it has too many moves to try them all.
pub fn has_many_moves(position: &Position) -> bool {
    position.legal_moves().nth(FEW_MOVES).is_some()
}

/// The positions that are the same puzzle as this one. No two look alike.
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
