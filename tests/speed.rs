//! Speed and memory, each beside a baseline from the same run. Run with `cargo bench`, or one part
//! with `cargo bench --bench speed -- bots`.

mod benches;
#[expect(dead_code, reason = "the tests use the rest")]
mod support;

use std::env;

const PARTS: &[(&str, fn())] = &[
    #[cfg(target_os = "linux")]
    ("start-up", benches::start_up::run),
    #[cfg(target_os = "linux")]
    ("next-puzzle", benches::next_puzzle::run),
    #[cfg(target_os = "linux")]
    ("bots", benches::bots::run),
    #[cfg(target_os = "linux")]
    ("boards", benches::boards::run),
    #[cfg(target_os = "linux")]
    ("grading", benches::grading::run),
    ("solving", benches::solving::run),
];

fn main() {
    let wanted = env::args().skip(1).find(|argument| !argument.starts_with('-'));
    for (name, run) in PARTS {
        if wanted.as_ref().is_none_or(|wanted| wanted == name) {
            run();
        }
    }
}
