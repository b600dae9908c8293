//! Where a finished game was decided, and what to say about each move.

use numtac::{Move, Outcome, Position, Value};

use super::Knowledge;
use super::reasons::{reason, sequel};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Turning {
    /// This move, counted from 1, is the last that changed the result under best play.
    At(usize),
    NoMistakes,
    /// The position after this many moves is not proved, so nothing before it can be judged.
    Unproved(usize),
}

/// `positions` runs from the game's start to its end.
pub fn turning_point(positions: &[Position], knowledge: &Knowledge) -> Turning {
    let result = positions.last().and_then(Position::outcome);
    let outcomes = positions.iter().map(|position| knowledge.outcome(position));
    match outcomes.enumerate().rfind(|&(_, outcome)| outcome != result) {
        Some((before, Some(_))) => Turning::At(before + 1),
        Some((unproved, None)) => Turning::Unproved(unproved),
        None => Turning::NoMistakes,
    }
}

/// What the coach makes of one move.
pub struct Comment {
    /// What the mover could have had, and what the move left them.
    pub values: (Value, Value),
    /// A move that wins, draws or at least lasts longer, and why.
    pub better: Option<(Move, String)>,
    /// The best answer to a move that was not the best, and why.
    pub reply: Option<(Move, String)>,
    /// How that answer goes on to win.
    pub sequel: Option<String>,
}

/// `None` until both positions are proved.
pub fn comment(before: &Position, after: &Position, knowledge: &Knowledge) -> Option<Comment> {
    let explained = |position: &Position| {
        let analysis = knowledge.get(position)?;
        Some((analysis.solution?.best(), reason(position, analysis)?))
    };
    let best = knowledge.get(before)?.solution?.rating();
    let left = match knowledge.outcome(after)? {
        Outcome::Draw => Value::Draw,
        Outcome::Win(winner) if Some(winner) == before.turn() => Value::Win,
        Outcome::Win(_) => Value::Loss,
    };
    let answer = knowledge.get(after).and_then(|analysis| analysis.solution);
    let left_plies = answer.and_then(|answer| answer.rating().plies());
    let is_second_best = left < best.value()
        || left_plies.zip(best.plies()).is_some_and(|(left, best)| left + 1 != best);
    Some(Comment {
        values: (best.value(), left),
        better: explained(before).filter(|_| is_second_best),
        reply: explained(after).filter(|_| is_second_best && left != Value::Win),
        sequel: knowledge
            .get(after)
            .filter(|_| is_second_best)
            .and_then(|analysis| sequel(after, analysis)),
    })
}
