//! What a search may use, and when it gives up.

use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Instant;

/// Why a search gave up. Nothing may be concluded from it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GaveUp {
    Cancelled,
    OutOfTime,
}

pub type Search<T> = Result<T, GaveUp>;

#[derive(Clone, Copy, Default)]
pub struct Limit<'a> {
    pub deadline: Option<Instant>,
    pub cancelled: Option<&'a AtomicBool>,
    pub allows_book: bool,
}

impl Limit<'_> {
    #[cold]
    pub fn check(&self) -> Search<()> {
        if self.cancelled.is_some_and(|flag| flag.load(Ordering::Relaxed)) {
            Err(GaveUp::Cancelled)
        } else if self.deadline.is_some_and(|deadline| Instant::now() >= deadline) {
            Err(GaveUp::OutOfTime)
        } else {
            Ok(())
        }
    }
}
