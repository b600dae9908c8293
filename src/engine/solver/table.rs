//! Remembers which positions the attacker wins.
//!
//! A slot holds the whole key, not a hash of it. Two positions that hash alike only evict each
//! other, so a collision cannot change a verdict.
//!
//! ```text
//! bit 127   126…112             111…0
//! [won]     [plies allowed]     [the state's key]
//! ```

use super::state::KEY_BITS;

const WON: u128 = 1 << 127;
/// The multiplier of the hash. Any odd constant with well-mixed bits would do; this one is the
/// golden ratio.
const MIXER: u64 = 0x9E37_79B9_7F4A_7C15;

/// The transposition table, in which a later entry replaces an earlier one.
pub struct Table {
    slots: Vec<u128>,
    index_bits: u32,
}

/// A state's key and the plies allowed. Never zero, which is an unused slot.
#[derive(Clone, Copy)]
pub struct TableKey(u128);

impl TableKey {
    pub fn new(key: u128, plies: u32) -> Self {
        Self(key | u128::from(plies) << KEY_BITS)
    }
}

impl Table {
    pub fn new(index_bits: u32) -> Self {
        Self { slots: vec![0; 1 << index_bits], index_bits }
    }

    pub fn get(&self, entry: TableKey) -> Option<bool> {
        let slot = self.slots[self.index(entry)];
        (slot & !WON == entry.0).then_some(slot & WON != 0)
    }

    pub fn set(&mut self, entry: TableKey, won: bool) {
        let index = self.index(entry);
        self.slots[index] = if won { entry.0 | WON } else { entry.0 };
    }

    fn index(&self, TableKey(key): TableKey) -> usize {
        let high = ((key >> 64) as u64).wrapping_mul(MIXER).rotate_left(32);
        ((key as u64 ^ high).wrapping_mul(MIXER) >> (64 - self.index_bits)) as usize
    }
}
