//! Hints and game review, on top of the solver.

mod analysis;
mod question;
mod reasons;
pub mod review;

pub use analysis::{Analysis, Depth, Knowledge, best_outcome, is_small};
pub use question::{Answer, Question};
pub use reasons::hint;
