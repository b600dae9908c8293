//! Positions to test on.

use std::collections::HashSet;

use fastrand::Rng;
use numtac::{Mode, Position};

pub fn unfinished_classic_positions() -> HashSet<Position> {
    let mut seen = HashSet::new();
    let mut waiting = vec![Position::new(Mode::Classic)];
    while let Some(position) = waiting.pop() {
        if position.turn().is_some() && seen.insert(position) {
            waiting.extend(position.legal_moves().map(|next| position.play(next).unwrap()));
        }
    }
    seen
}

/// Random play that gives no line away where it can help it, since such positions are trivial.
pub fn sample(mode: Mode, marks: usize, rng: &mut Rng) -> Position {
    let can_win = |position: &Position| {
        position.legal_moves().any(|next| position.play(next).unwrap().board().has_winning_line())
    };
    (0..marks).fold(Position::new(mode), |position, _| {
        let mut children: Vec<Position> =
            position.legal_moves().map(|next| position.play(next).unwrap()).collect();
        children.retain(|child| child.turn().is_some());
        rng.shuffle(&mut children);
        children
            .iter()
            .find(|child| !can_win(child))
            .or(children.first())
            .copied()
            .unwrap_or(position)
    })
}
