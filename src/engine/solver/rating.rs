//! Defines what a position or a move is worth.

use std::cmp::Ordering;
use std::fmt;

use crate::engine::rules::Move;

/// The result under best play, for the player to move. Better is greater.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Value {
    /// The opponent can force a win.
    Loss,
    /// Neither player can.
    Draw,
    /// The player to move can force a win.
    Win,
}

impl Value {
    /// Returns the same result, as the other player sees it.
    #[must_use]
    pub const fn for_opponent(self) -> Self {
        match self {
            Self::Loss => Self::Win,
            Self::Draw => Self::Draw,
            Self::Win => Self::Loss,
        }
    }
}

/// Writes `win`, `draw` or `loss`.
impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Loss => "loss",
            Self::Draw => "draw",
            Self::Win => "win",
        })
    }
}

/// A value and how far off it is. Better is greater: a quicker win, a slower loss.
///
/// ```
/// use numtac::{Solver, Value};
///
/// let position = "numerical from . 1 . / . . . / . . 4".parse()?;
/// let rating = Solver::new().solve(&position)?.rating();
/// assert_eq!((rating.value(), rating.plies()), (Value::Win, Some(3)));
/// assert_eq!(rating.to_string(), "win in 3");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Rating {
    pub(crate) value: Value,
    pub(crate) plies: Option<u8>,
}

impl Rating {
    /// Returns the result under best play, for the player who is to move or who makes the rated
    /// move.
    pub const fn value(self) -> Value {
        self.value
    }

    /// Returns the moves of both players to the end, when the winner hurries and the loser delays.
    ///
    /// It is missing only where time ran out once the value was proved, and in the first reports
    /// of [`Solver::rate_in_steps`](crate::Solver::rate_in_steps).
    pub const fn plies(self) -> Option<u8> {
        self.plies
    }

    /// Returns the rating of the move that leads to a position with this rating.
    pub(crate) fn one_move_earlier(self) -> Self {
        Self { value: self.value.for_opponent(), plies: self.plies.map(|plies| plies + 1) }
    }
}

/// Orders ratings from the worst to the best. An unknown distance counts as a long one.
impl Ord for Rating {
    fn cmp(&self, other: &Self) -> Ordering {
        let longer = self.plies.unwrap_or(u8::MAX).cmp(&other.plies.unwrap_or(u8::MAX));
        let by_length = if self.value == Value::Win { longer.reverse() } else { longer };
        self.value.cmp(&other.value).then(by_length)
    }
}

impl PartialOrd for Rating {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

/// Writes `win in 5`, `loss` or `draw`. A draw always fills the board, so its length says nothing.
impl fmt::Display for Rating {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.plies.filter(|_| self.value != Value::Draw) {
            Some(plies) => f.pad(&format!("{} in {plies}", self.value)),
            None => self.value.fmt(f),
        }
    }
}

/// What a position is worth, and a move that achieves it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Solution {
    pub(crate) rating: Rating,
    pub(crate) best: Move,
}

impl Solution {
    /// Returns what the position is worth to the player to move.
    pub const fn rating(self) -> Rating {
        self.rating
    }

    /// Returns a move that keeps the value, and the distance where that is known.
    pub const fn best(self) -> Move {
        self.best
    }
}
