//! Holds the library: the rules, the notation, the solver and the levels. `lib.rs` says which of
//! its items are public.

pub mod levels;
pub mod notation;
pub mod random;
pub mod rules;
pub mod solver;
