pub mod puzzles;
pub mod solving;
#[cfg(target_os = "linux")]
pub mod start_up;
mod timing;
