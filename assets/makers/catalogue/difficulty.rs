//! Which positions are puzzles, and how hard each one is. It is a model, not a measure of people.

use numtac::{Mode, Move, Position, Rating, Solver, Value};

use crate::coach::facts::{Fact, facts};
use crate::coach::lines::completions;
use crate::coach::{Idea, loses_at_once};

/// By how many moves of both players have to be foreseen.
const RATING_OF_DEPTH: [(u8, f64); 6] =
    [(1, 600.0), (2, 680.0), (3, 800.0), (4, 1000.0), (5, 1200.0), (7, 1350.0)];
/// Each time that there are twice as many moves that look right for each solution.
const PER_DOUBLING: f64 = 140.0;
/// Nobody tries more than some thirty moves one by one.
const MAX_DOUBLINGS: f64 = 5.0;
/// People try threats and blocks first.
const FOR_A_QUIET_SOLUTION: f64 = 120.0;
const ROUNDED_TO: f64 = 10.0;

const MAX_SOLUTIONS: usize = 3;
/// With fewer for each solution, a guess would do.
const MIN_LOOKALIKES: usize = 2;
/// In a puzzle to hold the draw, a wrong move has lost by then.
const MAX_REFUTATION_LENGTH: u8 = 4;
/// From this depth on, a move that gives a line away no longer looks right.
const SEES_THE_REPLY: u8 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Assessment {
    pub rating: u16,
    pub idea: Idea,
}

/// `None` if `position` is no good puzzle.
pub fn assess(position: &Position) -> Option<Assessment> {
    let rated = Solver::new().rate_moves(position).ok()?;
    let goal = rated.iter().map(|&(_, rating)| rating).max()?;
    let (solutions, wrong): (Vec<_>, Vec<_>) = rated.iter().partition(|(_, it)| *it == goal);
    let depth = depth(goal, &wrong)?;
    let idea = shared_idea(position, &solutions)?;
    let lookalikes = solutions.len() + decoys(position, depth, &wrong);
    let is_hidden = depth == 1 || lookalikes >= MIN_LOOKALIKES * solutions.len();
    if solutions.len() > MAX_SOLUTIONS || wrong.len() < 2 * solutions.len() || !is_hidden {
        return None;
    }

    let &(_, base) = RATING_OF_DEPTH.iter().find(|&&(known, _)| known == depth)?;
    let doublings = (lookalikes as f64 / solutions.len() as f64).log2().min(MAX_DOUBLINGS);
    let is_quiet = matches!(idea, Idea::QuietWin | Idea::QuietDefence | Idea::NoSafeReply);
    let quietness = if is_quiet { FOR_A_QUIET_SOLUTION } else { 0.0 };
    let estimate = base + PER_DOUBLING * doublings + quietness;
    let rating = ((estimate / ROUNDED_TO).round() * ROUNDED_TO) as u16;
    Some(Assessment { rating, idea: filed_under(idea, position.mode()) })
}

/// How far one has to look to tell the solutions from the `wrong` moves. None of those may keep the
/// value, so that a slower win is never called wrong.
fn depth(goal: Rating, wrong: &[(Move, Rating)]) -> Option<u8> {
    let second_best = wrong.iter().map(|&(_, rating)| rating).max()?;
    match goal.value() {
        value if value == second_best.value() => None,
        Value::Win => goal.plies(),
        _ => second_best.plies().filter(|&plies| plies <= MAX_REFUTATION_LENGTH),
    }
}

/// Returns the idea of the solutions. They must agree, or it would depend on the orientation.
fn shared_idea(position: &Position, solutions: &[(Move, Rating)]) -> Option<Idea> {
    let mut ideas =
        solutions.iter().map(|&(best, rating)| Idea::of_move(position, best, rating.value()));
    let first = ideas.next()??;
    ideas.all(|idea| idea == Some(first)).then_some(first)
}

/// How many wrong moves look right to somebody who does not see `depth` moves ahead.
fn decoys(position: &Position, depth: u8, wrong: &[(Move, Rating)]) -> usize {
    if depth >= SEES_THE_REPLY {
        return wrong.iter().filter(|&&(_, rating)| !loses_at_once(rating)).count();
    }
    if depth == 1 {
        return lines_that_only_look_ready(position);
    }
    let blocks = |played| facts(position, played).iter().any(|it| matches!(it, Fact::Blocks(_)));
    let is_threatened = position.legal_moves().any(blocks);
    wrong.iter().filter(|&&(played, _)| !is_threatened || blocks(played)).count()
}

/// Those with one empty square that the player to move cannot complete.
fn lines_that_only_look_ready(position: &Position) -> usize {
    let gaps = |line: &[_]| line.iter().filter(|&&at| position.board().is_empty(at)).count();
    let nearly_full = position.mode().lines().filter(|line| gaps(line) == 1).count();
    nearly_full - position.turn().map_or(0, |turn| completions(position, turn).len())
}

/// Returns the idea that a puzzle is filed under. Classic has fewer than the numerical games.
fn filed_under(idea: Idea, mode: Mode) -> Idea {
    match (idea, mode.target()) {
        (Idea::SafeBlock, None) => Idea::ForcedReply,
        (Idea::QuietWin, None) => Idea::Fork,
        _ => idea,
    }
}
