//! A second opinion on 4×4 positions that are too open for the plain search. It shares no code with
//! the solver, and none of its shortcuts: it only skips moves that lose at once, tries forcing moves
//! first, and remembers what it has proved.

use std::collections::HashMap;

use numtac::{Mode, Position, Value};

const TARGET: u8 = 34;
/// Later positions are quicker to search again than to look up.
const REMEMBERED_UP_TO_MARKS: usize = 10;

/// A number for each square, or 0.
type Grid = [u8; 16];

struct Referee {
    lines: Vec<[usize; 4]>,
    /// 1 if the question is whether Player 1 wins, 0 if Player 2.
    attacker: u8,
    known: HashMap<Grid, bool>,
}

pub fn value(position: &Position) -> Value {
    let mode = Mode::Numerical4;
    let number = |square| position.board().get(square).and_then(|mark| mark.number()).unwrap_or(0);
    let grid: Grid = mode.squares().map(number).collect::<Vec<_>>().try_into().unwrap();
    let indices = |line: &[numtac::Square]| [0, 1, 2, 3].map(|i| line[i].row() * 4 + line[i].col());
    let wins = |attacker| {
        let lines = mode.lines().map(indices).collect();
        Referee { lines, attacker, known: HashMap::new() }.attacker_wins(grid)
    };
    let mover = position.turn().unwrap().number() % 2;
    match () {
        () if wins(mover) => Value::Win,
        () if wins(1 - mover) => Value::Loss,
        () => Value::Draw,
    }
}

impl Referee {
    /// Whether the player with this `parity` holds a number that completes a line.
    fn can_complete(&self, grid: &Grid, parity: u8) -> bool {
        self.lines.iter().map(|line| line.map(|square| grid[square])).any(|numbers| {
            let need = TARGET.saturating_sub(numbers.iter().sum());
            numbers.iter().filter(|&&number| number == 0).count() == 1
                && (1..=16).contains(&need)
                && need % 2 == parity
                && !grid.contains(&need)
        })
    }

    fn attacker_wins(&mut self, grid: Grid) -> bool {
        let marks = grid.iter().filter(|&&number| number != 0).count();
        let mover = (marks as u8 + 1) % 2;
        let attacks = mover == self.attacker;
        if marks == grid.len() {
            return false;
        }
        if self.can_complete(&grid, mover) {
            return attacks;
        }
        if let Some(&known) = self.known.get(&grid) {
            return known;
        }
        let mut children = Vec::new();
        for number in (1..=16).filter(|number| number % 2 == mover && !grid.contains(number)) {
            for square in (0..grid.len()).filter(|&square| grid[square] == 0) {
                let mut child = grid;
                child[square] = number;
                if !self.can_complete(&child, 1 - mover) {
                    children.push((!self.can_complete(&child, mover), child));
                }
            }
        }
        children.sort_by_key(|&(is_quiet, _)| is_quiet);
        let succeeds = children.into_iter().any(|(_, child)| self.attacker_wins(child) == attacks);
        if marks <= REMEMBERED_UP_TO_MARKS {
            self.known.insert(grid, succeeds == attacks);
        }
        succeeds == attacks
    }
}
