//! Defines what the searches need of a position, in a form that is quick to copy and to play on.

use super::moves::{MoveSet, PackedMove};
use crate::engine::rules::Position;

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

    pub fn outright_win(&self) -> Option<PackedMove> {
        self.wins.iter().chain(self.forks.iter()).next()
    }

    pub fn only_on(self, squares: u16) -> Self {
        let allowed = MoveSet::on_squares(squares);
        Self { safe: self.safe & allowed, threats: self.threats & allowed, ..self }
    }

    pub fn threats_first(&self) -> impl Iterator<Item = PackedMove> + use<> {
        self.threats.iter().chain((self.safe & !self.threats).iter())
    }
}

/// A state without what no longer matters.
pub struct TranspositionKey {
    /// The key, which is equal only for states with the same future.
    pub key: u128,
    /// One empty square of each kind: a move on any other is as good as one on these.
    pub squares: u16,
}

/// A position in the form that the searches play on.
pub trait SearchState: Copy + Send + Sync {
    const SIDE: usize;

    fn new(position: &Position) -> Self;

    /// Returns a mask with a bit per empty square.
    fn empty(&self) -> u16;

    fn play(&self, next: PackedMove) -> Self;

    fn options(&self) -> Options;

    /// Returns the key for the table, or `None` if the mover can never complete a line.
    fn transposition_key(&self) -> Option<TranspositionKey>;

    /// Tells `report` how much each of `moves` leaves the opponent to play for. It stops at a
    /// move after which the opponent can never complete a line, and returns that.
    fn dangers(&self, moves: MoveSet, report: impl FnMut(PackedMove, u32)) -> Option<PackedMove>;
}
