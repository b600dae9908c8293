//! Describes how a game has ended.

use std::fmt;

use numtac::{Outcome, Player};
use serde::{Deserialize, Serialize};

/// The way in which a game has ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Line { winner: Player },
    FullBoard,
    Resignation { loser: Player },
    Forfeit { loser: Player, cause: Cause },
}

/// Why a bot has forfeited, as scripts can tell it apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Cause {
    Timeout,
    Crash,
    Illegal,
    Unreadable,
    /// The cause is not known, since a save of version 2 or 3 does not have it.
    Unknown,
}

impl Ending {
    pub fn winner(self) -> Option<Player> {
        match self {
            Self::Line { winner } => Some(winner),
            Self::FullBoard => None,
            Self::Resignation { loser } | Self::Forfeit { loser, .. } => Some(loser.other()),
        }
    }

    /// Returns its name in JSON.
    pub fn name(self) -> &'static str {
        match self {
            Self::Line { .. } => "line",
            Self::FullBoard => "full-board",
            Self::Resignation { .. } => "resignation",
            Self::Forfeit { .. } => "forfeit",
        }
    }

    pub fn cause(self) -> Option<Cause> {
        match self {
            Self::Forfeit { cause, .. } => Some(cause),
            _ => None,
        }
    }
}

impl From<Outcome> for Ending {
    fn from(outcome: Outcome) -> Self {
        outcome.winner().map_or(Self::FullBoard, |winner| Self::Line { winner })
    }
}

impl fmt::Display for Cause {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Timeout => "timeout",
            Self::Crash => "crash",
            Self::Illegal => "illegal move",
            Self::Unreadable => "unreadable answer",
            Self::Unknown => "cause unknown",
        })
    }
}
