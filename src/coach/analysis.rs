//! What has been proved about positions so far.

use std::collections::HashMap;
use std::time::Duration;

use numtac::{Mode, Move, Outcome, Player, Position};

use crate::solver::{self, Limit, Solution, Solver, Value, Worth};

/// After these, what is still open stays unknown, so that an idle game does not search for ever.
const TIME_FOR_BEST: Duration = Duration::from_secs(20);
const TIME_FOR_ALL: Duration = Duration::from_secs(60);

/// A trap: the move that sets it, any reply, and the winning move.
pub const TRAP_PLIES: u8 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Depth {
    /// The position's worth and a best move.
    Best,
    /// The worth of every move.
    EveryMove,
}

#[derive(Clone, Debug, Default)]
pub struct Analysis {
    pub solution: Option<Solution>,
    pub moves: HashMap<Move, Worth>,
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
        Some(match self.get(position)?.solution?.worth.value {
            Value::Win => Outcome::Win(turn),
            Value::Draw => Outcome::Draw,
            Value::Loss => Outcome::Win(turn.other()),
        })
    }
}

/// Searches an unfinished position, and reports each finding as it is made.
pub fn analyse(position: &Position, depth: Depth, limit: Limit, report: impl Fn(Analysis) + Sync) {
    let mut last = Analysis { finished: vec![depth], ..Analysis::default() };
    if solver::is_small(position) {
        // All at once, or the screen would flicker through the findings.
        last.moves = solver::solve_moves(position, limit, |_, _| ());
    } else if depth == Depth::EveryMove {
        let finding =
            |played, worth| Analysis { moves: [(played, worth)].into(), ..Analysis::default() };
        solver::solve_moves(position, limit.within(TIME_FOR_ALL), |played, worth| {
            report(finding(played, worth))
        });
    }
    if depth == Depth::Best {
        last.solution = solver::solve(position, limit.within(TIME_FOR_BEST), |_, _| ()).ok();
        last.sequel = last
            .solution
            .and_then(|solution| sequel(position, solution, limit))
            .unwrap_or_default();
    }
    if limit.check().is_ok() {
        report(last);
    }
}

fn sequel(position: &Position, solution: Solution, limit: Limit) -> Option<Vec<Move>> {
    let plies = solution.worth.plies.filter(|_| solution.worth.value == Value::Win)?;
    let (mut solver, mut position) =
        (Solver::new(position, limit), position.play(solution.best).ok()?);
    let follow = |_| {
        let Solution { worth, best } = solver.solve(&position).ok()?;
        position = position.play(best).ok()?;
        worth.plies.map(|_| best)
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
