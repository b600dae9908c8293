//! Deals with the real terminal: its modes, its input, its output, and signals.

#[cfg(any(windows, test))]
mod console;
mod display;
pub mod input;
pub mod modes;
mod quirks;
pub mod shutdown;
pub mod signals;

pub use display::Display;
