//! When a search gives up.

use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

/// The search gave up; nothing may be concluded from it.
#[derive(Debug)]
pub struct GaveUp;

pub type Search<T> = Result<T, GaveUp>;

#[derive(Clone, Copy, Default)]
pub struct Limit<'a> {
    pub deadline: Option<Instant>,
    pub cancelled: Option<&'a AtomicBool>,
}

impl Limit<'_> {
    /// This limit, but no later than `time` from now.
    pub fn within(self, time: Duration) -> Self {
        Self {
            deadline: Instant::now().checked_add(time).into_iter().chain(self.deadline).min(),
            ..self
        }
    }

    pub fn check(&self) -> Search<()> {
        let is_late = self.deadline.is_some_and(|deadline| Instant::now() >= deadline);
        if is_late || self.cancelled.is_some_and(|flag| flag.load(Ordering::Relaxed)) {
            Err(GaveUp)
        } else {
            Ok(())
        }
    }
}
