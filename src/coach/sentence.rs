//! Pairs a sentence with the marks on the board that it refers to, so that nothing unsaid is
//! marked.

use std::fmt;

use numtac::{Move, Player};

use super::describer::MoveDescriber;
use super::facts::Fact;
use super::lines::BoardLine;

/// Something to show on the board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Highlight {
    /// A line, with the player who wins on it or would have.
    Line(BoardLine, Player),
    /// A move that has not been made on this board.
    Reply(Move),
    /// A move that would answer the one that is being aimed at.
    LaterReply(Move),
    /// A move that wins next time.
    Threat(Move),
    /// Each possible reply, and the line that it gives away.
    LosingMoves(Vec<(Move, BoardLine)>),
}

/// A sentence, with the highlights that show it on the board.
#[derive(Clone, Debug)]
pub struct Sentence {
    pub text: String,
    pub highlights: Vec<Highlight>,
}

impl Sentence {
    pub fn new(text: String, highlights: impl Into<Vec<Highlight>>) -> Self {
        Self { text, highlights: highlights.into() }
    }
}

impl fmt::Display for Sentence {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text)
    }
}

impl Highlight {
    /// Returns the highlights for `facts`, on the board after `mover` has made the move.
    pub fn after_the_move(facts: &[Fact], mover: Player, describer: &MoveDescriber) -> Vec<Self> {
        let highlights_of = |fact: &Fact| match fact {
            Fact::Completes(line) => vec![Self::Line(line, mover)],
            Fact::Blocks(line) => vec![Self::Line(line, mover.other())],
            Fact::Allows(win) => vec![Self::Line(win.line, mover.other())],
            Fact::Threatens(win) if describer.is_brief => vec![Self::Line(win.line, mover)],
            Fact::Threatens(win) => vec![Self::Line(win.line, mover), Self::Threat(win.winning)],
            Fact::Forks(wins) => wins.map(|win| Self::Line(win.line, mover)).into(),
            Fact::Traps(losing_moves) => {
                vec![Self::LosingMoves(
                    losing_moves.iter().map(|(reply, win)| (*reply, win.line)).collect(),
                )]
            }
        };
        describer.worth_telling(facts).iter().flat_map(highlights_of).collect()
    }

    /// Returns the highlights for `facts`, on the board before the move. They are only the lines,
    /// since the threats are not true yet.
    pub fn before_the_move(facts: &[Fact], mover: Player, describer: &MoveDescriber) -> Vec<Self> {
        let mut highlights = Self::after_the_move(facts, mover, describer);
        highlights.retain(|highlight| matches!(highlight, Self::Line(..)));
        highlights
    }
}
