//! The numtac program. Everything here is private; the library is the rules and the solver.

mod app;
mod boards;
mod bot;
mod classroom;
mod cli;
mod coach;
mod controller;
mod game;
mod json;
mod lines;
mod net;
mod plain;
mod printable;
mod progress;
mod puzzle;
mod store;
mod table;
mod terminal;
mod ui;

fn main() -> std::process::ExitCode {
    cli::main()
}
