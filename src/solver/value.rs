//! What a position or a move is worth.

use std::cmp::{Ordering, Reverse};
use std::collections::HashMap;
use std::fmt;

use numtac::{Move, Position};

/// The result under best play, for the player to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Value {
    Loss,
    Draw,
    Win,
}

impl Value {
    pub fn for_opponent(self) -> Self {
        match self {
            Self::Loss => Self::Win,
            Self::Draw => Self::Draw,
            Self::Win => Self::Loss,
        }
    }
}

impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Loss => "loss",
            Self::Draw => "draw",
            Self::Win => "win",
        })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Worth {
    pub value: Value,
    /// The moves of both players to the end, when the winner hurries and the loser delays.
    /// Unknown where that would take far longer to prove than the value.
    pub plies: Option<u8>,
}

impl Worth {
    /// The worth of the move that leads to a position of this worth.
    pub fn one_move_earlier(self) -> Self {
        Self { value: self.value.for_opponent(), plies: self.plies.map(|plies| plies + 1) }
    }
}

/// Better is greater: a quicker win, a slower loss. An unknown distance is a long one.
impl Ord for Worth {
    fn cmp(&self, other: &Self) -> Ordering {
        let by_length = self.plies.unwrap_or(u8::MAX).cmp(&other.plies.unwrap_or(u8::MAX));
        self.value.cmp(&other.value).then(if self.value == Value::Win {
            by_length.reverse()
        } else {
            by_length
        })
    }
}

impl PartialOrd for Worth {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

/// `win in 5`, `loss`, `draw`. A draw always fills the board, so its length says nothing.
impl fmt::Display for Worth {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.plies.filter(|_| self.value != Value::Draw) {
            Some(plies) => f.pad(&format!("{} in {plies}", self.value)),
            None => self.value.fmt(f),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Solution {
    pub worth: Worth,
    pub best: Move,
}

impl Solution {
    /// What the proved `moves` of `position` show it to be worth, if they are enough to tell.
    pub fn among(position: &Position, moves: &HashMap<Move, Worth>) -> Option<Self> {
        let proved = position
            .legal_moves()
            .filter_map(|best| Some(Self { worth: *moves.get(&best)?, best }));
        let mut solution = proved.min_by_key(|solution| Reverse(solution.worth))?;
        let is_complete = moves.len() == position.legal_moves().count();
        // A move that is unproved, or of unknown length, could still be the quickest win.
        let could_be_quicker = !is_complete
            || moves.values().any(|worth| worth.value == Value::Win && worth.plies.is_none());
        if solution.worth.value == Value::Win && could_be_quicker {
            solution.worth.plies.take_if(|plies| *plies > 1);
        }
        (is_complete || solution.worth.value == Value::Win).then_some(solution)
    }
}
