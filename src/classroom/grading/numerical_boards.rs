//! Makes the numerical boards that expose the known bugs. The class checks no turns, so not all
//! come from a game.

use std::collections::HashSet;

use numtac::{Board, Mark, Mode, Random, Square};

use crate::classroom::boards::random_game;

const MODE: Mode = Mode::Numerical;
const GAMES: usize = 400;
/// The numbers to put on each line: two sets that win, one too low, one too high, and three that
/// are not full.
const LINES: [[u8; 3]; 7] =
    [[1, 5, 9], [8, 3, 4], [1, 4, 9], [1, 6, 9], [7, 8, 0], [6, 0, 9], [0, 8, 7]];
/// A full board with no line of 15.
const TIE: [u8; 9] = [1, 2, 3, 4, 5, 7, 6, 9, 8];

/// Returns all the boards, the smallest first.
pub fn all() -> Vec<Board> {
    let squares: Vec<Square> = MODE.squares().collect();
    let mut boards = vec![Board::new(MODE), filled(&squares, TIE)];
    for (index, &square) in squares.iter().enumerate() {
        let mut all_but_one = TIE;
        all_but_one[index] = 0;
        boards.extend([filled(&[square], [1]), filled(&squares, all_but_one)]);
    }
    boards.extend(MODE.lines().flat_map(|line| LINES.map(|numbers| filled(line, numbers))));
    boards.extend(triples(&squares).map(|triple| filled(&triple, LINES[0])));
    let mut random = Random::new(0, 0);
    boards.extend((0..GAMES).map(|_| *random_game(MODE, &mut random).position().board()));
    boards.sort_by_key(|board| board.marks().count());
    let mut seen = HashSet::new();
    boards.retain(|&board| seen.insert(board));
    boards
}

/// Returns every three of `squares`. Most are no line, and must not win.
fn triples(squares: &[Square]) -> impl Iterator<Item = [Square; 3]> {
    let choices = (0u16..1 << squares.len()).filter(|choice| choice.count_ones() == 3);
    choices.filter_map(|choice| {
        let chosen = squares.iter().enumerate().filter(|(index, _)| choice >> index & 1 == 1);
        chosen.map(|(_, &square)| square).collect::<Vec<_>>().try_into().ok()
    })
}

/// Returns a board with `numbers` on `squares`, where 0 leaves a square empty.
fn filled(squares: &[Square], numbers: impl IntoIterator<Item = u8>) -> Board {
    let mut board = Board::new(MODE);
    for (&square, number) in squares.iter().zip(numbers).filter(|&(_, number)| number > 0) {
        board.put(square, Mark::Number(number)).expect("no square or number comes twice");
    }
    board
}
