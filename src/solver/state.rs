//! What the searches need of a position, in a form that is quick to copy and to play on.

use super::moves::{MoveSet, PackedMove};
use crate::Position;

/// The bits of a table key that a state may use.
pub const KEY_BITS: u32 = 112;

/// The mover's choices, with everything settled that needs no search.
#[derive(Clone, Copy)]
pub struct Options {
    /// Moves that complete a line.
    pub wins: MoveSet,
    /// Moves after which the opponent cannot complete one.
    pub safe: MoveSet,
    /// Safe moves that the opponent must block.
    pub threats: MoveSet,
    /// Safe moves that make two threats.
    pub forks: MoveSet,
}

impl Options {
    pub fn wins_outright(&self) -> bool {
        !(self.wins | self.forks).is_empty()
    }

    pub fn threats_first(&self) -> impl Iterator<Item = PackedMove> + use<> {
        self.threats.iter().chain((self.safe & !self.threats).iter())
    }
}

pub trait State: Copy + Send + Sync {
    const SIDE: usize;

    fn new(position: &Position) -> Self;

    /// A bit per empty square.
    fn empty(&self) -> u16;

    fn play(&self, next: PackedMove) -> Self;

    fn options(&self) -> Options;

    /// Equal only for states with the same future. `None` if no line can be completed any more.
    fn key(&self) -> Option<u128>;

    /// With three squares left and no outright win: whether a move of `safe` still wins.
    fn wins_endgame(&self, safe: MoveSet) -> bool;
}
