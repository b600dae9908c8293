//! Works out what the lines of a position need, and who can complete them.

use numtac::{Board, Mark, Move, Player, Position, Square};

/// The squares of a row, a column or a diagonal.
pub type BoardLine = &'static [Square];

/// Which way a line runs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LineDirection {
    Row(usize),
    Column(usize),
    /// The diagonal from the top left.
    Falling,
    Rising,
}

impl LineDirection {
    pub fn of(line: BoardLine) -> Self {
        match (line[0], line[1]) {
            (first, second) if first.row() == second.row() => Self::Row(first.row()),
            (first, second) if first.col() == second.col() => Self::Column(first.col()),
            (first, _) if first.col() == 0 => Self::Falling,
            _ => Self::Rising,
        }
    }
}

/// A move that completes a line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Completion {
    pub winning: Move,
    pub line: BoardLine,
}

/// A line's total, and what it lacks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LineSum {
    pub line: BoardLine,
    pub total: u8,
    /// What its empty squares have to add up to, or `None` if the total is too high already.
    pub needs: Option<u8>,
    /// The number that completes the line, if somebody holds it.
    pub completed_by: Option<Mark>,
}

impl LineSum {
    /// Returns the sum of `line`, or `None` in classic.
    pub fn of(position: &Position, line: BoardLine) -> Option<Self> {
        let target = position.mode().target()?;
        let board = position.board();
        let total: u8 = line.iter().filter_map(|&square| board.get(square)?.number()).sum();
        let gaps = gaps(board, line).len();
        let needs = target.checked_sub(total).filter(|&rest| rest > 0 && gaps > 0);
        let completed_by = marks_left(position).find(|mark| gaps == 1 && mark.number() == needs);
        Some(Self { line, total, needs, completed_by })
    }
}

/// Returns how `player` would complete a line, were it their turn.
pub fn completions(position: &Position, player: Player) -> Vec<Completion> {
    let board = position.board();
    let completion = |line: BoardLine| {
        let [gap] = gaps(board, line)[..] else { return None };
        let mark = position.hand(player).find(|&mark| wins(&with(board, gap, mark), line))?;
        Some(Completion { winning: Move::new(gap, mark), line })
    };
    position.mode().lines().filter_map(completion).collect()
}

/// Returns both players' moves that complete a line, the mover's first. A player who will not move
/// again has none.
pub fn winning_moves(position: &Position) -> Vec<Move> {
    let Some(turn) = position.turn() else { return Vec::new() };
    let mut all = completions(position, turn);
    if position.mode().squares().count() - position.board().marks().count() > 1 {
        all.extend(completions(position, turn.other()));
    }
    let mut moves = Vec::new();
    for Completion { winning, .. } in all {
        if !moves.contains(&winning) {
            moves.push(winning);
        }
    }
    moves
}

/// Returns whether the marks that are left could fill `line` so that it wins, with one of
/// `player`'s.
pub fn is_open_to(position: &Position, line: BoardLine, player: Player) -> bool {
    fn can_fill(board: &Board, line: BoardLine, marks: &[Mark], player: Player) -> bool {
        let gaps = gaps(board, line);
        let Some(&gap) = gaps.first() else { return wins(board, line) };
        let is_free =
            |&&mark: &&Mark| mark.number().is_none() || !board.marks().any(|it| it == mark);
        let may_go_here = |mark: &&Mark| gaps.len() > 1 || mark.player() == player;
        let mut choices = marks.iter().filter(is_free).filter(may_go_here);
        choices.any(|&mark| can_fill(&with(board, gap, mark), line, marks, player))
    }
    can_fill(position.board(), line, &marks_left(position).collect::<Vec<_>>(), player)
}

fn marks_left(position: &Position) -> impl Iterator<Item = Mark> {
    position.hand(Player::One).chain(position.hand(Player::Two))
}

pub fn gaps(board: &Board, line: BoardLine) -> Vec<Square> {
    line.iter().copied().filter(|&square| board.is_empty(square)).collect()
}

fn with(board: &Board, gap: Square, mark: Mark) -> Board {
    let mut filled = *board;
    filled.put(gap, mark).expect("the square is empty, and the mark from a hand");
    filled
}

fn wins(board: &Board, line: BoardLine) -> bool {
    board.winning_lines().any(|winning| winning == line)
}
