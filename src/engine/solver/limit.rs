//! Limits what a search may use, and says when it gives up.

use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Instant;

/// Why a search gave up. Nothing may be concluded from it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SearchAborted {
    Cancelled,
    OutOfTime,
}

/// The result of a search that may be stopped.
pub type ProofResult<T> = Result<T, SearchAborted>;

/// A search's deadline and cancel flag, and whether it may use the book.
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
