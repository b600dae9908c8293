//! The library. `lib.rs` says which of its items are public.

pub mod levels;
pub mod notation;
pub mod random;
pub mod rules;
pub mod solver;
