use std::error::Error;
use std::fmt;

use super::{Mark, Mode, Player, Square};

/// Why a mark could not be placed. `Display` gives a sentence for the player.
///
/// ```
/// use numtac::{Board, Mark, Mode, MoveError, Square};
///
/// let error = Board::new(Mode::Classic).put(Square::new(0, 3), Mark::X).unwrap_err();
/// assert!(matches!(error, MoveError::OffBoard { .. }));
/// assert_eq!(error.to_string(), "0,3 is off the board: rows and columns go from 0 to 2");
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum MoveError {
    /// The game has ended.
    GameOver,
    /// The square already has a mark.
    Taken,
    /// The square lies outside the board.
    #[non_exhaustive]
    OffBoard {
        /// The square asked for.
        square: Square,
        /// The board's number of rows and columns.
        size: usize,
    },
    /// The number is already on the board.
    #[non_exhaustive]
    Used {
        /// The number asked for.
        mark: Mark,
    },
    /// The mark is not one of the mover's.
    #[non_exhaustive]
    NotInHand {
        /// The player to move.
        player: Player,
        /// What that player may place.
        hand: Vec<Mark>,
    },
    /// Nobody has this mark in the board's mode.
    #[non_exhaustive]
    UnknownMark {
        /// The mark asked for.
        mark: Mark,
        /// The board's mode.
        mode: Mode,
    },
}

impl fmt::Display for MoveError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::GameOver => write!(f, "The game is over"),
            Self::Taken => write!(f, "That square is taken"),
            Self::OffBoard { square, size } => {
                write!(f, "{square} is off the board: rows and columns go from 0 to {}", size - 1)
            }
            Self::Used { mark } => write!(f, "{mark} is already on the board"),
            Self::NotInHand { player, hand } => write_hand(f, *player, hand),
            Self::UnknownMark { mark, mode } => write!(f, "The {mode} game has no {mark}"),
        }
    }
}

impl Error for MoveError {}

fn write_hand(f: &mut fmt::Formatter<'_>, player: Player, hand: &[Mark]) -> fmt::Result {
    if let [mark @ (Mark::X | Mark::O)] = hand {
        return write!(f, "It is {mark}'s turn");
    }
    let parity = if player == Player::One { "odd" } else { "even" };
    write!(f, "Player {} plays {parity} numbers: ", player.number())?;
    for (index, mark) in hand.iter().enumerate() {
        let separator = match hand.len() - index {
            1 => "",
            2 => " or ",
            _ => ", ",
        };
        write!(f, "{mark}{separator}")?;
    }
    Ok(())
}
