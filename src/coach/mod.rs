//! Explains positions and moves, first as data and then in words.

mod advice;
mod analysis;
mod comment;
mod describer;
pub mod facts;
mod idea;
mod judge;
mod lesson_terms;
pub mod lines;
mod pattern;
mod review;
mod rules;
mod sentence;
mod solution;

mod takeaway;
mod verdict;

pub use advice::Advice;
pub use analysis::{Analysis, AnalysisCache, analyse, loses_at_once, most_instructive_defence};
pub use comment::MoveComment;
pub use describer::{MoveDescriber, SquareNames, capitalised, counted, join_words, parity, plural};
pub use idea::Idea;
pub use judge::{Hint, PuzzleJudge, PuzzleStage, SuccessCriterion};
pub use lines::{BoardLine, LineDirection, LineSum, gaps, winning_moves};
pub use review::{Judgement, first_step_to_show, next_to_analyse};
pub use rules::rules;
pub use sentence::{Highlight, Sentence};
pub use solution::{how_it_loses, tempting_moves, why_the_defence_failed};
pub use takeaway::{Takeaway, why_no_tick};
