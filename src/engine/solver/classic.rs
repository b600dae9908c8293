//! Represents the classic game for the search, as two masks with a bit per square.

use super::lines::Lines;
use super::moves::{MoveSet, PackedMove};
use super::state::{Options, SearchState, TranspositionKey};
use crate::engine::rules::{Mark, Player, Position};

const LINES: Lines = Lines::new(Classic::SIDE);
const BOARD: u16 = (1 << (Classic::SIDE * Classic::SIDE)) - 1;
/// A hand that holds one mark.
const ONLY_SLOT: u8 = 1;

/// A classic position, as the squares of the player to move and of the other.
#[derive(Clone, Copy)]
pub struct Classic {
    mover: u16,
    opponent: u16,
}

impl SearchState for Classic {
    const SIDE: usize = 3;

    fn new(position: &Position) -> Self {
        let squares_of = |player| {
            let owners = position.mode().squares().map(|at| position.board().get(at));
            let own = owners.enumerate().filter(|(_, mark)| mark.map(Mark::player) == Some(player));
            own.map(|(square, _)| 1 << square).sum()
        };
        let turn = position.turn().unwrap_or(Player::One);
        Self { mover: squares_of(turn), opponent: squares_of(turn.other()) }
    }

    fn empty(&self) -> u16 {
        BOARD & !(self.mover | self.opponent)
    }

    fn play(&self, next: PackedMove) -> Self {
        Self { mover: self.opponent, opponent: self.mover | 1 << next.square() }
    }

    fn options(&self) -> Options {
        let mut wins = 0;
        let mut safe = self.empty();
        let mut threats = 0;
        let mut forks = 0;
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
            .map(|squares| MoveSet::on_squares(squares) & MoveSet::of_marks(ONLY_SLOT));
        Options { wins, safe, threats, forks }
    }

    fn transposition_key(&self) -> Option<TranspositionKey> {
        let key = u128::from(self.mover) << u16::BITS | u128::from(self.opponent);
        Some(TranspositionKey { key, squares: self.empty() })
    }

    /// Reports the same danger for each move, since the game is too small for their order to
    /// matter.
    fn dangers(
        &self,
        moves: MoveSet,
        mut report: impl FnMut(PackedMove, u32),
    ) -> Option<PackedMove> {
        moves.iter().for_each(|next| report(next, 1));
        None
    }
}
