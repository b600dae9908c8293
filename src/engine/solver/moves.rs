//! Packs a move into a byte, and a set of moves into one integer.

use std::ops::{BitAnd, BitOr, Not};

use crate::engine::rules::{Move, Position, Square};

/// The most marks that a player starts with.
pub const HAND_SIZE: usize = 8;
/// The most squares that a board has.
pub const MAX_SQUARES: usize = 16;

/// A move of the player whose turn it is.
///
/// ```text
/// 0 s s s s m m m     s: the square, counted row by row
///                     m: the mark's slot: 1, 3, 5… or 2, 4, 6… are 0, 1, 2…, and X and O are 0
/// ```
#[derive(Clone, Copy, Debug, Default)]
pub struct PackedMove(u8);

impl PackedMove {
    pub const fn new(square: usize, slot: usize) -> Self {
        Self((square * HAND_SIZE + slot) as u8)
    }

    pub fn pack(position: &Position, played: Move) -> Self {
        let square = played.square().row() * position.board().size() + played.square().col();
        Self::new(square, played.mark().number().map_or(0, slot_of))
    }

    /// Returns the move in `position`, or `None` if the game is over.
    pub fn unpack(self, position: &Position) -> Option<Move> {
        let side = position.board().size();
        let mark = position.mode().marks(position.turn()?).nth(self.slot())?;
        Some(Move::new(Square::new(self.square() / side, self.square() % side), mark))
    }

    pub const fn from_byte(byte: u8) -> Self {
        Self(byte)
    }

    pub const fn to_byte(self) -> u8 {
        self.0
    }

    pub const fn square(self) -> usize {
        // The remainder changes nothing, but spares the tables their bounds checks.
        self.0 as usize / HAND_SIZE % MAX_SQUARES
    }

    pub const fn slot(self) -> usize {
        self.0 as usize % HAND_SIZE
    }
}

pub const fn slot_of(number: u8) -> usize {
    (number as usize - 1) / 2
}

/// A set with a bit for each [`PackedMove`]: a byte per square, and in it a bit per slot of the
/// hand.
///
/// ```text
/// square 15        square 1  square 0
/// [76543210]  …  [76543210][76543210]
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct MoveSet(u128);

impl MoveSet {
    pub const NONE: Self = Self(0);

    /// Returns every mark on the squares whose bits are set.
    pub const fn on_squares(squares: u16) -> Self {
        Self(bits_to_bytes(squares))
    }

    /// Returns the marks whose slots are set, on every square.
    pub const fn of_marks(slots: u8) -> Self {
        let half = u64::from_le_bytes([slots; 8]) as u128;
        Self(half << u64::BITS | half)
    }

    pub const fn contains(self, next: PackedMove) -> bool {
        self.0 >> next.0 & 1 == 1
    }

    pub const fn len(self) -> u32 {
        self.0.count_ones()
    }

    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn iter(mut self) -> impl Iterator<Item = PackedMove> {
        std::iter::from_fn(move || {
            let first = (self.0 != 0).then(|| PackedMove(self.0.trailing_zeros() as u8));
            self.0 &= self.0.wrapping_sub(1);
            first
        })
    }
}

impl BitAnd for MoveSet {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl BitOr for MoveSet {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl Not for MoveSet {
    type Output = Self;

    fn not(self) -> Self {
        Self(!self.0)
    }
}

/// Returns the places of the bits that are set, lowest first.
pub fn bits(mut mask: u16) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let first = (mask != 0).then(|| mask.trailing_zeros() as usize);
        mask &= mask.wrapping_sub(1);
        first
    })
}

/// Widens each bit to a byte: `0b101` becomes `0xFF00FF`.
pub const fn bits_to_bytes(mask: u16) -> u128 {
    const WIDENED: &[u64; 256] = &{
        let mut table = [0; 256];
        let mut byte = 1usize;
        while byte < table.len() {
            table[byte] = table[byte & (byte - 1)] | 0xFF << (u8::BITS * byte.trailing_zeros());
            byte += 1;
        }
        table
    };
    let [low, high] = mask.to_le_bytes();
    (WIDENED[high as usize] as u128) << u64::BITS | WIDENED[low as usize] as u128
}
