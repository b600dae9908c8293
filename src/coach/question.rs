//! Thinking that the game hands out, to be done away from the screen.

use numtac::{Move, Position};

use super::analysis::{Analysis, Depth, analyse};
use super::opponent::Level;
use crate::solver::Limit;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Question {
    Reply { position: Position, level: Level, seed: u64 },
    Analyse { position: Position, depth: Depth },
}

#[derive(Debug)]
pub enum Answer {
    Reply { to: Question, reply: Move },
    Finding { position: Position, news: Analysis },
}

impl Question {
    pub fn answer(self, limit: Limit, report: impl Fn(Answer) + Sync) {
        match self {
            Self::Reply { position, level, seed } => {
                if let Some(reply) = level.choose(&position, seed, limit) {
                    report(Answer::Reply { to: self, reply });
                }
            }
            Self::Analyse { position, depth } => {
                analyse(&position, depth, limit, |news| report(Answer::Finding { position, news }));
            }
        }
    }
}
