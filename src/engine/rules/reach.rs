//! Decides whether a legal game reaches a board.

use std::error::Error;
use std::fmt;

use super::mode::MAX_SIDE;
use super::{Board, Mark, Mode, Player, Square};

/// Why no legal game reaches a board. `Display` gives the reason.
///
/// ```
/// use numtac::{Board, Position};
///
/// let board: Board = "XXX / OOO / ...".parse()?;
/// let error = Position::try_from(board).unwrap_err();
/// assert_eq!(error.to_string(), "impossible board: both X and O have a line");
/// # Ok::<(), numtac::ReadError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PositionError(Reason);

/// The cause of a [`PositionError`].
#[derive(Clone, Debug, PartialEq, Eq)]
enum Reason {
    Repeated(Mark),
    OutOfTurn { mode: Mode, first: usize, second: usize },
    BothWon,
    MovedAfterLoss(Mark),
    NoLastMove,
}

/// Checks that a legal game reaches `board`, whose winning `lines` are given.
pub(super) fn check(board: &Board, lines: &[&[Square]]) -> Result<(), PositionError> {
    if let Some(mark) = first_repeated_number(board) {
        return Err(PositionError(Reason::Repeated(mark)));
    }
    let first = board.marks().filter(|mark| mark.player() == Player::One).count();
    let second = board.mark_count() - first;
    let last_mover = match first.checked_sub(second) {
        Some(0) => Player::Two,
        Some(1) => Player::One,
        _ => return Err(PositionError(Reason::OutOfTurn { mode: board.mode(), first, second })),
    };
    check_ending(board, lines, last_mover).map_err(PositionError)
}

/// Checks that the game stopped at its first winning move: one mark of the last mover must lie on
/// every winning line. Without that mark no line wins, and the others can come in any order.
fn check_ending(board: &Board, lines: &[&[Square]], last_mover: Player) -> Result<(), Reason> {
    let ends_game = |square: &Square| {
        board.get(*square).is_some_and(|mark| mark.player() == last_mover)
            && lines.iter().all(|line| line.contains(square))
    };
    let Some(line) = lines.first().filter(|line| !line.iter().any(ends_game)) else {
        return Ok(());
    };
    Err(match board.get(line[0]) {
        Some(Mark::Number(_)) | None => Reason::NoLastMove,
        Some(mark) if lines.iter().any(|other| board.get(other[0]) != Some(mark)) => {
            Reason::BothWon
        }
        Some(mark) => Reason::MovedAfterLoss(mark),
    })
}

fn first_repeated_number(board: &Board) -> Option<Mark> {
    let mut uses = [0_u8; MAX_SIDE * MAX_SIDE + 1];
    let numbers = || board.marks().filter_map(Mark::number);
    numbers().for_each(|number| uses[usize::from(number)] += 1);
    numbers().find(|&number| uses[usize::from(number)] > 1).map(Mark::Number)
}

impl fmt::Display for PositionError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "impossible board: ")?;
        match self.0 {
            Reason::Repeated(mark) => write!(f, "{mark} appears twice"),
            Reason::OutOfTurn { mode, first, second } => {
                let one = mode.player_name(Player::One);
                let two = mode.player_name(Player::Two);
                let (noun, kind) =
                    if mode == Mode::Classic { ("mark", "") } else { ("odd number", " even") };
                let plural = if first == 1 { "" } else { "s" };
                write!(f, "{one} has {first} {noun}{plural} and {two} has {second}{kind}, ")?;
                write!(f, "but {one} starts and turns alternate")
            }
            Reason::BothWon => write!(f, "both X and O have a line"),
            Reason::MovedAfterLoss(winner) => {
                let loser = Mode::Classic.player_name(winner.player().other());
                write!(f, "{loser} moved after {winner} had won")
            }
            Reason::NoLastMove => write!(f, "play went on after a line had won"),
        }
    }
}

impl Error for PositionError {}
