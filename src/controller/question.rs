//! Thinking that the game hands out, to be done away from the screen.

use numtac::{Level, Mode, Move, Position, Solver};

use crate::coach::{Analysis, Challenge, Knowledge, analyse};
use crate::puzzle::{Idea, Recipe};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Question {
    /// The computer's move.
    Reply {
        position: Position,
        level: Level,
        seed: u64,
    },
    /// The rating of every move.
    Analyse(Position),
    /// The quickest win or the longest defence.
    BestMove(Position),
    Puzzle(Recipe),
    Example(Idea, Mode),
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
    /// The puzzle or the example.
    Position(Position),
}

impl Question {
    /// What `challenge` needs next.
    pub fn of_challenge(challenge: &Challenge, knowledge: &Knowledge) -> Option<Self> {
        match challenge.unproved(knowledge) {
            Some(position) => Some(Self::Analyse(position)),
            None if challenge.awaits_answer(knowledge) => {
                Some(Self::BestMove(challenge.position()))
            }
            None => None,
        }
    }

    pub fn answer(self, solver: &Solver, report: impl Fn(Answer) + Sync) {
        let news = match self {
            Self::Reply { position, level, seed } => {
                solver.choose(&position, level, seed).map(News::Reply)
            }
            Self::BestMove(position) => solver.solve(&position).map(|it| News::Reply(it.best())),
            Self::Puzzle(recipe) => recipe.make(solver).map(|it| News::Position(it.position)),
            Self::Example(idea, mode) => Ok(News::Position(idea.example(mode))),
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
