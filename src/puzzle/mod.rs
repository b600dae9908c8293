//! Provides the puzzles: the catalogue, the daily five, runs, the course, and a player's results and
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
mod run;
mod scorer;
mod set;
mod skill;
mod streak;

pub use catalogue::{CatalogueEntry, RatedPuzzle, entries, entries_rated};
pub use choosing::solutions;
pub use course::{COURSE, Lesson, LessonPosition};
pub use dailies::{Dailies, DailyResult};
pub use daily::{FIVE, daily_five};
pub use history::{PlayedPuzzle, PuzzleChange, PuzzleHistory};

pub use request::{PuzzleFilter, PuzzleRequest};
pub use run::{MAX_MISSES, Run};
pub use scorer::{HintCost, OutOfRange, PuzzleScorer};
pub use set::PuzzleSet;
pub use skill::{MAX_RATING, MIN_RATING, MissedPuzzle, Skill, SolveCount};
pub use streak::Streak;
