//! Thinking that the game hands out, to be done away from the screen.

use numtac::{Level, Move, Position, Solver};

use super::analysis::{Analysis, Depth, analyse};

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
    pub fn answer(self, solver: &Solver, report: impl Fn(Answer) + Sync) {
        match self {
            Self::Reply { position, level, seed } => {
                if let Ok(reply) = solver.choose(&position, level, seed) {
                    report(Answer::Reply { to: self, reply });
                }
            }
            Self::Analyse { position, depth } => {
                analyse(&position, depth, solver, |news| {
                    report(Answer::Finding { position, news })
                });
            }
        }
    }
}
