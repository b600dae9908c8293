//! What there is to say about a position or a move, as data and then as words.

mod advice;
mod analysis;
mod challenge;
mod facts;
mod lesson;
mod lines;
mod pattern;
mod puzzle;
mod question;
mod review;
mod voice;

pub use advice::Advice;
pub use analysis::{Knowledge, best_outcome, is_small};
pub use challenge::{Challenge, Hint, Stage};
pub use facts::{Fact, pressure};
pub use lesson::Idea;
pub use lines::{Line, Need, Slant, needs};
pub use puzzle::{FIRST_LEVEL, LAST_LEVEL, Recipe, last_level, nearest_level};
pub use question::{Answer, News, Question};
pub use review::{Comment, Judgement, opening_step};
pub use voice::{Voice, parity};
