//! Puzzles: the catalogue, the daily five, the lessons, and a player's attempts and rating.

mod attempt;
pub mod catalogue;
mod choosing;
mod dailies;
mod daily;
mod history;
mod lesson;
#[cfg(test)]
mod proofs;
mod request;
pub mod sampling;
mod skill;
mod streak;

pub use attempt::{Attempt, OutOfRange};
pub use catalogue::{Entry, RatedPuzzle, entries, entries_rated};
pub use dailies::{Dailies, Sheet, square};
pub use daily::{FIVE, daily_five};
pub use history::{PuzzleChange, Puzzles};
pub use lesson::{Idea, advice};
pub use request::Request;
pub use skill::{FIRST_RATING, HIGHEST_RATING, LOWEST_RATING, Missed, Skill, Success};
pub use streak::Streak;
