//! What the tests and the benchmarks share.

pub mod plain_search;
#[cfg(all(unix, feature = "program"))]
pub mod pty;
pub mod referee;
pub mod samples;
#[cfg(feature = "program")]
pub mod sandbox;
