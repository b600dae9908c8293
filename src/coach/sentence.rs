//! A sentence and the marks on the board that it refers to, so that nothing unsaid is marked.

use numtac::{Move, Player};

use super::describer::MoveDescriber;
use super::facts::Fact;
use super::lines::BoardLine;

/// Something to show on the board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Cue {
    /// With the player who wins on it, or would have.
    Line(BoardLine, Player),
    /// A move that has not been made on this board.
    Reply(Move),
    /// A move that wins next time.
    Threat(Move),
    /// Each possible reply, and the line that it gives away.
    Gifts(Vec<(Move, BoardLine)>),
}

#[derive(Clone, Debug)]
pub struct Sentence {
    pub text: String,
    pub cues: Vec<Cue>,
}

impl Sentence {
    pub fn new(text: String, cues: impl Into<Vec<Cue>>) -> Self {
        Self { text, cues: cues.into() }
    }

    pub fn join(sentences: &[Self]) -> String {
        let texts: Vec<&str> = sentences.iter().map(|sentence| sentence.text.as_str()).collect();
        texts.join(" ")
    }
}

impl Cue {
    /// What the words for `facts` speak of, once `mover` has made the move.
    pub fn after_the_move(facts: &[Fact], mover: Player, describer: &MoveDescriber) -> Vec<Self> {
        let cues_of = |fact: &Fact| match fact {
            Fact::Completes(line) => vec![Self::Line(line, mover)],
            Fact::Blocks(line) => vec![Self::Line(line, mover.other())],
            Fact::Allows(win) => vec![Self::Line(win.line, mover.other())],
            Fact::Threatens(win) => vec![Self::Threat(win.winning)],
            Fact::Forks(wins) => wins.map(|win| Self::Line(win.line, mover)).into(),
            Fact::Traps(gifts) => {
                vec![Self::Gifts(gifts.iter().map(|(reply, win)| (*reply, win.line)).collect())]
            }
        };
        describer.worth_telling(facts).iter().flat_map(cues_of).collect()
    }

    /// Only the lines, since threats and gifts are not true of the board yet.
    pub fn before_the_move(facts: &[Fact], mover: Player, describer: &MoveDescriber) -> Vec<Self> {
        let mut cues = Self::after_the_move(facts, mover, describer);
        cues.retain(|cue| matches!(cue, Self::Line(..)));
        cues
    }
}
