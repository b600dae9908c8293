//! Puzzles: the catalogue, the daily five and the lessons.

mod catalogue;
mod daily;
mod lesson;
#[cfg(test)]
mod making;
mod sampling;

pub use catalogue::{Entry, RatedPuzzle, entries, entries_rated};
pub use daily::{FIVE, daily_five};
pub use lesson::{Idea, advice};
