//! Thinking that the game hands out, to be done away from the screen.

use numtac::{Level, Move, Position, Solver};

use super::analysis::{Analysis, analyse};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Question {
    /// The computer's move.
    Reply { position: Position, level: Level, seed: u64 },
    /// The rating of every move.
    Analyse(Position),
}

#[derive(Debug)]
pub enum Answer {
    /// Holds whatever is asked by then.
    Finding(Position, Analysis),
    /// Counts only if the question still stands.
    To(Question, News),
}

/// What a screen hears.
#[derive(Clone, Copy, Debug)]
pub enum News {
    /// There is more in the shared knowledge.
    Proof,
    Reply(Move),
}

impl Question {
    pub fn answer(self, solver: &Solver, report: impl Fn(Answer) + Sync) {
        let news = match self {
            Self::Reply { position, level, seed } => {
                solver.choose(&position, level, seed).map(News::Reply)
            }
            Self::Analyse(position) => {
                return analyse(&position, solver, |news| report(Answer::Finding(position, news)));
            }
        };
        // Without a time limit, the only failure is that nobody wants the answer any more.
        if let Ok(news) = news {
            report(Answer::To(self, news));
        }
    }
}
