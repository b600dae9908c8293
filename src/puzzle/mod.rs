//! Provides the puzzles: the catalogue, the daily five, the course, and a player's results and
//! rating.

pub mod catalogue;
mod choosing;
mod course;
mod dailies;
mod daily;
mod history;

#[cfg(test)]
mod proofs;
mod request;
mod scorer;
mod skill;
mod streak;

pub use catalogue::{CatalogueEntry, RatedPuzzle, entries, entries_rated};
pub use course::{COURSE, Lesson, LessonPosition};
pub use dailies::{Dailies, DailyResult, result_symbol};
pub use daily::{FIVE, daily_five};
pub use history::{PlayedPuzzle, PuzzleChange, PuzzleHistory};

pub use request::{PuzzleFilter, PuzzleRequest};
pub use scorer::{HintCost, OutOfRange, PuzzleScorer};
pub use skill::{MAX_RATING, MIN_RATING, MissedPuzzle, Skill, SolveCount};
pub use streak::Streak;
