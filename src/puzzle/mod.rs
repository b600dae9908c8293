//! Puzzles, and what each of their levels teaches.

mod lesson;
mod recipe;

pub use lesson::{Idea, advice};
pub use recipe::{FIRST_LEVEL, LAST_LEVEL, Recipe, last_level, nearest_level};
