//! Speed and memory, each beside a baseline from the same run. Run with `cargo bench`.

mod plain_search;
#[cfg(target_os = "linux")]
#[path = "../program/pty.rs"]
#[expect(dead_code, reason = "shared with the tests")]
mod pty;
#[path = "../program/sandbox.rs"]
#[expect(dead_code, reason = "shared with the tests")]
mod sandbox;
#[path = "../../src/solver/mod.rs"]
#[expect(dead_code, unused_imports, reason = "the solver is private to the program")]
mod solver;
mod solving;
#[cfg(target_os = "linux")]
mod start_up;
mod timing;

fn main() {
    #[cfg(target_os = "linux")]
    start_up::run();
    solving::run();
}
