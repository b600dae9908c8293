//! What a best move achieves. A puzzle's advice and its first hint both come from this.

use numtac::{Move, Position, Value};

use super::analysis::AnalysisCache;
use super::facts::{Fact, facts};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tactic {
    Complete,
    Fork,
    /// One threat, and every block gives another line away.
    PoisonedBlock,
    /// No threat, and every reply gives a line away.
    NoSafeReply,
    Block,
    Threat,
    QuietWin,
    QuietDefence,
    /// The game is lost, but not at once.
    HoldOut,
    /// Every move gives a line away.
    Hopeless,
}

impl Tactic {
    /// Of the best move in `position`, once that is known.
    pub fn of(position: &Position, cache: &AnalysisCache) -> Option<Self> {
        let (best, rating) = cache.best(position)?;
        Some(Self::of_move(position, best, rating.value()))
    }

    /// Of a `best` move, which has this `value`.
    pub fn of_move(position: &Position, best: Move, value: Value) -> Self {
        match &facts(position, best)[..] {
            [Fact::Completes(_)] => Self::Complete,
            [.., Fact::Forks(_)] => Self::Fork,
            [.., Fact::Threatens(_), Fact::Traps(_)] => Self::PoisonedBlock,
            [.., Fact::Traps(_)] => Self::NoSafeReply,
            [.., Fact::Allows(_)] => Self::Hopeless,
            [Fact::Blocks(_), ..] => Self::Block,
            [Fact::Threatens(_)] => Self::Threat,
            _ => match value {
                Value::Win => Self::QuietWin,
                Value::Draw => Self::QuietDefence,
                Value::Loss => Self::HoldOut,
            },
        }
    }

    pub fn hint(self) -> &'static str {
        match self {
            Self::Complete => "A line can be completed at once.",
            Self::Fork => "Make two threats with one move.",
            Self::PoisonedBlock => {
                "Make a threat that cannot be blocked without giving another line away."
            }
            Self::NoSafeReply => "Make no threat, but leave only replies that give a line away.",
            Self::Block => "There is a threat to block.",
            Self::Threat => "Make a threat, so that the reply is forced.",
            Self::QuietWin => "A quiet move wins: it makes no threat yet.",
            Self::QuietDefence => {
                "A quiet move does it. Ask of each move what it lets the opponent do next."
            }
            Self::HoldOut => "Every move loses against best play. Hold out as long as you can.",
            Self::Hopeless => "Every move gives a line away.",
        }
    }
}
