//! Speed and memory, each beside a baseline from the same run. Run with `cargo bench`.

mod benches;
#[expect(dead_code, reason = "the tests use the rest")]
mod support;

fn main() {
    #[cfg(target_os = "linux")]
    benches::start_up::run();
    #[cfg(target_os = "linux")]
    benches::next_puzzle::run();
    benches::puzzles::run();
    benches::solving::run();
}
