//! What a search may use, and when it gives up.

use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Instant;

/// Why a search gave up. Nothing may be concluded from it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SearchAborted {
    Cancelled,
    OutOfTime,
}

pub type ProofResult<T> = Result<T, SearchAborted>;

#[derive(Clone, Copy, Default)]
pub struct Limit<'a> {
    pub deadline: Option<Instant>,
    pub cancelled: Option<&'a AtomicBool>,
    pub allows_book: bool,
}

impl Limit<'_> {
    #[cold]
    pub fn check(&self) -> ProofResult<()> {
        if self.cancelled.is_some_and(|flag| flag.load(Ordering::Relaxed)) {
            Err(SearchAborted::Cancelled)
        } else if self.deadline.is_some_and(|deadline| Instant::now() >= deadline) {
            Err(SearchAborted::OutOfTime)
        } else {
            Ok(())
        }
    }
}
