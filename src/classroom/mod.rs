//! Implements what a teacher runs on a class's work: grading, examinations and tournaments.
//!
//! No person sits in these games and none is saved, so they are plain records.

mod blunder;
pub mod boards;
mod contestant;
pub mod examination;
pub mod feedback;
pub mod grading;
mod jobs;
pub mod spreadsheet;
pub mod tournament;

pub use contestant::{BuiltIn, Entrant, MatchSettings};
pub use jobs::{Jobs, Update};
