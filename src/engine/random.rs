//! Generates seeded random numbers that are the same on every platform and in every release.
//!
//! A seed is a promise to the player, so no crate's next version may decide what it gives. The
//! generator is Wang Yi's wyrand.

const INCREMENT: u64 = 0x2d35_8dcc_aa6c_78a5;
const MIXER: u64 = 0x8bb8_4b93_962e_acc9;

/// A sequence of random numbers.
pub struct Random(u64);

impl Random {
    /// Starts a sequence. Each `stream` of a seed is a sequence of its own.
    pub fn new(seed: u64, stream: u64) -> Self {
        Self(Self(seed).bits() ^ stream)
    }

    /// Returns the next 64 random bits.
    pub fn bits(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(INCREMENT);
        let product = u128::from(self.0) * u128::from(self.0 ^ MIXER);
        product as u64 ^ (product >> u64::BITS) as u64
    }

    /// Returns a random number from 0 up to, but not including, `bound`.
    pub fn below(&mut self, bound: usize) -> usize {
        ((u128::from(self.bits()) * bound as u128) >> u64::BITS) as usize
    }

    /// Puts `items` in a random order.
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in 1..items.len() {
            items.swap(last, self.below(last + 1));
        }
    }
}
