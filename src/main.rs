//! The numtac program. Everything here is private; the library is the rules and the solver.

mod app;
mod cli;
mod coach;
mod game;
mod given;
mod net;
mod printable;
mod progress;

mod store;
mod terminal;
mod ui;

fn main() -> std::process::ExitCode {
    cli::main()
}
