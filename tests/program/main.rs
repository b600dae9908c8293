//! The real binary, run as users run it.

#[cfg(unix)]
mod pictures;
#[cfg(unix)]
mod pty;
mod sandbox;
#[cfg(unix)]
mod svg;
#[cfg(unix)]
mod terminal;
