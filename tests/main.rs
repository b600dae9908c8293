//! The library and the program, each used from outside.

mod library;
#[cfg(feature = "program")]
mod program;
mod support;
