//! The opening book, against itself and against live proofs.

use std::collections::{HashMap, HashSet};

use fastrand::Rng;
use numtac::{Mode, Move, Position, Solver, Square};

use crate::support::samples::sample;

const BOOK: &str = include_str!("../../assets/book.txt");

/// Higher is better for the player who makes a move: a quicker win, a slower loss.
type Score = i32;
const WIN: Score = 100;

/// The lines of the book: a position, and what each of its moves is worth.
fn lines() -> impl Iterator<Item = (Position, Vec<(Move, Score)>)> {
    BOOK.lines().map(|line| {
        let (position, signs) = line.split_once(": ").unwrap();
        let position: Position = position.parse().unwrap();
        assert_eq!(signs.len(), position.legal_moves().count());
        let score = |sign: char| match sign.to_digit(17).map(|plies| plies as Score) {
            Some(plies) if plies % 2 == 1 => WIN - plies,
            Some(plies) => plies - WIN,
            None => 0,
        };
        (position, position.legal_moves().zip(signs.chars().map(score)).collect())
    })
}

/// The number, row and column of each mark.
type Shape = Vec<[u8; 3]>;

/// The same for positions that a symmetry makes equal. The solver has no part in it.
fn shape(position: &Position) -> Shape {
    let placed = |at: Square| Some((at, position.board().get(at)?.number()?));
    let marks: Vec<(Square, u8)> = position.mode().squares().filter_map(placed).collect();
    let image = |order: [usize; 4], mirrors: bool, transposes: bool| {
        let moved = marks.iter().map(|&(at, number)| {
            let row = order[at.row()] as u8;
            let col = order[at.col()] as u8;
            let col = if mirrors { 3 - col } else { col };
            if transposes { [number, col, row] } else { [number, row, col] }
        });
        let mut moved: Vec<_> = moved.collect();
        moved.sort();
        moved
    };
    let orders = (0..16).map(|code| [code / 4, code % 4, 3 - code % 4, 3 - code / 4]);
    let orders = orders.filter(|order| order[0] != order[1] && order[0] != order[2]);
    let ways = [(false, false), (false, true), (true, false), (true, true)];
    orders
        .flat_map(|order| ways.map(|(mirrors, transposes)| image(order, mirrors, transposes)))
        .min()
        .unwrap()
}

/// By shape: the score for the player to move, as the line of any parent gives it.
fn scores() -> HashMap<Shape, Score> {
    let mut scores = HashMap::new();
    for (position, moves) in lines() {
        for (played, score) in moves {
            let next = -score - score.signum();
            let earlier = scores.insert(shape(&position.play(played).unwrap()), next);
            assert!(earlier.is_none_or(|it| it == next), "{position}: {played}");
        }
    }
    scores
}

#[test]
fn every_rating_of_up_to_two_marks_is_the_best_of_its_children() {
    let scores = scores();
    assert_eq!(
        lines().map(|(position, _)| shape(&position)).collect::<HashSet<_>>().len(),
        1 + 16 + 768
    );
    for (position, moves) in lines().filter(|(position, _)| !shape(position).is_empty()) {
        let best = moves.iter().map(|&(_, score)| score).max();
        assert_eq!(Some(scores[&shape(&position)]), best, "{position}");
    }
    // As in docs/solver.md.
    let count = |marks, sign| {
        scores.iter().filter(|&(shape, it)| shape.len() == marks && it.signum() == sign).count()
    };
    let counts = [1, 2, 3].map(|marks| [1, 0, -1].map(|sign| count(marks, sign)));
    assert_eq!(counts, [[16, 0, 0], [0, 734, 34], [9319, 16217, 0]]);
}

#[test]
fn the_winning_replies_make_17_in_the_same_row_or_column() {
    let start = Position::new(Mode::Numerical4);
    for opening in start.legal_moves() {
        let number = opening.mark().number().unwrap();
        let at = opening.square();
        let is_on_a_diagonal = at.row() == at.col() || at.row() + at.col() == 3;
        let opposite = Square::new(3 - at.row(), 3 - at.col());
        for (reply, rating) in Solver::new().rate_moves(&start.play(opening).unwrap()).unwrap() {
            let to = reply.square();
            let is_placed_well = to.row() == at.row()
                || to.col() == at.col()
                || (matches!(number, 3 | 11) && is_on_a_diagonal && to == opposite);
            let wins = reply.mark().number() == Some(17 - number) && is_placed_well;
            assert_eq!(
                rating.to_string(),
                if wins { "win in 15" } else { "draw" },
                "{opening}; {reply}"
            );
        }
    }
}

fn check_against_live_proofs(counts: &[(usize, usize)]) {
    let mut rng = Rng::with_seed(34);
    let live = Solver::new().without_book();
    for &(marks, count) in counts {
        for position in (0..count).map(|_| sample(Mode::Numerical4, marks, &mut rng)) {
            let solution = Solver::new().solve(&position).unwrap();
            let rating = solution.rating();
            assert_eq!(live.solve(&position).unwrap().rating(), rating, "{position}");
            assert_eq!(live.rate(&position, solution.best()).unwrap(), rating, "{position}");
        }
    }
}

#[test]
fn a_few_values_are_proved_again_without_the_book() {
    check_against_live_proofs(&[(3, 3)]);
}

#[test]
#[ignore = "slow: .ci/proofs runs it"]
fn in_full_hundreds_are_proved_again_without_the_book() {
    check_against_live_proofs(&[(0, 1), (1, 4), (2, 40), (3, 400)]);
}

#[test]
#[ignore = "slow: .ci/proofs runs it"]
fn in_full_the_book_changes_no_rating_of_a_move() {
    let mut rng = Rng::with_seed(34);
    for position in
        [2].into_iter().chain([3; 8]).map(|marks| sample(Mode::Numerical4, marks, &mut rng))
    {
        let ratings = |solver: Solver| solver.rate_moves(&position).unwrap();
        assert_eq!(ratings(Solver::new()), ratings(Solver::new().without_book()), "{position}");
    }
}
