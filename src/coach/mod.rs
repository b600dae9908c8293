//! Opponents, hints and game review, on top of the solver.

mod analysis;
mod opponent;
mod perfect;
mod question;
mod ranking;
mod reasons;
pub mod review;

pub use analysis::{Analysis, Depth, Knowledge, best_outcome};
pub use opponent::{Level, Opponent};
pub use question::{Answer, Question};
pub use reasons::hint;
