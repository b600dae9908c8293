//! Finds the ways to move the squares that take lines to lines: 8 on 3×3, and 32 on 4×4.

use std::sync::LazyLock;

use super::moves::{MoveSet, PackedMove, bits};
use crate::engine::rules::{Board, Mark, Move, Position, Square};

/// A permutation of the squares that takes lines to lines.
pub struct Symmetry {
    /// Where each square goes.
    image: Vec<usize>,
    /// The squares that do not stay in place.
    moved: u16,
    /// The moves that it does not take to an earlier square.
    earliest: MoveSet,
}

/// Returns the symmetries that move empty squares only.
fn symmetries(side: usize, empty: u16) -> impl Iterator<Item = &'static Symmetry> {
    static THREE: LazyLock<Vec<Symmetry>> = LazyLock::new(|| all(3));
    static FOUR: LazyLock<Vec<Symmetry>> = LazyLock::new(|| all(4));
    let all = if side == 3 { &THREE } else { &FOUR };
    all.iter().filter(move |symmetry| symmetry.moved & !empty == 0)
}

#[inline]
pub fn is_symmetric(side: usize, empty: u16) -> bool {
    // No symmetry but the identity leaves more than `side` squares in place.
    empty.count_ones() as usize >= side * side - side && symmetries(side, empty).nth(1).is_some()
}

/// Returns one move out of each set that the symmetries make equal.
#[inline]
pub fn distinct(moves: MoveSet, side: usize, empty: u16) -> MoveSet {
    if !is_symmetric(side, empty) {
        return moves;
    }
    symmetries(side, empty).fold(moves, |moves, symmetry| moves & symmetry.earliest)
}

/// Returns `played` and the moves that the board's symmetries make equal to it, earliest square
/// first.
pub fn equal_moves(position: &Position, played: Move) -> Vec<Move> {
    let board = position.board();
    let packed = PackedMove::pack(position, played);
    let squares = position.mode().squares().enumerate();
    let empty = squares.filter(|&(_, at)| board.is_empty(at)).map(|(index, _)| 1 << index).sum();
    let images = symmetries(board.size(), empty).map(|symmetry| symmetry.image[packed.square()]);
    bits(images.fold(0, |squares, square| squares | 1 << square))
        .filter_map(|square| PackedMove::new(square, packed.slot()).unpack(position))
        .collect()
}

/// Returns the legal moves, without those that are equal to an earlier one.
pub fn distinct_moves(position: &Position) -> Vec<Move> {
    position.legal_moves().filter(|&played| equal_moves(position, played)[0] == played).collect()
}

/// Returns `position` under each symmetry, itself first. The order is the same in every release.
#[cfg(feature = "program")]
pub fn symmetric_positions(position: &Position) -> impl Iterator<Item = Position> + use<> {
    let board = *position.board();
    let images = symmetries(board.size(), u16::MAX).map(move |it| it.image_of_board(&board));
    images.map(|image| image.try_into().expect("a symmetry keeps a position legal"))
}

/// Returns the one position that stands for all that the symmetries make equal to `position`, and a
/// symmetry that leads to it.
pub fn standard_form(position: &Position) -> (Position, &'static Symmetry) {
    let mode = position.mode();
    let all = symmetries(position.board().size(), u16::MAX);
    let images = all.map(|symmetry| (symmetry.image_of_board(position.board()), symmetry));
    let order = |board: &Board| -> Vec<u8> {
        mode.squares().map(|at| board.get(at).and_then(Mark::number).unwrap_or(u8::MAX)).collect()
    };
    let (board, symmetry) =
        images.min_by_key(|(board, _)| order(board)).expect("one is the identity");
    (board.try_into().expect("a symmetry keeps a position legal"), symmetry)
}

/// Returns the orders of the rows in which opposite rows stay opposite, as the diagonals need.
fn row_orders(side: usize) -> Vec<Vec<usize>> {
    if side == 3 {
        return vec![vec![0, 1, 2], vec![2, 1, 0]];
    }
    let upper_halves = [[0, 1], [0, 2], [1, 0], [1, 3], [2, 0], [2, 3], [3, 1], [3, 2]];
    upper_halves.map(|[first, second]| vec![first, second, 3 - second, 3 - first]).into()
}

/// Returns every symmetry of a board. The columns take the rows' order or its mirror image, and
/// then the two may change places.
fn all(side: usize) -> Vec<Symmetry> {
    let mut all = Vec::new();
    for order in row_orders(side) {
        for (mirrors, transposes) in [(false, false), (false, true), (true, false), (true, true)] {
            let image = (0..side * side).map(|square| {
                let row = order[square / side];
                let col = order[square % side];
                let col = if mirrors { side - 1 - col } else { col };
                if transposes { col * side + row } else { row * side + col }
            });
            all.push(Symmetry::new(image.collect()));
        }
    }
    all
}

impl Symmetry {
    fn new(image: Vec<usize>) -> Self {
        let squares_where = |test: fn(&usize, &usize) -> bool| {
            let chosen = image.iter().enumerate().filter(|(square, to)| test(square, to));
            chosen.map(|(square, _)| 1 << square).sum()
        };
        let earliest = MoveSet::on_squares(squares_where(usize::le));
        Self { moved: squares_where(usize::ne), earliest, image }
    }

    pub fn image_of(&self, square: Square) -> Square {
        let side = self.image.len().isqrt();
        let to = self.image[square.row() * side + square.col()];
        Square::new(to / side, to % side)
    }

    fn image_of_board(&self, board: &Board) -> Board {
        let mut image = Board::new(board.mode());
        for (square, mark) in board.mode().squares().filter_map(|at| Some((at, board.get(at)?))) {
            image.put(self.image_of(square), mark).expect("no two squares have the same image");
        }
        image
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;
    use crate::engine::solver::lines::Lines;

    #[test]
    fn the_symmetries_differ_and_take_lines_to_lines() {
        for (side, count) in [(3, 8), (4, 32)] {
            let lines = Lines::new(side).squares;
            let images: HashSet<Vec<usize>> = all(side).into_iter().map(|it| it.image).collect();
            assert_eq!(images.len(), count);
            for image in images {
                let moved = lines.map(|line| bits(line).map(|square| 1 << image[square]).sum());
                assert_eq!(HashSet::<u16>::from(moved), lines.into());
            }
        }
    }
}
