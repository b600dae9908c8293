//! The rules reproduce the known sizes of both game trees.

use std::collections::{HashMap, HashSet};

use numtac::{Mark, Mode, Outcome, Player, Position, Square};

const NUMERICAL_BY_MOVE: [usize; 10] =
    [1, 45, 1440, 20160, 181_440, 907_200, 2_372_736, 3_550_400, 1_646_472, 324_072];

/// Results are in the order: first player wins, second player wins, draws.
#[derive(Default)]
struct Census {
    by_move: Vec<usize>,
    distinct: usize,
    final_boards: [u64; 3],
    games: [u64; 3],
}

fn children(position: Position) -> impl Iterator<Item = Position> {
    position.legal_moves().map(move |next| position.play(next).unwrap())
}

/// The same number for boards that differ only by rotation or mirroring.
fn shape(position: &Position) -> u64 {
    let code = |square| match position.board().get(square) {
        None => 0,
        Some(Mark::Number(number)) => number,
        Some(mark) => mark.player().number(),
    };
    let seen_through = |symmetry: u8| {
        position.mode().squares().fold(0, |key, square| {
            let row = if symmetry & 1 == 0 { square.row() } else { 2 - square.row() };
            let col = if symmetry & 2 == 0 { square.col() } else { 2 - square.col() };
            let (row, col) = if symmetry & 4 == 0 { (row, col) } else { (col, row) };
            key * 10 + u64::from(code(Square::new(row, col)))
        })
    };
    (0..8).map(seen_through).min().unwrap()
}

fn census(mode: Mode, last_move: usize) -> Census {
    let mut census = Census::default();
    let mut layer = HashMap::from([(Position::new(mode), 1)]);
    for moves in 0..=last_move {
        census.by_move.push(layer.len());
        census.distinct += layer.keys().map(shape).collect::<HashSet<_>>().len();
        let mut next_layer = HashMap::new();
        for (position, ways) in layer {
            if let Some(outcome) = position.outcome() {
                let column = match outcome {
                    Outcome::Win(Player::One) => 0,
                    Outcome::Win(Player::Two) => 1,
                    Outcome::Draw => 2,
                };
                census.final_boards[column] += 1;
                census.games[column] += ways;
            } else if moves < last_move {
                children(position).for_each(|child| *next_layer.entry(child).or_default() += ways);
            }
        }
        layer = next_layer;
    }
    census
}

#[test]
fn classic_positions_and_games() {
    let census = census(Mode::Classic, 9);
    assert_eq!(census.by_move, [1, 9, 72, 252, 756, 1260, 1520, 1140, 390, 78]);
    assert_eq!(census.by_move.iter().sum::<usize>(), 5478);
    assert_eq!(census.distinct, 765);
    assert_eq!(census.final_boards, [626, 316, 16]);
    assert_eq!(census.games, [131_184, 77_904, 46_080]);
}

#[test]
fn classic_moves_up_to_symmetry() {
    let mut reached = HashSet::new();
    let mut moves = HashSet::new();
    let mut waiting = vec![Position::new(Mode::Classic)];
    while let Some(position) = waiting.pop() {
        for child in children(position) {
            moves.insert((shape(&position), shape(&child)));
            if reached.insert(shape(&child)) {
                waiting.push(child);
            }
        }
    }
    assert_eq!((reached.len(), moves.len()), (764, 2096));
}

#[test]
fn numerical_positions_through_four_moves() {
    assert_eq!(census(Mode::Numerical, 4).by_move, NUMERICAL_BY_MOVE[..5]);
}

#[test]
#[ignore = "slow: .ci/proofs runs it"]
fn in_full_every_numerical_position_and_game() {
    let census = census(Mode::Numerical, 9);
    assert_eq!(census.by_move, NUMERICAL_BY_MOVE);
    assert_eq!(census.by_move.iter().sum::<usize>(), 9_003_966);
    assert_eq!(census.distinct, 1_125_686);
    assert_eq!(census.final_boards, [1_106_856, 964_576, 168_768]);
    assert_eq!(census.games, [176_022_528, 161_820_672, 486_051_840]);
}
