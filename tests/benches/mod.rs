#[cfg(target_os = "linux")]
pub mod boards;
#[cfg(target_os = "linux")]
pub mod bots;
#[cfg(target_os = "linux")]
pub mod grading;
#[cfg(target_os = "linux")]
mod memory;
#[cfg(target_os = "linux")]
pub mod next_puzzle;
pub mod solving;
#[cfg(target_os = "linux")]
pub mod start_up;
mod timing;
