//! What the tests and the benchmarks share.

pub mod plain_search;
#[cfg(all(unix, feature = "program"))]
pub mod pty;
pub mod referee;
#[cfg(all(target_os = "linux", feature = "program"))]
pub mod relay;
pub mod samples;
#[cfg(feature = "program")]
pub mod sandbox;
