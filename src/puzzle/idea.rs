//! The ideas that puzzles and lessons are about.

use std::fmt;

use numtac::Mode;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Idea {
    Complete,
    Fork,
    PoisonedBlock,
    ForcedReply,
    NoSafeReply,
    SafeBlock,
    QuietDefence,
    QuietWin,
}

impl Idea {
    /// Those that `mode` has, in the order of the course.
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

    /// On the command line, and in JSON, the save file and the catalogue.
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

    /// It holds in every mode that has the idea.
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
