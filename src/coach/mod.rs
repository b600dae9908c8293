//! Opponents, hints and game review, on top of the solver.

mod analysis;
mod opponent;
mod question;
mod reasons;
pub mod review;

pub use analysis::{Analysis, Depth, Knowledge, best_outcome, is_small};
pub use opponent::Opponent;
pub use question::{Answer, Question};
pub use reasons::hint;
