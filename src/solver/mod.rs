//! Proves what positions are worth. It knows the rules and nothing else.
//!
//! Every answer is built from one yes/no question, "does this player force a win?", which
//! [`proof_number`] asks of open positions and [`depth_first`] of the rest.

mod classic;
mod depth_first;
mod geometry;
mod limit;
mod numerical;
mod pairing;
mod parallel;
mod proof_number;
mod questions;
mod state;
mod table;
mod value;

pub use limit::{GaveUp, Limit, Search};
pub use parallel::{solve, solve_moves};
pub use questions::{Solver, gaps, is_small, twins};
pub use value::{Solution, Value, Worth};
