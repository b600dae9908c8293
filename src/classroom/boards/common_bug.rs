//! Knows the bugs that solutions to the exercises commonly have, and the boards that expose them.

use std::fmt;

use numtac::{Board, Mark, Mode, Square};

use crate::coach::{BoardLine, LineDirection};

/// A bug that many students' verdict functions have.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CommonBug {
    ForgottenLine(BoardLine),
    /// A line that is not full wins because it adds up to the target.
    EmptyAsZero,
    /// Three empty squares win because they are equal.
    BlankLine,
    /// A full board is called a tie before its lines are looked at.
    LastSquareWin,
    TieAsWin,
    TwoLines,
    /// A row that has lost its leading spaces has its marks too far left.
    StrippedRow,
}

impl CommonBug {
    /// Returns the bugs that can occur in `mode`.
    pub fn all(mode: Mode) -> impl Iterator<Item = Self> {
        let others = [
            Self::EmptyAsZero,
            Self::BlankLine,
            Self::LastSquareWin,
            Self::TieAsWin,
            Self::TwoLines,
            Self::StrippedRow,
        ];
        mode.lines().map(Self::ForgottenLine).chain(others)
    }

    /// Returns whether a program with this bug gives another verdict here.
    pub fn is_exposed_by(self, board: &Board) -> bool {
        match self {
            Self::ForgottenLine(line) => board.winning_lines().eq([line]),
            Self::EmptyAsZero => !board.has_winning_line() && has_the_sum_somewhere(board),
            Self::BlankLine => first_equal_line_is_blank(board),
            Self::LastSquareWin => board.is_full() && board.has_winning_line(),
            Self::TieAsWin => board.is_full() && !board.has_winning_line(),
            Self::TwoLines => board.winning_lines().count() > 1,
            Self::StrippedRow => pushed_left(board).has_winning_line() != board.has_winning_line(),
        }
    }
}

fn has_the_sum_somewhere(board: &Board) -> bool {
    let sum = |line: BoardLine| line.iter().filter_map(|&square| board.get(square)?.number()).sum();
    board.mode().lines().any(|line| board.mode().target() == Some(sum(line)))
}

/// Returns whether the first line of three equal squares is empty, in the usual order of rows,
/// columns and diagonals.
fn first_equal_line_is_blank(board: &Board) -> bool {
    let is_equal =
        |line: &BoardLine| line.iter().all(|&square| board.get(square) == board.get(line[0]));
    let first = board.mode().lines().find(is_equal);
    board.mode().target().is_none() && first.is_some_and(|line| board.is_empty(line[0]))
}

fn pushed_left(board: &Board) -> Board {
    let mut pushed = Board::new(board.mode());
    for row in 0..board.size() {
        let squares = (0..board.size()).map(|col| board.get(Square::new(row, col)));
        let stripped = squares.skip_while(Option::<Mark>::is_none).enumerate();
        for (col, mark) in stripped.filter_map(|(col, mark)| Some((col, mark?))) {
            pushed.put(Square::new(row, col), mark).expect("each square comes once");
        }
    }
    pushed
}

/// Writes its name in the JSON.
impl fmt::Display for CommonBug {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::ForgottenLine(line) => match LineDirection::of(line) {
                LineDirection::Row(row) => write!(f, "forgotten-row-{row}"),
                LineDirection::Column(col) => write!(f, "forgotten-column-{col}"),
                LineDirection::Falling => write!(f, "forgotten-diagonal"),
                LineDirection::Rising => write!(f, "forgotten-anti-diagonal"),
            },
            Self::EmptyAsZero => write!(f, "empty-as-zero"),
            Self::BlankLine => write!(f, "blank-line"),
            Self::LastSquareWin => write!(f, "last-square-win"),
            Self::TieAsWin => write!(f, "tie-as-win"),
            Self::TwoLines => write!(f, "two-lines"),
            Self::StrippedRow => write!(f, "stripped-row"),
        }
    }
}
