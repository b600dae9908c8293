//! Proves what positions are worth. It knows the rules and nothing else.
//!
//! Every answer is built from one yes/no question, "does this player force a win?", which
//! [`proof_number`] asks of open positions and [`depth_first`] of the rest. That player is the
//! attacker, and the other the defender.
//!
//! A line is one byte, and a table says what each such byte offers with the numbers that are left.
//! The search stops once the attacker has no line left, and squares that differ only in dead lines or
//! by a symmetry are searched once. A distance is found by asking again with a bound that grows by
//! two. Up to four threads share out a position's moves, and the answer does not depend on their timing.

mod api;
mod book;
mod classic;
mod depth_first;
mod limit;
mod lines;
mod moves;
mod numerical;
mod parallel;
mod pool;
mod proof_number;
mod prospects;
mod prover;
mod rating;
mod size;
mod state;
mod symmetry;
mod table;

pub use api::{SolveError, Solver};
#[cfg(feature = "book-maker")]
pub use book::maker::make_book;
pub(crate) use limit::{Limit, ProofResult, SearchAborted};
pub(crate) use parallel::{first_quickest_win, first_to_achieve, rate_roughly};
pub(crate) use prover::Prover;
pub use rating::{Rating, Solution, Value};
pub(crate) use size::empty_squares;
pub use size::is_small;
#[cfg(feature = "program")]
pub use symmetry::symmetric_positions;
