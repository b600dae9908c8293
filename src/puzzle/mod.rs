//! Puzzles: the rated ones of the catalogue, those that a level and a seed make, and their lessons.

mod catalogue;
mod daily;
mod lesson;
#[cfg(test)]
mod making;
mod recipe;

pub use catalogue::{Entry, RatedPuzzle, entries, entries_rated};
pub use daily::{FIVE, daily_five};
pub use lesson::{Idea, advice};
pub use recipe::{FIRST_LEVEL, LAST_LEVEL, Recipe, last_level};
