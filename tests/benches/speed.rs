//! Speed and memory, each beside a baseline from the same run. Run with `cargo bench`.

#[cfg(target_os = "linux")]
#[path = "../program/pty.rs"]
#[expect(dead_code, reason = "shared with the tests")]
mod pty;
#[path = "../program/sandbox.rs"]
#[expect(dead_code, reason = "shared with the tests")]
mod sandbox;
#[cfg(target_os = "linux")]
mod start_up;
mod timing;

fn main() {
    #[cfg(target_os = "linux")]
    start_up::run();
}
