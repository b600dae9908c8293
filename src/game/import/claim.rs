//! A verdict that somebody has written under a board.

use numtac::{Outcome, Player, Position};

use super::words;

/// What may stand before a verdict.
const PREAMBLES: [&str; 10] =
    ["result", "verdict", "expected", "answer", "output", "the", "it", "s", "is", "a"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Claim {
    Over(Outcome),
    ToMove(Player),
}

impl Claim {
    /// Only if the line's first sentence says nothing else. It knows both languages of `judge`.
    pub fn in_line(line: &str) -> Option<Self> {
        let sentence = line.split(['.', '!']).next()?.to_lowercase();
        let words: Vec<&str> = words(&sentence).skip_while(|it| PREAMBLES.contains(it)).collect();
        match &words[..] {
            ["draw" | "tie" | "gelijkspel"] => Some(Self::Over(Outcome::Draw)),
            [who @ .., "has", "won"]
            | [who @ .., "is", "the", "winner"]
            | [who @ .., "wins" | "won" | "wint"]
            | ["winner", "is", who @ ..]
            | ["winner", who @ ..] => Some(Self::Over(Outcome::Win(player(who)?))),
            [who @ .., "to", "move"] | [who @ .., "aan", "zet"] => Some(Self::ToMove(player(who)?)),
            _ => None,
        }
    }

    pub fn holds_in(self, position: &Position) -> bool {
        match self {
            Self::Over(outcome) => position.outcome() == Some(outcome),
            Self::ToMove(player) => position.turn() == Some(player),
        }
    }
}

fn player(words: &[&str]) -> Option<Player> {
    match words {
        ["x"] | ["player" | "speler", "1" | "x"] => Some(Player::One),
        ["o"] | ["player" | "speler", "2" | "o"] => Some(Player::Two),
        _ => None,
    }
}
