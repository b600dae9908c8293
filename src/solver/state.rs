//! What the searches need of a position, in a form that is quick to copy and to play on.

use std::ops::{BitAnd, BitOr, Not};

use numtac::{Move, Position, Square};

/// A square times eight, plus the mark's place among those that its player starts with.
pub type Ply = u8;

pub fn ply(position: &Position, played: Move) -> Ply {
    let (square, mark) = (played.square(), played.mark());
    let place =
        position.mode().marks(mark.player()).position(|own| own == mark).unwrap_or_default();
    ((square.row() * position.board().size() + square.col()) * 8 + place) as Ply
}

pub fn to_move(position: &Position, ply: Ply) -> Option<Move> {
    let (side, square) = (position.board().size(), usize::from(ply / 8));
    let mark = position.mode().marks(position.turn()?).nth(usize::from(ply % 8))?;
    Some(Move::new(Square::new(square / side, square % side), mark))
}

/// The marks on the board, as plies of whoever owns them.
pub fn placed(position: &Position) -> impl Iterator<Item = (Move, Ply)> {
    let marks = position
        .mode()
        .squares()
        .filter_map(|square| Some(Move::new(square, position.board().get(square)?)));
    marks.map(|played| (played, ply(position, played)))
}

/// A set of plies: a byte per square, a bit per mark.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Plies(u128);

impl Plies {
    pub const NONE: Self = Self(0);

    /// Every mark on the squares whose bits are set.
    pub const fn on(squares: u16) -> Self {
        let (mut set, mut square) = (0, 0);
        while square < 16 {
            set |= ((squares >> square & 1) as u128 * 0xFF) << (8 * square);
            square += 1;
        }
        Self(set)
    }

    /// The marks whose bits are set, on every square.
    pub const fn of(marks: u8) -> Self {
        let half = marks as u64 * (u64::MAX / 0xFF);
        Self((half as u128) << 64 | half as u128)
    }

    /// Everything or nothing, without a branch.
    pub const fn all_if(condition: bool) -> Self {
        Self((condition as u128).wrapping_neg())
    }

    pub const fn len(self) -> u32 {
        self.0.count_ones()
    }

    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn iter(mut self) -> impl Iterator<Item = Ply> {
        std::iter::from_fn(move || {
            let first = (self.0 != 0).then(|| self.0.trailing_zeros() as Ply);
            self.0 &= self.0.wrapping_sub(1);
            first
        })
    }
}

impl BitAnd for Plies {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl BitOr for Plies {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl Not for Plies {
    type Output = Self;

    fn not(self) -> Self {
        Self(!self.0)
    }
}

/// The mover's choices, with everything settled that needs no search.
#[derive(Clone, Copy)]
pub struct Options {
    /// Moves that complete a line.
    pub wins: Plies,
    /// Moves after which the opponent cannot complete one.
    pub safe: Plies,
    /// Safe moves that the opponent must block.
    pub threats: Plies,
    /// Safe moves that make two threats.
    pub forks: Plies,
}

impl Options {
    pub fn wins_outright(&self) -> bool {
        !(self.wins | self.forks).is_empty()
    }

    pub fn threats_first(&self) -> impl Iterator<Item = Ply> + use<> {
        self.threats.iter().chain((self.safe & !self.threats).iter())
    }
}

/// The bits of a table key that a state may use.
pub const KEY_BITS: u32 = 112;

pub trait State: Copy + Send + Sync {
    const SIDE: usize;

    fn new(position: &Position) -> Self;

    /// A bit per empty square.
    fn empty(&self) -> u16;

    fn play(&self, ply: Ply) -> Self;

    fn options(&self) -> Options;

    /// Equal only for states with the same future. `None` if no line can be completed any more.
    fn key(&self) -> Option<u128>;

    /// With three squares left and no outright win: whether a move of `safe` still wins.
    fn wins_endgame(&self, safe: Plies) -> bool;
}

pub fn bits(mut mask: u16) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let first = (mask != 0).then(|| mask.trailing_zeros() as usize);
        mask &= mask.wrapping_sub(1);
        first
    })
}
