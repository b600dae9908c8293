//! X and O as two bitboards.

use numtac::Position;

use super::geometry::Lines;
use super::state::{self, Options, Plies, Ply, State};

const LINES: Lines = Lines::new(Classic::SIDE);
const BOARD: u16 = (1 << (Classic::SIDE * Classic::SIDE)) - 1;

#[derive(Clone, Copy)]
pub struct Classic {
    mover: u16,
    opponent: u16,
}

impl State for Classic {
    const SIDE: usize = 3;

    fn new(position: &Position) -> Self {
        let squares = |is_mover: bool| {
            let own = state::placed(position).filter(|(played, _)| {
                (Some(played.mark().player()) == position.turn()) == is_mover
            });
            own.map(|(_, ply)| 1 << (ply / 8)).sum()
        };
        Self { mover: squares(true), opponent: squares(false) }
    }

    fn empty(&self) -> u16 {
        BOARD & !(self.mover | self.opponent)
    }

    fn play(&self, ply: Ply) -> Self {
        Self { mover: self.opponent, opponent: self.mover | 1 << (ply / 8) }
    }

    fn options(&self) -> Options {
        let (mut wins, mut safe, mut threats, mut forks) = (0, self.empty(), 0, 0);
        for line in &LINES.squares[..LINES.count] {
            let gaps = line & self.empty();
            match ((line & self.mover).count_ones(), (line & self.opponent).count_ones()) {
                (2, 0) => wins |= gaps,
                (0, 2) => safe &= gaps,
                (1, 0) => (forks, threats) = (forks | threats & gaps, threats | gaps),
                _ => {}
            }
        }
        let [wins, safe, threats, forks] = [wins, safe, threats & safe, forks & safe]
            .map(|squares| Plies::on(squares) & Plies::of(1));
        Options { wins, safe, threats, forks }
    }

    fn key(&self) -> Option<u128> {
        Some(u128::from(self.mover) << 16 | u128::from(self.opponent))
    }

    /// An opponent's mark never helps, so only a fork could have won.
    fn wins_endgame(&self, _: Plies) -> bool {
        false
    }
}
