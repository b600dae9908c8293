//! Names the idea behind a best move. Puzzles, lessons and hints are all about these.

use std::fmt;

use numtac::{Mode, Move, Position, Value};

use super::analysis::AnalysisCache;
use super::facts::{Fact, facts};

/// What a best move achieves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Idea {
    /// It completes a line.
    Complete,
    /// It makes two threats.
    Fork,
    /// It makes one threat, and every block gives another line away.
    PoisonedBlock,
    /// It makes one threat, which decides where the opponent must play.
    ForcedReply,
    /// It makes no threat, but every reply gives a line away.
    NoSafeReply,
    /// It blocks a threat.
    SafeBlock,
    /// It holds the draw, with neither a threat nor a block.
    QuietDefence,
    /// It wins, with neither a threat nor a block.
    QuietWin,
}

impl Idea {
    /// Returns the idea of the best move in `position`, once the cache knows that move.
    pub fn of(position: &Position, cache: &AnalysisCache) -> Option<Self> {
        let (best, rating) = cache.best(position)?;
        Self::of_move(position, best, rating.value())
    }

    /// Returns the idea of a `best` move that has this `value`, or `None` if it only puts off a loss.
    pub fn of_move(position: &Position, best: Move, value: Value) -> Option<Self> {
        Some(match (&facts(position, best)[..], value) {
            ([Fact::Completes(_)], _) => Self::Complete,
            ([.., Fact::Forks(_)], _) => Self::Fork,
            ([.., Fact::Threatens(_), Fact::Traps(_)], _) => Self::PoisonedBlock,
            ([.., Fact::Traps(_)], _) => Self::NoSafeReply,
            ([.., Fact::Allows(_)], _) => return None,
            ([Fact::Blocks(_), ..], _) => Self::SafeBlock,
            ([Fact::Threatens(_)], _) => Self::ForcedReply,
            (_, Value::Win) => Self::QuietWin,
            (_, Value::Draw) => Self::QuietDefence,
            (_, Value::Loss) => return None,
        })
    }

    /// Returns the ideas that the puzzles of `mode` have, in the order of the course.
    pub fn all(mode: Mode) -> &'static [Self] {
        use Idea::*;
        match mode.target() {
            Some(_) => &[
                Complete,
                SafeBlock,
                Fork,
                PoisonedBlock,
                QuietDefence,
                NoSafeReply,
                ForcedReply,
                QuietWin,
            ],
            None => &[Complete, Fork, QuietDefence, ForcedReply],
        }
    }

    /// Returns its name on the command line, and in JSON, the save file and the catalogue.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Complete => "full-line",
            Self::Fork => "two-threats",
            Self::PoisonedBlock => "unsafe-block",
            Self::ForcedReply => "forced-reply",
            Self::NoSafeReply => "no-safe-move",
            Self::SafeBlock => "safe-block",
            Self::QuietDefence => "quiet-defence",
            Self::QuietWin => "quiet-move",
        }
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::all(Mode::Numerical).iter().copied().find(|idea| idea.name() == name)
    }

    pub const fn title(self) -> &'static str {
        match self {
            Self::Complete => "A full line",
            Self::SafeBlock => "Safe block",
            Self::QuietDefence => "Defence",
            Self::QuietWin => "Quiet move",
            Self::Fork => "Two threats",
            Self::PoisonedBlock => "Unsafe block",
            Self::ForcedReply => "Forced reply",
            Self::NoSafeReply => "No safe move",
        }
    }

    /// Returns the first hint for a position whose best move has this idea.
    pub const fn hint(self) -> &'static str {
        match self {
            Self::Complete => "A line can be completed at once.",
            Self::Fork => "Make two threats with one move.",
            Self::PoisonedBlock => {
                "Make a threat that cannot be blocked without giving another line away."
            }
            Self::NoSafeReply => "Make no threat, but leave only replies that give a line away.",
            Self::SafeBlock => "There is a threat to block.",
            Self::ForcedReply => "Make a threat, so that the reply is forced.",
            Self::QuietWin => "A quiet move wins: it makes no threat yet.",
            Self::QuietDefence => {
                "A quiet move does it. Ask of each move what it lets the opponent do next."
            }
        }
    }

    /// Returns the idea as general advice, which holds in every mode that has it.
    pub const fn text(self) -> &'static str {
        match self {
            Self::Complete => "Look at every line that has only one empty square.",
            Self::SafeBlock => {
                "Block the threat, but look ahead: your number decides what comes next."
            }
            Self::QuietWin => "A move without a threat can leave no good reply.",
            Self::QuietDefence => "Ask of each move what it lets your opponent do next.",
            Self::Fork => "Of two threats, only one can be blocked.",
            Self::PoisonedBlock => "One threat wins if every block gives another line away.",
            Self::ForcedReply => "A threat decides where your opponent must play.",
            Self::NoSafeReply => "Nobody may pass, even if every move gives a line away.",
        }
    }
}

impl fmt::Display for Idea {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
