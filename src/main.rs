//! The numtac program. Everything here is private; the library is the rules and the solver.

mod app;
mod cli;
mod coach;
mod game;
mod given;
mod net;
mod printable;
mod progress;
mod random;
mod store;
mod terminal;
mod ui;

// GCC's unwinder, linked in. Loading it as a shared library takes a tenth of the start.
#[cfg(all(target_os = "linux", target_env = "gnu"))]
#[link(name = "gcc_eh", kind = "static", modifiers = "-bundle")]
unsafe extern "C" {}

fn main() -> std::process::ExitCode {
    cli::main()
}
