//! Errors, safe to show on a terminal.

use std::fmt::Display;
use std::io::{self, Write};

use crate::printable::printable;

/// Unlike `eprintln!`, this does not panic when standard error is gone.
pub fn complain(message: impl Display) {
    let _ = writeln!(io::stderr(), "numtac: {}", printable(message));
}
