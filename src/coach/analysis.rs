//! What has been proved about positions so far.

use std::collections::HashMap;
use std::time::Duration;

use numtac::{Mode, Move, Outcome, Player, Position, Rating, Solution, Solver, Value};

/// After these, what is still open stays unknown, so that an idle game does not search for ever.
const TIME_FOR_BEST: Duration = Duration::from_secs(20);
const TIME_FOR_ALL: Duration = Duration::from_secs(60);

/// A trap: the move that sets it, any reply, and the winning move.
pub const TRAP_PLIES: u8 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Depth {
    /// The position's rating and a best move.
    Best,
    /// The rating of every move.
    EveryMove,
}

#[derive(Clone, Debug, Default)]
pub struct Analysis {
    pub solution: Option<Solution>,
    pub moves: HashMap<Move, Rating>,
    /// In a win of known length: best play after the best move, up to the move that sets the trap.
    pub sequel: Vec<Move>,
    /// The searches that have ended, with an answer or without.
    finished: Vec<Depth>,
}

/// Keyed by position, so that a late answer cannot land on another one.
#[derive(Debug, Default)]
pub struct Knowledge(HashMap<Position, Analysis>);

impl Knowledge {
    pub fn learn(&mut self, position: Position, news: Analysis) {
        let known = self.0.entry(position).or_default();
        if news.solution.is_some() {
            (known.solution, known.sequel) = (news.solution, news.sequel);
        }
        known.moves.extend(news.moves);
        known.finished.extend(news.finished);
    }

    pub fn keep_only(&mut self, position: &Position) {
        self.0.retain(|known, _| known == position);
    }

    pub fn get(&self, position: &Position) -> Option<&Analysis> {
        self.0.get(position)
    }

    pub fn has_searched(&self, position: &Position, depth: Depth) -> bool {
        position.turn().is_none()
            || self.get(position).is_some_and(|known| known.finished.contains(&depth))
    }

    /// How the game ends from `position` under best play.
    pub fn outcome(&self, position: &Position) -> Option<Outcome> {
        let Some(turn) = position.turn() else { return position.outcome() };
        Some(match self.get(position)?.solution?.rating().value() {
            Value::Win => Outcome::Win(turn),
            Value::Draw => Outcome::Draw,
            Value::Loss => Outcome::Win(turn.other()),
        })
    }
}

/// Whether everything about `position` is proved within a frame or so.
pub fn is_small(position: &Position) -> bool {
    position.mode().squares().count() - position.board().marks().count() <= 9
}

/// Searches an unfinished position, and reports each finding as it is made.
pub fn analyse(
    position: &Position,
    depth: Depth,
    solver: &Solver,
    report: impl Fn(Analysis) + Sync,
) {
    let mut last = Analysis { finished: vec![depth], ..Analysis::default() };
    if is_small(position) {
        // All at once, or the screen would flicker through the findings.
        last.moves.extend(solver.rate_moves(position).unwrap_or_default());
    } else if depth == Depth::EveryMove {
        let finding =
            |played, rating| Analysis { moves: [(played, rating)].into(), ..Analysis::default() };
        let solver = solver.clone().time_limit(TIME_FOR_ALL);
        let _ = solver.rate_each(position, |played, rating| report(finding(played, rating)));
    }
    if depth == Depth::Best {
        last.solution = solver.clone().time_limit(TIME_FOR_BEST).solve(position).ok();
        last.sequel = last
            .solution
            .and_then(|solution| sequel(position, solution, solver))
            .unwrap_or_default();
    }
    report(last);
}

fn sequel(position: &Position, solution: Solution, solver: &Solver) -> Option<Vec<Move>> {
    let plies = solution.rating().plies().filter(|_| solution.rating().value() == Value::Win)?;
    let mut position = position.play(solution.best()).ok()?;
    let follow = |_| {
        let solution = solver.solve(&position).ok()?;
        position = position.play(solution.best()).ok()?;
        solution.rating().plies().map(|_| solution.best())
    };
    (TRAP_PLIES..plies).map(follow).collect()
}

/// How a whole game ends under best play. Known results, so that the menu solves nothing.
pub fn best_outcome(mode: Mode) -> Outcome {
    match mode {
        Mode::Classic => Outcome::Draw,
        Mode::Numerical => Outcome::Win(Player::One),
        _ => Outcome::Win(Player::Two),
    }
}
