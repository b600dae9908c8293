//! Chooses the games and boards that a class is tried on.

use std::collections::HashSet;
use std::convert::Infallible;

use numtac::{Board, Mode, Move, Position, Random, Record, Square};

use crate::classroom::boards::each_position;
use crate::coach::BoardLine;

const MODE: Mode = Mode::Numerical;
const RANDOM_GAMES: usize = 3000;

/// Something on a board that a known bug gets wrong.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Feature {
    /// A single line wins, with its last number on this square, and the board is not full.
    Win(BoardLine, Square),
    /// Two numbers of a line add up to the target, and this square of it is empty.
    Pair(BoardLine, Square),
    /// The first two numbers of a full line add up to the target.
    PairAndMore(BoardLine),
    TwoLines,
    WinThatFillsTheBoard,
    Draw,
    /// Only this square is empty.
    LastSquare(Square),
}

/// Returns whole numerical games that have every feature as early as it comes, the shortest first.
/// Each is a line, with two digits for a move: its square, from 0 to 8, and its number.
pub fn numerical_games() -> String {
    let mut random = Random::new(0, 0);
    let games: Vec<Record> = (0..RANDOM_GAMES).map(|_| whole_game(&mut random)).collect();
    let mut chosen: Vec<&Record> = Vec::new();
    let mut covered = HashSet::new();
    for step in 1..=MODE.squares().count() {
        for game in games.iter().filter(|game| game.moves().len() >= step) {
            if features(game, step).iter().any(|feature| !covered.contains(feature)) {
                covered.extend(features(game, step));
                chosen.extend((!chosen.contains(&game)).then_some(game));
            }
        }
    }
    chosen.sort_by_key(|game| game.moves().len());
    let digits = |played: &Move| {
        let square = played.square().row() * MODE.size() + played.square().col();
        format!("{square}{} ", played.mark())
    };
    chosen.iter().map(|game| game.moves().iter().map(digits).collect::<String>() + "\n").collect()
}

/// Returns every finished classic board as a line, with slashes between its rows.
pub fn finished_classic_boards() -> String {
    let mut lines = String::new();
    let Ok(()) = each_position(Mode::Classic, |game| {
        if game.position().outcome().is_some() {
            lines += &game.position().board().rows().join("/").replace(' ', ".");
            lines.push('\n');
        }
        Ok::<(), Infallible>(())
    });
    lines
}

fn whole_game(random: &mut Random) -> Record {
    let mut game = Record::new(Position::new(MODE));
    while game.position().turn().is_some() {
        let moves: Vec<Move> = game.position().legal_moves().collect();
        game.play(moves[random.below(moves.len())]).expect("the move is legal");
    }
    game
}

/// Returns the features of the board after the move at `step`, counted from 1.
fn features(game: &Record, step: usize) -> Vec<Feature> {
    let position = game.positions()[step];
    let board = position.board();
    let won: Vec<BoardLine> = board.winning_lines().collect();
    let empty: Vec<Square> = MODE.squares().filter(|&square| board.is_empty(square)).collect();
    match (&won[..], &empty[..]) {
        ([_, _, ..], _) => vec![Feature::TwoLines],
        ([_], []) => vec![Feature::WinThatFillsTheBoard],
        (&[line], _) => vec![Feature::Win(line, game.moves()[step - 1].square())],
        ([], []) => vec![Feature::Draw],
        ([], &[square]) => vec![Feature::LastSquare(square)],
        ([], _) => MODE.lines().filter_map(|line| pair(board, line)).collect(),
    }
}

fn pair(board: &Board, line: BoardLine) -> Option<Feature> {
    let numbers: Vec<u8> = line.iter().filter_map(|&square| board.get(square)?.number()).collect();
    let &[first, second, ..] = &numbers[..] else { return None };
    let gap = line.iter().find(|&&square| board.is_empty(square));
    let feature = gap.map_or(Feature::PairAndMore(line), |&gap| Feature::Pair(line, gap));
    (Some(first + second) == MODE.target()).then_some(feature)
}
