//! Holds the time and the random numbers. A front end passes them in, so that a test can choose
//! them.

use std::time::Instant;

use chrono::{Local, NaiveDate};
use numtac::Random;

/// A moment, on the monotonic clock and on the local calendar.
#[derive(Clone, Copy, Debug)]
pub struct Timestamp {
    pub instant: Instant,
    pub date: NaiveDate,
}

impl Timestamp {
    pub fn now() -> Self {
        Self { instant: Instant::now(), date: Local::now().date_naive() }
    }
}

/// The source of every seed and id that is left to chance.
pub struct Seeds {
    /// The seed of a new game. Only playing with it uses it up.
    pub next_game: u64,
    others: Random,
}

impl Seeds {
    pub fn new(next_game: u64, others: u64) -> Self {
        Self { next_game, others: Random::new(others, 0) }
    }

    pub fn fresh() -> Self {
        Self::new(fastrand::u64(..), fastrand::u64(..))
    }

    pub(super) fn use_up(&mut self, seed: u64) {
        if seed == self.next_game {
            self.next_game = seed.wrapping_add(1);
        }
    }

    pub(super) fn game_id(&mut self) -> u64 {
        self.others.bits()
    }

    /// Returns a seed for a puzzle, which is short enough to tell a friend.
    pub fn puzzle(&mut self) -> u64 {
        self.others.bits() >> u32::BITS
    }
}
