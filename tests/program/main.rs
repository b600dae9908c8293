//! The real binary, run as users run it.

mod judge;
#[cfg(unix)]
mod pictures;
mod plain;
#[cfg(unix)]
mod pty;
mod sandbox;
mod solve;
#[cfg(unix)]
mod svg;
#[cfg(unix)]
mod terminal;
