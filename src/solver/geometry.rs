//! The board's lines as bit masks, and its symmetries.

use std::sync::LazyLock;

use super::state::{Plies, bits};

/// Tables have this many entries, so that any four-bit index is in bounds.
pub const SLOTS: usize = 16;
const MAX_SIDE: usize = 4;

pub struct Lines {
    pub count: usize,
    /// By line: its squares.
    pub squares: [u16; SLOTS],
    /// By line: every move on it.
    pub plies: [Plies; SLOTS],
    /// By square: every move on it.
    pub square_plies: [Plies; SLOTS],
    /// By square: the lines through it.
    pub through: [u16; SLOTS],
    /// By square: a 1 in the byte of each line through it.
    pub bytes_through: [u128; SLOTS],
}

impl Lines {
    pub const fn new(side: usize) -> Self {
        let count = 2 * side + 2;
        let mut lines = Self {
            count,
            squares: [0; SLOTS],
            plies: [Plies::NONE; SLOTS],
            square_plies: [Plies::NONE; SLOTS],
            through: [0; SLOTS],
            bytes_through: [0; SLOTS],
        };
        let mut step = 0;
        while step < count * side {
            let (line, along) = (step / side, step % side);
            let square = match line {
                _ if line < side => line * side + along,
                _ if line < 2 * side => along * side + line - side,
                _ if line == 2 * side => along * (side + 1),
                _ => (along + 1) * (side - 1),
            };
            lines.squares[line] |= 1 << square;
            lines.plies[line] = Plies::on(lines.squares[line]);
            lines.square_plies[square] = Plies::on(1 << square);
            lines.through[square] |= 1 << line;
            lines.bytes_through[square] |= 1 << (8 * line);
            step += 1;
        }
        lines
    }
}

/// A way to move the squares that takes lines to lines: 8 on 3×3, and 32 on 4×4.
pub struct Symmetry {
    pub image: Vec<u8>,
    moved: u16,
    /// The moves that it does not take to an earlier square.
    earliest: Plies,
}

/// The symmetries that leave every placed mark where it is.
pub fn symmetries(side: usize, empty: u16) -> impl Iterator<Item = &'static Symmetry> {
    static BY_SIDE: [LazyLock<Vec<Symmetry>>; 2] =
        [LazyLock::new(|| all(MAX_SIDE - 1)), LazyLock::new(|| all(MAX_SIDE))];
    BY_SIDE[usize::from(side == MAX_SIDE)]
        .iter()
        .filter(move |symmetry| symmetry.moved & !empty == 0)
}

#[inline]
pub fn is_symmetric(side: usize, empty: u16) -> bool {
    // No symmetry but the identity leaves more than `side` squares in place.
    empty.count_ones() as usize >= side * side - side && symmetries(side, empty).nth(1).is_some()
}

/// One move out of each set that the symmetries make equal.
#[inline]
pub fn distinct(plies: Plies, side: usize, empty: u16) -> Plies {
    if !is_symmetric(side, empty) {
        return plies;
    }
    symmetries(side, empty).fold(plies, |plies, symmetry| plies & symmetry.earliest)
}

#[inline]
pub fn empty_diagonals(side: usize, empty: u16) -> u64 {
    let lines = if side == MAX_SIDE {
        &const { Lines::new(MAX_SIDE) }
    } else {
        &const { Lines::new(MAX_SIDE - 1) }
    };
    lines.squares[2 * side..lines.count]
        .iter()
        .filter(|&&diagonal| empty & diagonal == diagonal)
        .count() as u64
}

/// Rows are reordered so that opposite ones stay opposite; columns follow, mirrored or not.
fn all(side: usize) -> Vec<Symmetry> {
    let last = side - 1;
    let is_outer = |index: usize| index == 0 || index == last;
    let reorder = |index: usize, how: usize| {
        let index = if how & 1 != 0 && side == MAX_SIDE { index ^ 1 } else { index };
        let flips = if is_outer(index) { how & 2 != 0 } else { how & 4 != 0 };
        if flips { last - index } else { index }
    };
    let image = |how: usize| -> Vec<u8> {
        let to = |square: usize| {
            let (row, col) = (reorder(square / side, how), reorder(square % side, how));
            let col = if how & 8 != 0 { last - col } else { col };
            if how & 16 != 0 { col * side + row } else { row * side + col }
        };
        (0..side * side).map(|square| to(square) as u8).collect()
    };
    let mut images: Vec<Vec<u8>> = (0..32).map(image).collect();
    images.sort();
    images.dedup();
    let symmetry = |image: Vec<u8>| {
        let squares = |test: fn(&usize, &usize) -> bool| {
            let chosen =
                bits(u16::MAX).zip(&image).filter(|&(square, &to)| test(&square, &to.into()));
            chosen.map(|(square, _)| 1 << square).sum()
        };
        Symmetry { moved: squares(usize::ne), earliest: Plies::on(squares(usize::le)), image }
    };
    images.into_iter().map(symmetry).collect()
}

#[test]
fn every_symmetry_takes_lines_to_lines() {
    for (side, count) in [(3, 8), (4, 32)] {
        let (lines, all) = (Lines::new(side), all(side));
        assert_eq!(all.len(), count);
        for (symmetry, &line) in
            all.iter().flat_map(|symmetry| lines.squares.iter().map(move |line| (symmetry, line)))
        {
            assert!(
                lines.squares.contains(&bits(line).map(|square| 1 << symmetry.image[square]).sum())
            );
        }
    }
}
