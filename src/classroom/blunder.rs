//! Finds the moves that give up a win or a draw.

use std::collections::HashMap;

use numtac::{Move, Outcome, Position, Record, Solver, Value};

/// The most positions that the cache holds, which is enough for the openings that every game
/// repeats.
const MAX_REMEMBERED: usize = 20_000;

/// A move that turns a won position into a drawn or lost one, or a drawn position into a lost one.
#[derive(Clone)]
pub struct Blunder {
    /// The whole game, as far as it is known.
    pub game: Record,
    /// The index of the move in the game.
    pub index: usize,
}

impl Blunder {
    pub fn played(&self) -> Move {
        self.game.moves()[self.index]
    }

    /// Returns the game before the move.
    pub fn before(&self) -> Record {
        let mut before = self.game.clone();
        while before.moves().len() > self.index {
            before.undo();
        }
        before
    }
}

/// A cache of the values that the solver has proved.
#[derive(Default)]
pub struct ValueCache(HashMap<Position, Value>);

impl ValueCache {
    /// Returns the value that the mover had, if the move from `before` to `after` lowers it.
    pub fn given_up(&mut self, before: Position, after: Position) -> Option<Value> {
        let kept = self.of(after).for_opponent();
        // A move that wins has given nothing up, which saves a search.
        (kept < Value::Win).then(|| self.of(before)).filter(|&had| had > kept)
    }

    /// Returns the value of `position` for the player who did not move last.
    pub fn of(&mut self, position: Position) -> Value {
        match position.outcome() {
            Some(Outcome::Win(_)) => return Value::Loss,
            Some(Outcome::Draw) => return Value::Draw,
            None => {}
        }
        if self.0.len() >= MAX_REMEMBERED {
            self.0.clear();
        }
        *self.0.entry(position).or_insert_with(|| {
            let solution = Solver::new().solve(&position);
            solution.expect("the game goes on, and the solver has no limit").rating().value()
        })
    }
}
