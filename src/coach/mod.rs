//! What there is to say about a position or a move, as data and then as words.

mod advice;
mod analysis;
mod challenge;
mod comment;
mod facts;
mod lines;
mod pattern;
mod review;
mod sentence;
mod tactic;
mod takeaway;
mod voice;

pub use advice::Advice;
pub use analysis::{Analysis, Knowledge, analyse, is_small, loses_at_once};
pub use challenge::{Challenge, Hint, Stage};
pub use comment::Comment;
pub use facts::{Fact, facts, pressure};
pub use lines::{Completion, Line, Slant, Sum, completions, gaps, open_completions};
pub use review::{Judgement, opening_step, unsearched};
pub use sentence::{Cue, Sentence};
pub use tactic::Tactic;
pub use takeaway::Takeaway;
pub use voice::{Squares, Voice, capitalised, counted, list, parity, plural};
